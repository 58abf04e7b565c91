"""What a downloaded file says, as far as a check needs it."""

from msgspec.structs import replace

from cuelog.actors.browser.session.redaction.redactor import text_encoding
from cuelog.judgement.absence import mentions
from cuelog.judgement.text import shows
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Download

_MARGIN = 2 * limits.CAPTURE_CHARACTERS
"""More than the log ever keeps, so that a cut, which may halve a secret, is never in it."""


def read_download(download: Download, contents: bytes, wanted: str | None) -> Download:
    """In a file that is not text, words may happen to stand as they are. That they do not proves nothing."""
    encoding = text_encoding(contents)
    text = contents.decode(encoding or "utf-8", errors="replace")
    is_text = encoding is not None and "\ufffd" not in text
    is_mangled = "\ufffd".encode() in contents[:_MARGIN] and text.encode() == contents
    return replace(download, text=passages(text, wanted), is_text=is_text, is_mangled=is_mangled)


def passages(text: str, wanted: str | None) -> str:
    """Of a large text, its start and what lies around `wanted`, if they say of `wanted` what the whole does."""
    if len(text) <= 3 * _MARGIN:
        return text
    short = text[:_MARGIN]
    if wanted is None:
        return short
    if (at := text.find(wanted)) >= 0:
        short = text[: at + _MARGIN] if at < 2 * _MARGIN else f"{short}\n{text[at - _MARGIN : at + _MARGIN]}"
        if _has_own_line(text, at, wanted) and shows(short, wanted):
            return short  # It takes long to normalise the whole.
    if shows(text, wanted):
        return short if shows(short, wanted) else text
    return short if not shows(short, wanted) and mentions(short, wanted) == mentions(text, wanted) else text


def _has_own_line(text: str, at: int, wanted: str) -> bool:
    """Whether the line in which `wanted` stands shows it, and is short enough to lie whole in the passage."""
    start, end = text.rfind("\n", 0, at) + 1, text.find("\n", at + len(wanted))
    line = text[start : end if end >= 0 else None]
    return len(line) < _MARGIN and shows(line, wanted)
