"""What a check found, or why that cannot be told."""

import operator

from cuelog.schemas.base import Value
from cuelog.schemas.steps import conditions as c

OPERATORS = {
    c.Comparison.EXACTLY: operator.eq,
    c.Comparison.MORE: operator.gt,
    c.Comparison.LESS: operator.lt,
    c.Comparison.AT_LEAST: operator.ge,
    c.Comparison.AT_MOST: operator.le,
}


class Finding(Value, frozen=True):
    holds: bool
    seen: str = ""
    captures: tuple[tuple[str, str], ...] = ()
    decidable: bool = True
    """If not, the check fails with or without `not`."""


def undecidable(seen: str) -> Finding:
    return Finding(False, seen, decidable=False)
