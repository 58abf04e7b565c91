"""Whether lines stand in an order, and whether the cells of a column are sorted."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from cuelog.judgement.dates.moments import moment_in, month_of, readings
from cuelog.judgement.text import normalise, numbers_in, plain, same, stands_alone

Place = tuple[int, int]
"""A line, and a place in it."""


def places_of(wanted: str, lines: Sequence[str]) -> list[Place]:
    """A whole line beats a part of one, so that "Apple" is not taken for the start of "Apple pie"."""
    if whole := [(at, 0) for at, line in enumerate(lines) if same(line, wanted)]:
        return whole
    return [
        (at, found.start())
        for at, line in enumerate(plain(each).casefold() for each in lines)
        for found in re.finditer(re.escape(normalise(wanted)), line)
        if found[0] and stands_alone(line, *found.span())
    ]


def are_in_order(texts: Sequence[str], lines: Sequence[str]) -> bool:
    """Each counts where it first stands, so "B, A, B" has B first. A text that is given twice must stand twice."""
    places = []
    for at, text in enumerate(texts):
        nth = sum(same(text, earlier) for earlier in texts[:at])
        places += places_of(text, lines)[nth : nth + 1]
    return len(places) == len(texts) and all(one < other for one, other in pairwise(places))


def is_sorted(cells: Sequence[str], *, descending: bool) -> bool | str:
    """A text says why that cannot be told. Empty cells may stand at either end."""
    texts = [normalise(each) for each in cells]
    filled = [each for each in texts if each]
    if len(set(filled)) < 2:
        return "it has fewer than two different values, which are in any order"
    if "e" in "".join("f" if each else "e" for each in texts).strip("e"):
        return False

    def rises(key: Callable[[str], Any]) -> bool:
        keys = [key(each) for each in filled]
        return keys == sorted(keys, reverse=descending)

    if all(map(readings, filled)):
        return _as_moments(filled, rises)
    if all(map(month_of, filled)):
        return rises(month_of)
    if all(map(_month_in, filled)):
        return rises(_month_in)
    if all(map(_period_in, filled)):
        return rises(_period_in)
    if _are_versions(filled):
        return rises(_letters_and_numbers)
    is_figure = [bool(re.match(r"\W*\d", each)) for each in filled]
    units = {re.sub(r"[-+\d.,'\s]|s$", "", each) for each in filled}
    if len(units) == 1 and all(len(numbers_in(each)) == 1 for each in filled) and all(is_figure):
        return rises(numbers_in)
    if all(is_figure) or any(not re.search(r"[^\W\d]", each) for each in filled) or all(map(_names_a_day, filled)):
        return "its cells are not all plain numbers of one unit, whole dates, or words"
    if any(each.endswith(" ago") for each in filled):
        return "its cells tell how long ago, in several units"
    return rises(_letters) or rises(_letters_and_numbers)


def _as_moments(texts: list[str], rises: Callable[[Callable[[str], Any]], bool]) -> bool | str:
    verdicts = set()
    for order in ("dmy", "mdy"):
        moments = {text: moment for text in texts if (moment := moment_in(text, order))}
        keys = {text: (each.day or (), each.clock or ()) for text, each in moments.items()}
        if keys.keys() == set(texts):
            verdicts.add(rises(keys.__getitem__))
    return verdicts.pop() if len(verdicts) == 1 else "that depends on whether its dates give the day or the month first"


def _month_in(text: str) -> tuple[int, int] | None:
    """The year and the month of "April 2031"."""
    found = re.fullmatch(r"([^\W\d]+)\.?,? ([0-9]{4})", text)
    return (int(found[2]), month) if found and (month := month_of(found[1])) else None


def _period_in(text: str) -> tuple[int, int] | None:
    """The year and the number of "q3 2031" or "week 12, 2031"."""
    found = re.fullmatch(r"(?:[qhw]|wk|week|quarter) ?([0-9]{1,2})[ ,/-]+(?:fy ?)?'?([0-9]{4}|[0-9]{2})", text)
    return (int(found[2]), int(found[1])) if found else None


def _are_versions(texts: list[str]) -> bool:
    """As "v1.10" and "1.2.3" are. With three digits after each point, it may be a large number."""
    return all(re.fullmatch(r"v ?[0-9]+(\.[0-9]+)+|[0-9]+\.[0-9]{1,2}(\.[0-9]+)+", each) for each in texts)


def _names_a_day(text: str) -> bool:
    return bool(re.search(r"\d", text)) and any(map(month_of, re.findall(r"[^\W\d]+", text)))


def _letters(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))


def _letters_and_numbers(text: str) -> list[str | int]:
    """So that "Item 2" comes before "Item 10"."""
    return [int(part) if at % 2 else part for at, part in enumerate(re.split(r"([0-9]{1,100})", _letters(text)))]
