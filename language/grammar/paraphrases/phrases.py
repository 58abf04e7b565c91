"""The notation of a rewriting rule, and the classes of words that rules share.

A pattern is a regular expression that ignores case, in which `<name>` stands for one of the classes below.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache

_FIRST_MASK, _FIRST_FIGURE, _FIRST_URL = 0xE000, 0xE010, 0xE020
QUOTE = "[\ue000-\ue02f]"

Rule = tuple[str, str | Callable[[re.Match[str]], str]]

# Each of these says something, so none is dropped as a mere description.
_WEIGHTY = (
    "no|not|never|without|only|all|every|each|any|both|other|another|same|and|or|but|if|then|that|which|the|an?"
    "|in|into|inside|on|at|to|from|with|of|for|as|by|under|below|above|near|next|is|are|was|be|should|has|have"
    "|see|shows?|contains?|displays?|says|reads|first|second|third|fourth|fifth|last|one|two|three|four|five"
    "|top|bottom|left|right|header|footer|sidebar|modal|dialog|popup|red|green|blue|yellow|orange|gr[ae]y|bold"
    "|(?:dis|en)abled|(?:un)?checked|(?:un)?selected|hidden|(?:in)?visible|(?:in)?active|empty|blank|exact|partial"
    "|more|less|than|strikethrough|highlighted|random|unique|generated|stored|saved"
)
_CLASSES = {
    "q": f'{QUOTE}|"[^"]*"',
    "figure": "[\ue010-\ue01f]",
    "url": "[\ue020-\ue02f]|https?://[^\\s)]+",
    "the": r"(?:\b(?:the|an?|my|his|her|their|your) )?",
    "word": rf"\b(?!(?:{_WEIGHTY})\b)[a-z][\w/'-]*",
    # Each names `word` only once, because it is slow to compile.
    "words": r"\b(?! )(?: ?<word>\b){1,3}",
    "label": r"\b(?! )(?:(?:first|last) )?(?:(?: | of | or )?<word>\b){1,4}",
    "name": r"(?-i:[A-Z][\w'&/-]*(?: [A-Z0-9][\w'&/-]*){0,4})",
    "control": "button|link|tab|icon|checkbox|radio button|dropdown|field|option|menu item|heading|image",
    "box": "(?:text |input |search )?(?:field|box|input|textbox|textarea|text area|bar)",
    "message": "message|msg|text|notice|confirmation|tooltip|greeting|warning|error|alert|toast|notification"
    "|banner|snackbar",
    "datum": "(?:user|first|last|full)? ?name|e-?mail(?: address| id)?|password|phone(?: number)?|mobile(?: number)?"
    "|(?:zip|postal|post) ?code|zip|city|quantity|amount|age|otp|pin",
    "type": "enter|type|input|fill(?: in| out| up)?|write|provide|specify|supply|key in|complete(?=.* with )",
    "choose": "select|choose|pick",
    "click": "(?:double[ -]|right[ -])?click|tap|press|hit",
    "verify": "(?:verify|check|assert|ensure|make sure|confirm|validate|expect)(?: that)?",
    "see": "(?:(?:should|must|can|will|do|does) (?:not |also |still )?|don't |cannot |can't )?see",
    "be": "(?:is|are|(?:should|must|will)(?: not| still| now)? be|to be)(?: not| still| now| no longer)?",
    "finite": "is|are|should|must|will|has|shows|displays|contains|reads|says|appears|disappears|becomes|remains|stays"
    "|(?:displayed|shown|visible|present|hidden|enabled|disabled)$",
    "shown": "displayed|shown|visible|present",
    "address": rf"{QUOTE}|https?://[^\s)]+|/[^\s)]*",
    "and": ", and |, | and | & ",
}

_ORDER = (
    r"(?:<click>|<type>|<choose>|hover|open|go|navigate|visit|(?:un)?(?:check|tick)|set|change|clear|leave|upload"
    r"|attach|drag|scroll|search|submit|expand|collapse|toggle|(?:log|sign) ?in)\b"
    r"(?! (?:that|if|whether|results)\b)(?<!check(?= for))"
)


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    while (expanded := re.sub(r"(?<!\?P)<([a-z]+)>", lambda name: f"(?:{_CLASSES[name[1]]})", pattern)) != pattern:
        pattern = expanded
    return re.compile(pattern, re.I)


def rewritten(text: str, rules: Iterable[Rule]) -> str:
    """By each rule in turn, so a rule sees what those before it wrote."""
    for pattern, replacement in rules:
        text = compiled(pattern).sub(replacement, text)
    return text


def each_of(listing: str) -> list[str]:
    return compiled("<and>").split(listing)


def in_quotes(text: str) -> str:
    return text if compiled("<q>").fullmatch(text) else f'"{text}"'


def mask_for(at: int, text: str) -> str:
    """Figures and addresses have masks of their own, so that a rule can tell them from a name."""
    if re.match(r"https?://|/(\w|$)", text):
        return chr(_FIRST_URL + at)
    return chr((_FIRST_MASK if re.search(r"[^\W\d]", text) else _FIRST_FIGURE) + at)


def is_figure(mask: str) -> bool:
    return bool(compiled("<figure>").fullmatch(mask))


def is_action(clause: str) -> bool:
    """An order to do something, and neither a check nor a statement such as "Search results are shown"."""
    outside_brackets = re.sub(r"\(.*?\)", "", clause)
    return bool(compiled(_ORDER).match(clause)) and not compiled(r" <finite>\b").search(outside_brackets)


def is_denial(clause: str) -> bool:
    return bool(
        re.search(
            r"\b(not|no|never|cannot|gone|hidden|absent|invisible|removed|closed|disappear\w*)\b|n't", clause, re.I
        )
    )
