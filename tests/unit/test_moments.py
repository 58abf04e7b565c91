"""Dates and times are read only where they can mean one thing."""

import pytest

from cuelog.judgement.dates.headings import first_month
from cuelog.judgement.dates.moments import Day, may_show, moment_in, same_moment
from cuelog.judgement.dates.spelling import spell_like


@pytest.mark.parametrize(
    ("shown", "wanted", "order"),
    [
        ("2031-05-06", "Tuesday, 6th May 2031", None),
        ("6. Mai 2031", "2031-05-06", None),
        ("2031年5月6日", "May 6, 2031", None),
        ("06/05/2031", "2031-05-06", "dmy"),
        ("05/17/2031", "2031-05-17", None),
        ("00:05", "12:05 a.m.", None),
        ("2031-05-06T15:00", "6 May 2031 at 3 PM", None),
    ],
)
def test_two_spellings_of_one_moment(shown, wanted, order):
    assert same_moment(shown, wanted, order)


@pytest.mark.parametrize(
    ("shown", "wanted", "order"),
    [
        ("06/05/2031", "2031-05-06", None),
        ("06/05/2031", "2031-05-06", "mdy"),
        ("2031-05-06", "2031-05-06 15:00", None),
        ("03:45", "3:45 PM", None),
        ("not before 2031-05-06", "2031-05-06", None),
    ],
)
def test_what_may_be_another_moment_is_not_the_same(shown, wanted, order):
    assert not same_moment(shown, wanted, order)


@pytest.mark.parametrize("text", ["1.2.3", "2031-02-30", "25:00", "13:00 PM", "16:9", "555 123 2031", "May", ""])
def test_what_is_no_moment(text):
    assert moment_in(text) is None


def test_a_year_of_two_digits_may_be_the_one_that_was_picked():
    assert may_show("5/6/31", moment_in("2031-05-06"))
    assert not may_show("5/6/32", moment_in("2031-05-06"))


@pytest.mark.parametrize(
    ("sample", "placeholder", "spelt"),
    [
        ("25.04.2031 09:00", "", "06.05.2031 15:45"),
        ("04/25/2031 9:00 am", "", "05/06/2031 3:45 pm"),
        ("04/09/2031 09:00", "dd/mm/yyyy hh:mm", "06/05/2031 15:45"),
        ("04/09/2031 09:00", "", None),
        ("", "MM/DD/YYYY hh:mm aa", "05/06/2031 03:45 PM"),
    ],
)
def test_a_moment_is_spelt_as_a_field_shows_how(sample, placeholder, spelt):
    assert spell_like(moment_in("2031-05-06 15:45"), sample, placeholder) == spelt


@pytest.mark.parametrize(
    ("labels", "heading", "count"),
    [
        (["Choose Tuesday, April 1st, 2031"], [], 1),
        ([], ["abril de 2031", "lun", "mar", "mié", "jue", "vie", "sáb", "dom", "31"], 1),
        ([], ["Sun, Jun 1", "Apr", "2031"], 1),
        ([], ["April", "2031", "May", "2031"], 2),
        ([], ["2031年", "4月"], 1),
    ],
)
def test_the_month_of_a_calendar(labels, heading, count):
    assert first_month(labels, heading, count) == Day(2031, 4, 1)


def test_a_label_that_may_count_months_from_nought_is_passed_over():
    assert first_month(["2031-3-1"], ["April", "2031"], 1) == Day(2031, 4, 1)
