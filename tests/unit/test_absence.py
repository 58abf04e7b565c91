import pytest

from cuelog.judgement.absence import SEAM, mentions
from cuelog.judgement.text import CUT, partly_shows, shows
from cuelog.judgement.urls import url_fits
from cuelog.schemas.steps.conditions import Extent


@pytest.mark.parametrize(
    ("text", "wanted", "is_mentioned"),
    [
        ("No errors found", "errors found", True),
        (f"Status{SEAM}Overdue", "Overdue", True),
        (f"Over{SEAM}due", "Overdue", True),
        (f"Card{SEAM}declined", "Card declined", True),
        ("1 250 rows", "250 rows", True),
        ("Unpaid", "paid", False),
        ("Order 120", "Order 12", False),
    ],
)
def test_absence_is_read_generously(text, wanted, is_mentioned):
    assert mentions(text, wanted) is is_mentioned


@pytest.mark.parametrize(
    ("text", "is_shown"),
    [("1\u202f250,00 €", False), ("1'250,00 €", False), ("2024 250,00 €", True), ("1\n250,00 €", True)],
)
def test_grouped_digits_are_one_number(text, is_shown):
    assert shows(text, "250,00 €") is is_shown


@pytest.mark.parametrize(
    ("wanted", "is_shown"), [("Order", True), ("seven has failed", True), ("failed", False), ("Order lost", False)]
)
def test_a_match_that_is_partly_painted_counts(wanted, is_shown):
    assert partly_shows(f"Order seven {CUT}", wanted) is is_shown


@pytest.mark.parametrize(
    ("wanted", "fits"), [("/reports", False), ("reports", False), ("next=/reports", True), ("/login", True)]
)
def test_a_path_is_never_found_in_a_query(wanted, fits):
    assert url_fits("https://shop.example/login?next=/reports", wanted, Extent.PART) is fits
    assert url_fits("https://shop.example/#/login;next=/reports", wanted, Extent.PART) is fits


@pytest.mark.parametrize(
    ("wanted", "fits"),
    [("/orders", False), ("state=open", False), ("orders", True), ("/orders-old/BUG", True), ("state=open-late", True)],
)
def test_a_hyphen_does_not_end_a_segment_or_a_value(wanted, fits):
    assert url_fits("https://shop.example/orders-old/BUG-7?state=open-late", wanted, Extent.PART) is fits


def test_a_sum_that_is_cut_off_is_not_shown_by_the_words_before_it():
    assert not partly_shows(f"Amount payable: {CUT}", "Amount payable: $40")
    assert partly_shows(f"Pay $40 to {CUT}", "Pay $40 to Ada")
