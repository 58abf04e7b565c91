from decimal import Decimal

import pytest
from hypothesis import given, strategies as st

from cuelog.judgement.text import excerpt, names_choice, names_match, numbers_in, shows, took


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Total: 10", "total:  10"),
        ("Total:\n10.", "Total: 10"),
        ("We’ve sent it", "We've sent"),
        ("Zoe\u0308", "Zoë"),
        ("STRASSE", "straße"),
        ("注文を確定しました", "確定"),
        ("Order No 1042", "1042"),
        ("INV-207", "207"),
        ("Shipped: no\nPaid", "Paid"),
        ("Unpaid, then paid", "Paid"),
        ("Make Toyota", "Toyota"),
        ("Upgraded to Pro", "Pro"),
        ("Thanks for your upgrade to Pro", "Pro"),
        ("We will write to you soon", "We will write to you"),
        *((text, "$120") for text in ("US$120", "Tax$120", "Plan A $120")),
        ("", ""),
    ],
)
def test_text_that_is_shown(text, wanted):
    assert shows(text, wanted)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        *((text, "Total: 10") for text in ("Total: 100", "Total: 10.50", "Total: 10,000", "Total: 10 000")),
        *((text, "25") for text in ("-25", "−25", "-$25", "1.25", "0.25", ".25", "2024-01-25", "125")),
        ("Back in stock soon", "In stock"),
        ("Ada\nViewer\nMake admin", "Admin"),
        ("Upgrade to Pro", "Pro"),
        ("--$10.99", "-$10.99"),
        ("$$10", "$10"),
        *((text, "$120") for text in ("CA$120", "Total: R$120")),
        *((text, "Paid") for text in ("Unpaid", "Not paid", "Not yet paid", "non-paid", "Hasn't been paid")),
        *((text, "Paid") for text in ("Partially paid", "Waiting to be paid", "A-17 Open Mark as paid", "To be paid")),
        ("0 of 3 files uploaded", "3 files uploaded"),
        ("None of the contacts were imported successfully", "imported successfully"),
        ("No files have been uploaded", "uploaded"),
        *((text, "€5") for text in ("12 € 5 left", "12€\n5 left")),
        ("No seats reserved", "Seats reserved"),
        ("Could not be saved", "saved"),
        ("Dana Smith-Jones", "Dana Smith"),
        ("ada@example.com.au", "ada@example.com"),
        ("anything", ""),
    ],
)
def test_text_that_is_not_shown(text, wanted):
    assert not shows(text, wanted)


@pytest.mark.parametrize(
    ("name", "wanted", "matches"),
    [
        ("Email *", "email", True),
        ("Name (required):", "Name", True),
        ("Inbox (3)", "Inbox", True),
        ("Inbox (3)", "Inbox (4)", False),
        ("+ New", "New", True),
        ("Save Ctrl+S", "Save", True),
        ("★ Star ›", "Star", True),
        ("Save draft", "Save", False),
        ("Page 2", "Page", False),
        ("C++", "C", False),
        ("-5", "5", False),
        ("+", "-", False),
    ],
)
def test_names_match_whole(name, wanted, matches):
    assert names_match(name, wanted) is matches


def test_a_choice_is_named_whole():
    assert names_choice("Oslo (OSL)", "Oslo")
    assert names_choice("Red ×\nBlue ×", "Blue")
    assert not names_choice("Oslo East", "Oslo")


@pytest.mark.parametrize(
    ("value", "typed", "taken"),
    [
        ("(555) 014-2233", "5550142233", True),
        ("+1 555 014 2233", "5550142233", True),
        ("$1,200.00", "1200", True),
        ("AB-12", "ab12", True),
        ("(___)", "", True),
        ("10.50", "1050", False),
        ("1050", "10.50", False),
        ("5", "-5", False),
        ("abc", "abcd", False),
        ("oldnew", "new", False),
        ("ada.example.com", "ada@example.com", False),
    ],
)
def test_a_mask_may_format_a_value_but_not_change_it(value, typed, taken):
    assert took(value, typed) is taken


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("£1,234.50", "1234.50"),
        ("1.234,50 €", "1234.50"),
        ("-$5", "-5"),
        ("1,000", "1000"),
        ("7,5 kg", "7.5"),
        ("1.500", "1.5"),
    ],
)
def test_numbers(text, number):
    assert numbers_in(text) == [Decimal(number)]


@given(st.lists(st.sampled_from(["not", "paid", "10", "100", "\n", "filler" * 9]), max_size=60).map(" ".join))
def test_an_excerpt_shows_what_the_whole_does(text):
    for wanted in ("paid", "10"):
        assert shows(excerpt(text, 80, (wanted,)), wanted) == shows(text, wanted)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("3 of 3 files uploaded", "3 files uploaded"),
        ("Showing 5 of 12 results", "12 results"),
        ("1-5 of 12 orders placed", "12 orders placed"),
        ("Marked as paid", "Paid"),
        ("$ 160.00", "$160.00"),
    ],
)
def test_what_comes_before_a_text_need_not_deny_it(text, wanted):
    assert shows(text, wanted)
