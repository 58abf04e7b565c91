"""The generous reading of a text, for checks that something is not there."""

import re

from cuelog.judgement.text import has_word_edges, normalise

SEAM = "\u2063"
"""Stands between two elements. Their styles may part their words, or may not."""


def mentions(text: str, wanted: str) -> bool:
    """Whether a reader could find `wanted` in `text`, even after a "No" or run together with a neighbour."""
    wanted, text = normalise(wanted), normalise(text)
    if not wanted:
        return False
    letters = (f"[ {SEAM}]+" if each == " " else f"{re.escape(each)}{SEAM}*?" for each in wanted)
    found = re.finditer(f"(?=({''.join(letters)}))", text)
    return any(has_word_edges(text, *each.span(1)) for each in found)
