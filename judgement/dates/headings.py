"""Which month a calendar shows."""

import re
from collections.abc import Sequence
from itertools import filterfalse

from cuelog.judgement.dates.moments import TOKEN, Day, date_tokens, month_of, readings
from cuelog.judgement.text import normalise

_WEEK = 7
_RAW_DATE = re.compile(r"\d{4}-\d\d?-1")
"""With no zeros in front, it is a script's own, and may count the months from 0."""


def first_month(labels: Sequence[str], heading: Sequence[str], count: int) -> Day | None:
    """The first day of a calendar that shows `count` months: by that day's own labels, or by the texts above it."""
    for label in filterfalse(_RAW_DATE.fullmatch, labels):
        tokens = [each for each in date_tokens(label) if each.isdigit() or month_of(each)]
        days = {each.day for each in readings(" ".join(tokens)) if each.day and each.day.day == 1}
        if len(days) == 1:
            return days.pop()
    texts = [text for text in map(normalise, heading) if not re.fullmatch(r"\d\d?", text)]
    # The names of the weekdays come last, and in some languages one of them is spelt as a month is.
    if len(texts) > _WEEK and not any(re.search(r"\d", text) for text in texts[-_WEEK:]):
        texts = texts[:-_WEEK]
    said = " ".join(texts)
    months = [month for word in TOKEN.findall(said) if (month := month_of(word))]
    months = months or [int(each) for each in re.findall(r"\b(?:\d{4} ?年 ?)?(1[0-2]|0?[1-9]) ?[月월]", said)]
    years = [int(each) for each in re.findall(r"(?<!\d)[12]\d{3}(?!\d)", said)]
    if not (months and years):
        return None
    # The titles of all the months may stand above the first.
    return Day(years[-count:][0], months[-count:][0], 1)
