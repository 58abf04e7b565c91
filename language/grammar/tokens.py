"""Cuts a step into words, marks and quoted texts."""

import re
from enum import Enum
from typing import NamedTuple

from cuelog.schemas.errors import ScenarioError

_CLOSERS = {
    '"': '"”',
    "“": '”"“',
    "”": "”",
    "„": "“”",
    "«": "»",
    "'": "'’",
    "‘": "’'",
    "‚": "‘’",
    "`": "`",
}
_EMPHASIS = ("**", "__", "``")
_STRESSED = re.compile(r"([_*])([A-Z][^_*]*(?<! ))\1(?=$|[\s,;:().!])")
_STRESSED_QUOTE = re.compile(r"""([_*])["“]([^"“”]*)["”]\1(?=$|[\s,;:().!])""")
_STRESSED_WORDS = ("no", "not", "never")
"""In bold these are meant all the more, and name nothing."""
_STRESSED_STATE = re.compile(
    r"(button|field|checkbox|link) (is|be) (not )?\*\*((dis|en)abled|(un)?checked|visible|hidden|empty)\*\*$"
)
_MARKS = ",;:()"
_WORD = re.compile(r"(?:\{\{[^{}]*\}\}|[^\s,;:()]|[,:](?=[^\s,;:()\"“'‘`*]))+")
_SELECTOR = re.compile(r"""(?:css|testid)=(?:"[^"]*"|'[^']*'|\{\{[^{}]*\}\}|\[[^\]]*\]|\([^)]*\)|[^\s,])+""", re.I)
_ENDING_WORD = re.compile(r"(tries|delay)(?=:)", re.I)


class Kind(Enum):
    WORD = "word"
    MARK = "mark"
    QUOTED = "quoted"


class Token(NamedTuple):
    kind: Kind
    text: str
    start: int
    end: int
    word: str = ""
    """What the grammar's own words are compared with. A quoted text has none."""


def tokenize(sentence: str) -> list[Token]:
    tokens: list[Token] = []
    position = 0
    while position < len(sentence):
        character = sentence[position]
        if character.isspace():
            position += 1
            continue
        if character in _CLOSERS or sentence.startswith(_EMPHASIS, position):
            token = _quoted(sentence, position)
        elif stressed := _STRESSED_QUOTE.match(sentence, position) or _STRESSED.match(sentence, position):
            token = Token(Kind.QUOTED, stressed[2], position, stressed.end())
        elif character in _MARKS:
            token = Token(Kind.MARK, character, position, position + 1, character)
        else:
            token = _word(sentence, position)
        tokens.append(token)
        position = token.end
    return tokens


def _word(sentence: str, start: int) -> Token:
    found = _SELECTOR.match(sentence, start) or _ENDING_WORD.match(sentence, start) or _WORD.match(sentence, start)
    assert found
    if not _SELECTOR.match(found[0]) and re.search('["“”`]', found[0]):
        raise ScenarioError(f"The quotes do not pair up at {found[0]}. Put text that holds quotes in `backticks`.")
    return Token(Kind.WORD, found[0], start, found.end(), found[0].casefold().replace("’", "'"))


def _quoted(sentence: str, start: int) -> Token:
    opener = sentence[start : start + 2] if sentence.startswith(_EMPHASIS, start) else sentence[start]
    closer = re.escape(opener) if opener in _EMPHASIS else f"[{_CLOSERS[opener]}]"
    # A quote closes only at the end of a word, so that an apostrophe does not.
    # A pair of curly quotes inside straight ones is the page's own.
    body = r'((?:\\"|“[^"“”]*”|(?!“[^"“”]*”).)*?)' if opener == '"' else "(.*?)"
    found = re.compile(rf"{body}{closer}(?=\??$|[\s,;:().!])").match(sentence, start + len(opener))
    if not found:
        raise ScenarioError(f"The quote {opener} is never closed.")
    text = found[1].replace('\\"', '"') if opener == '"' else found[1]
    if opener in ("**", "__") and len(text) > 1 and text[-1] in _CLOSERS.get(text[0], ""):
        text = text[1:-1]
    if opener in ("**", "__") and (text in _STRESSED_WORDS or _STRESSED_STATE.search(sentence[: found.end()])):
        return Token(Kind.WORD, text, start, found.end(), text)
    return Token(Kind.QUOTED, text, start, found.end())
