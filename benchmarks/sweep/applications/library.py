"""Made-up records of a lending library, the same in every run."""

import itertools
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

_GIVEN = ("Mirela", "Tomás", "Ingrid", "Kwame", "Søren", "Aiko", "Priya", "Jean-Luc", "Zoë", "Omar")
_FAMILY = ("Voss", "O'Neill", "Åberg", "Mensah", "van der Berg", "Tanaka")
_SUBJECTS = ("Salt Roads", "Winter Almanac", "No Way North", "Missing Pieces", "Tides & Times", "The 39 Bridges")
_SEQUELS = ("", ", Volume 2", " (Abridged)", ": A Memoir", " Revisited", " – Notes", " for Children", " in Pictures")
_EDITIONS = ("", ", 2nd ed.", ", large print")

AUTHORS = [f"{given} {family}" for family, given in itertools.product(_FAMILY, _GIVEN)]


class Book(NamedTuple):
    title: str
    author_id: int
    status: str
    due: str
    lendable: bool
    price: float


def books() -> list[Book]:
    random = Random(0)
    return [
        Book(
            subject + sequel + edition,
            random.randint(1, len(AUTHORS)),
            random.choice(("draft", "published")),
            str(date(2031, 1, 1) + timedelta(random.randrange(365))),
            random.random() < 0.5,
            random.randrange(300, 150_000) / 100,
        )
        for edition, sequel, subject in itertools.product(_EDITIONS, _SEQUELS, _SUBJECTS)
    ]
