"""Turns the bytes of a file into text."""

import re
import unicodedata
from typing import NamedTuple

from cuelog.schemas.errors import ScenarioError

_ANSI = "windows-1252"
_MARKED = ("utf-16le", "utf-16be", "utf-32le", "utf-32be")


class Decoded(NamedTuple):
    text: str
    guessed_at: int | None = None
    """If the file is not Unicode, the first line that another encoding would have read differently."""


def decode(data: bytes, *, composed: bool = True) -> Decoded:
    """The text of a file, however an editor saved it."""
    text, encoding = _text_and_encoding(data)
    text = re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", "").rstrip("\x1a\0"))
    if found := re.search(r"[\0-\x08\x0e-\x1f\x7f]", text):
        message = f"This is not a text file: it holds the control character U+{ord(found[0]):04X}. Save it as UTF-8."
        raise ScenarioError(message, _line_of(found))
    guess = re.search(r"[^\0-\x7f]", text) if encoding == _ANSI else None
    return Decoded(unicodedata.normalize("NFC", text) if composed else text, _line_of(guess) if guess else None)


def about_guess(name: str, line: int) -> str:
    """The warning for a file that was `guessed_at`. Its bytes do not say whether they spell `Łódź` or `£ódŸ`."""
    return (
        f"{name} is not Unicode, so it was read as Windows-1252, which may misread its line {line}. Save it as UTF-8."
    )


def _text_and_encoding(data: bytes) -> tuple[str, str]:
    try:
        return data.decode(), "utf-8"  # Nearly every file, so bs4, which is slow to import, is seldom needed.
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    from bs4.dammit import UnicodeDammit

    read = UnicodeDammit(data, user_encodings=["utf-8", _ANSI])
    # Any other is the guess of whichever detector happens to be installed, and would differ between machines.
    if read.original_encoding not in (*_MARKED, _ANSI) or read.contains_replacement_characters:
        raise ScenarioError("This is not a text file in an encoding that cuelog reads. Save it as UTF-8.", line)
    return read.unicode_markup or "", read.original_encoding or ""


def _line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1
