"""Keeps secrets out of everything that the Browser writes down."""

import base64
import html.entities
import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from cuelog.schemas import limits
from cuelog.schemas.base import map_text
from cuelog.schemas.template import secret_marker

T = TypeVar("T")

_JSON_ESCAPES = {'"': '\\"', "\\": "\\\\", "/": "\\/", "\n": "\\n", "\t": "\\t", "\r": "\\r"}
_MARKER = r"\[secret:[A-Z0-9_]+\]"


class Redactor:
    def __init__(self, secrets: Mapping[str, str], also_short: Iterable[str] = ()) -> None:
        """A short secret would match all over a page, so it is hidden only if named in `also_short`."""
        hidden = [name for name, value in secrets.items() if len(value) >= limits.SHORT_SECRET or name in also_short]
        self._names = sorted(hidden, key=lambda name: -len(secrets[name]))
        spellings = "|".join(f"({_spellings(secrets[name])})" for name in self._names)
        self._pattern = re.compile(f"{_MARKER}|{spellings}", re.IGNORECASE) if hidden else None

    def text(self, text: str) -> str:
        return self._pattern.sub(self._marker, text) if self._pattern else text

    def _marker(self, found: re.Match[str]) -> str:
        return secret_marker(self._names[found.lastindex - 1]) if found.lastindex else found[0]

    def value(self, value: T) -> T:
        return map_text(value, self.text) if self._pattern else value

    def data(self, data: bytes) -> bytes:
        return (
            self.text(data.decode(errors="surrogateescape")).encode(errors="surrogateescape") if self._pattern else data
        )


def _spellings(secret: str) -> str:
    """Each character may be escaped or not, as URLs, HTML and JSON do it; a mask may space out digits."""
    gap = "[ -]?" if secret.isdigit() else ""
    plain = gap.join(map(_character, re.sub(r"\s+", " ", secret.strip()) or secret))
    if len(secret) < limits.SHORT_SECRET:
        return rf"(?<![^\W_]){plain}(?![^\W_])"
    return "|".join([plain, *_in_base64(secret.encode(errors="surrogateescape"))])


def _character(character: str) -> str:
    if character.isascii() and character.isalnum():
        return character
    code, encoded = ord(character), character.encode(errors="surrogateescape")
    units = character.encode("utf-16-be", "surrogatepass").hex()
    forms = [
        "".join(f"%(?:25)?{byte:02x}" for byte in encoded),
        f"&#0*{code};",
        f"&#x0*{code:x};",
        "".join(rf"\\u{units[at : at + 4]}" for at in range(0, len(units), 4)),
        *([f"&{name};"] if (name := html.entities.codepoint2name.get(code)) else []),
        *(["&apos;"] if character == "'" else []),
        *([re.escape(_JSON_ESCAPES[character])] if character in _JSON_ESCAPES else []),
        re.escape(character),
    ]
    if character == " ":
        return rf"(?:{'|'.join(forms[:-1])}|\s|\+|\\[nrt]|%0[9ad])+"
    return f"(?:{'|'.join(forms)})"


def _in_base64(secret: bytes) -> list[str]:
    """Inside a longer text, a secret has one spelling for each of three offsets, less the edges that it shares."""
    spellings = []
    for offset in range(3):
        encoded = base64.b64encode(b"\0" * offset + secret).decode()
        inner = encoded[(0, 2, 3)[offset] : (offset + len(secret)) * 4 // 3]
        spellings.append("".join({"+": "(?:[+-]|%2b)", "/": "(?:[/_]|%2f)"}.get(each, each) for each in inner))
    return spellings
