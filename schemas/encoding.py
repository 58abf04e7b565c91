"""Turns the bytes of a file into text."""

import codecs
import re
import unicodedata

from cuelog.schemas.errors import ScenarioError

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes, *, composed: bool = True) -> str:
    """The text of a file, however an editor saved it."""
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), "utf-8")
    if encoding == "utf-8" and data[:200].count(0) > len(data[:200]) // 4:
        encoding = "utf-16-be" if data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        # A file with no valid UTF-8 letter in it was saved as Windows "ANSI". One with some is damaged.
        if encoding != "utf-8" or not data.decode(errors="ignore").isascii():
            line = data[: error.start].count(b"\n") + 1
            raise ScenarioError("This is not text in any one encoding. Save the file as UTF-8.", line) from None
        text = data.decode("cp1252", errors="replace")
    text = re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", "").rstrip("\x1a\0"))
    if found := re.search(r"[\0-\x08\x0e-\x1f\x7f]", text):
        line = text.count("\n", 0, found.start()) + 1
        raise ScenarioError(f"This is not a text file: it holds the control character U+{ord(found[0]):04X}.", line)
    return unicodedata.normalize("NFC", text) if composed else text
