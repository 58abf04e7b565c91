"""Whether a run has downloaded the file that a check asks for."""

import re

from cuelog.judgement.absence import mentions
from cuelog.judgement.conditions.findings import Finding, undecidable
from cuelog.judgement.text import (
    excerpt,
    same,
    shows,
    tidy,
)
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Download
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps import conditions as c

_BINARY = "pdf|zip|gz|xlsx|docx|png|jpe?g"
_NEVER_TEXT = re.compile(rf"\.({_BINARY})$", re.IGNORECASE)
_NEVER_JSON = re.compile(rf"\.({_BINARY}|csv)$", re.IGNORECASE)
_NEVER_HTML = re.compile(rf"\.({_BINARY}|csv|json)$", re.IGNORECASE)
_JSON = re.compile(r'\s*\{\s*"')
_CRASH = re.compile(r"\s*[\w. ]{0,60}(traceback|error|exception|not found)\b|\[object \w+]$|undefined$", re.IGNORECASE)
_BASE64 = re.compile(r'"?(data:|JVBERi0|UEsDB|H4sI|iVBORw0|/9j/)')
_HTML = re.compile(r"\s*<(!doctype html|html|head|body|h1)\b", re.IGNORECASE)


def has_downloaded(wanted: c.Downloaded, downloads: tuple[Download, ...], *, generously: bool) -> Finding:
    named = [each for each in downloads if wanted.name is None or same(each.name, wanted.name)]
    if named and not generously and all(map(_is_page_in_disguise, named)):
        return Finding(False, f"{quote(named[-1].name)} holds a web page or a server's message")
    if named and not generously and all(map(_is_spoilt, named)):
        return Finding(False, f"{quote(named[-1].name)} is spoilt: its bytes were saved as text")
    if named and not generously and all(not each.size and _NEVER_TEXT.search(each.name) for each in named):
        return Finding(False, f"{quote(named[-1].name)} is empty")
    if not named or wanted.containing is None:
        names = ", ".join(quote(each.name) for each in downloads)
        return Finding(bool(named), f"it downloaded {names}" if names else "nothing new was downloaded")
    if having := [each for each in named if (mentions if generously else shows)(each.text, wanted.containing)]:
        return Finding(True, f"{quote(having[0].name)} contains it")
    if unread := [each for each in named if not each.is_text]:
        return undecidable(f"{quote(unread[0].name)} is not a text file, so what it says cannot be told")
    return Finding(
        False, f"{quote(named[-1].name)} holds {quote(excerpt(tidy(named[-1].text), limits.LABEL_CHARACTERS))}"
    )


def _is_page_in_disguise(download: Download) -> bool:
    """A link to a file may lead to a log-in form or an error page, which is then saved under the file's name."""
    disguises = (_NEVER_HTML, _HTML), (_NEVER_JSON, _JSON), (_NEVER_TEXT, _CRASH)
    return any(names.search(download.name) and start.match(download.text) for names, start in disguises)


def _is_spoilt(download: Download) -> bool:
    return bool(_NEVER_TEXT.search(download.name) and (download.is_mangled or _BASE64.match(download.text)))
