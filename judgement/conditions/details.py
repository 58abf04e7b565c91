"""Checks of an element's attributes, links, options and order, and of a column's sorting."""

import re

from cuelog.judgement.conditions.findings import Finding, undecidable
from cuelog.judgement.conditions.lists import are_in_order, is_sorted, places_of
from cuelog.judgement.conditions.routes import link_fits
from cuelog.judgement.text import (
    excerpt,
    names_choice,
    names_match,
    partly_shows,
    shows,
)
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Sighting
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps import conditions as c


def _listed(details: tuple[str, ...]) -> str:
    return excerpt(", ".join(map(quote, details)), limits.LABEL_CHARACTERS) or "nothing"


def column_is_sorted(sighting: Sighting, *, descending: bool) -> Finding:
    if sighting.details is None:
        return undecidable(sighting.unseen or "it is not there")
    verdict, seen = is_sorted(sighting.details, descending=descending), f"it holds {_listed(sighting.details)}"
    return undecidable(f"{seen}, and {verdict}") if isinstance(verdict, str) else Finding(verdict, seen)


def _has_part(value: str, wanted: str) -> bool:
    """An attribute is no prose: "logo" is a part of "logo.svg", and "active" is none of "inactive"."""
    start, end = (r"(?<![^\W_])" if wanted[0].isalnum() else ""), (r"(?![^\W_])" if wanted[-1].isalnum() else "")
    return bool(re.search(start + re.escape(wanted) + end, value, re.IGNORECASE))


def meets_in_detail(wanted: c.DetailCondition, sighting: Sighting, *, generously: bool) -> Finding:
    if (details := sighting.details) is None:
        return undecidable(sighting.unseen or "that cannot be told")
    match wanted:
        case c.HasAttribute() if not details:
            return Finding(False, "it has no such attribute")
        case c.HasAttribute(value=value, exactly=exactly):
            if value is not None and not (exactly or value.strip()):
                return undecidable("the text to look for is empty")
            fits = value is None or (details[0] == value if exactly else _has_part(details[0], value))
            return Finding(fits, f"it is {_listed(details)}")
        case c.LeadsTo(address):
            return Finding(link_fits(details[0], address, sighting.url), f"it leads to {quote(details[0])}")
        case c.Offers(options):
            names = names_choice if generously else names_match
            found = [any(names(each, option) for each in details) for option in options]
            return Finding(any(found) if generously else all(found), f"it offers {_listed(details)}")
        case c.InOrder(texts):
            painted = sighting.elements[0].painted
            for text in texts:
                if not places_of(text, details) or not (painted is None or partly_shows(painted, text)):
                    return undecidable(f"it does not show {quote(text)}")
            lines = tuple(line for line in details if any(shows(line, text) for text in texts))
            return Finding(are_in_order(texts, details), f"it shows {_listed(lines)}")
