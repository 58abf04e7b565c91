import pytest

from cuelog.judgement.conditions.lists import are_in_order, is_sorted
from cuelog.judgement.conditions.routes import link_fits


@pytest.mark.parametrize(
    ("cells", "verdict"),
    [
        ("$9|$10|$1,200", True),
        ("10|9", False),
        ("-5|0|0|3.5", True),
        ("1 item|2 items|10 items", True),
        ("apple|Banana|Émile|Zoe", True),
        ("Zebra|apple", False),
        ("Item 2|Item 10", True),
        ("a|b||", True),
        ("a||b", False),
        ("9 Feb 2031|1 Apr 2031", True),
        ("1 Apr 2031|9 Feb 2031", False),
        ("13/01/2031|01/02/2031", True),
        ("9:00 AM|1:00 PM", True),
        ("01/02/2031|02/01/2031", None),
        ("December 2030|April 2031|May 2031", True),
        ("April 2031|February 2031", False),
        ("January|February|April", True),
        ("April|February|January|March", False),
        ("Q3 2030|Q4 2030|Q1 2031", True),
        ("Q1 2031|Q2 2031|Q3 2030", False),
        ("Week 52, 2030|Week 1, 2031", True),
        ("Apr 1|Feb 9", None),
        ("5 MB|900 KB", None),
        ("$10|$5|Free", None),
        ("v1.2|v1.9|v1.10", True),
        ("v1.10|v1.2|v1.9", False),
        ("1.2.9|1.2.10", True),
        ("1.10|1.2", True),
        ("a|a", None),
        ("a", None),
    ],
)
def test_a_column_is_sorted_is_not_or_cannot_be_told(cells, verdict):
    found = is_sorted(cells.split("|"), descending=False)
    assert (None if isinstance(found, str) else found) is verdict


@pytest.mark.parametrize(
    ("wanted", "lines", "verdict"),
    [
        ("A|B", "A|x|B", True),
        ("A|B", "A, B", True),
        ("A|B|A", "A|B|A", True),
        ("A|B", "B|A|B", False),
        ("A|A", "A", False),
        ("Apple|Fig", "Apple pie|Fig|Apple", False),
    ],
)
def test_an_order(wanted, lines, verdict):
    assert are_in_order(wanted.split("|"), lines.split("|")) is verdict


@pytest.mark.parametrize(
    ("link", "wanted", "fits"),
    [
        ("http://shop.test/help/?from=nav#top", "/help", True),
        ("mailto:a@shop.test", "mailto:a@shop.test", True),
        ("http://other.test/help", "/help", False),
        ("http://shop.test/help/old", "/help", False),
        ("http://shop.test/login?next=/help", "/help", False),
        ("http://shop.test/help?id=12", "/help?id=1", False),
        ("http://shop.test/#/help", "/", False),
    ],
)
def test_a_link(link, wanted, fits):
    assert link_fits(link, wanted, "http://shop.test/a/b") is fits
