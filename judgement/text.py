"""How text is compared: normalised, on word and number boundaries, and never through a negation."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal

from cuelog.judgement import words

_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚‛′", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\u2066\u2067\u2068\u2069\ufeff\ufe0f", "")
)
# Scripts that put no spaces between words: Thai, Lao, Myanmar, Khmer, kana and Han.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")
_NEGATION = re.compile(
    f"(?:{words.any_of(words.NEGATIONS)}(?: {words.any_of(words.NEGATION_FILLERS)})* "
    f"|{words.any_of(words.UNSPACED_NEGATIONS)})$"
)
_NUMBER_BEFORE = re.compile(r"(?:\d[,:/-]|(?<![^\W\d])(?<!\.)\.|(?<!\w)-[$€£¥₹]?)$")
# A sign that is set apart from its amount. After a word it is more likely a dash.
_MINUS_APART = re.compile(r"(?:^|\n)-\s(?:[$€£¥₹]|[$€£¥₹]\s?\d)$")
_COUNTRY_BEFORE = re.compile(rf"(?<!\w){words.any_of(words.COUNTRIES)}$")
_CAN_BE_HAD = re.compile(f"{words.any_of(words.CAN_BE_HAD)}$")
_SOON = re.compile(rf" {words.any_of(words.SOON)}\b")
_OFFER = re.compile(rf"(?:^|\n){words.any_of(words.OFFER)} $")
_OFFER_OF_RANK = re.compile(rf"(?:^|\n){words.any_of(words.OFFER_OF_RANK)} $")
_ONCE = re.compile(rf"\b{words.any_of(words.ONCE)} $")
_STANDING = re.compile(words.any_of(words.STANDINGS))
_RANK = re.compile(words.any_of(words.RANKS))
_SHARE_BEFORE = re.compile(r"(?<![\d-])(\d+|none) (?:out )?of (?:the )?$")
_COUNTED_DEED = re.compile(r"(\d+) (?:\w+ )*(\w+ed|sent|done|paid)\W*")
# A figure between a minus and a plus, each on its own, has no sign.
_STEPPER_END = re.compile(r".{0,8}\n\+(?!.)")
_NUMBER_AFTER = re.compile(r"[.,:/-]\d|'\d{3}")
# Digits that a space or an apostrophe groups into one number, as in "1 250".
_GROUP = re.compile(r"\d{3}(?!\d)")
_GROUPS_BEFORE = re.compile(r"(?<![\w.,:/#-])\d{1,3}[ ']$")
_NUMBER = re.compile(r"(?P<minus>(?<!\w)-[$€£¥₹]? ?|^-\s[$€£¥₹]?\s?)?(?P<digits>\d+(?:[.,']\d+| \d{3}(?!\d))*|\.\d+)")
# A count or a remark in brackets; a number in a series; or at the end, a keyboard shortcut or a figure after a dot.
_TRIMMINGS = re.compile(
    rf"[(\[](?:\d+\+?|{words.any_of(words.REMARKS)})[)\]]"
    rf"|\(?(?:\b{words.any_of(words.MODIFIER_KEYS)} ?\+ ?|[⌘⇧⌥⌃] ?\+?)+\w+\)?$"
    r"|(?: [·•] [$€£¥₹]?| - [$€£¥₹])\d[\d.,]*$|^\d\d?[.)] (?=\D)"
)
_REMARKED = re.compile(r"(.+?) (\(.+\)|· .+|- [^\d$€£¥₹].*|(?<!\d )- .+|\+?[$€£¥₹]\d[\d.,]*|[•*.]{2,} ?\d{2,4}\b.*)")
_AMOUNT_BEGINS = re.compile(r"[$€£¥₹]\d")
_SETS_APART = re.compile(words.any_of(words.SETS_APART))
_SETBACK = re.compile(words.any_of(words.SETBACK))
_WEIGHT = re.compile(r"\b(?:HEAVY|LIGHT|SMALL|MEDIUM|LARGE) ")
_CONTEXT = 60
CUT = "⋯"
"""Stands for words that are cut off, in a painted text."""


def tidy(text: str) -> str:
    """One line, with single spaces."""
    return " ".join(text.split())


def plain(text: str) -> str:
    """Unicode, quotes and dashes in one spelling; case and lines are kept."""
    lines = unicodedata.normalize("NFKC", text).translate(_PLAIN).splitlines()
    return "\n".join(filter(None, map(tidy, lines)))


def normalise(text: str) -> str:
    return tidy(plain(text)).casefold()


def same(text: str, wanted: str) -> bool:
    return normalise(text) == normalise(wanted)


def core(name: str) -> str:
    """A name without its icons, counts, shortcuts and marks. One that is nothing else is left as it is."""
    name = normalise(re.sub(r"^\s*[«»]+\s|\s[«»]+\s*$", "", name) or name)
    bare = _TRIMMINGS.sub(" ", name)
    bare = "".join(" " if unicodedata.category(character) in ("So", "Co", "Sk") else character for character in bare)
    return tidy(re.sub(r"^(?:[+-](?!\d)|[*×<>‹›→←•·|\s])+|(?:\s[+-]|[*:?!.×<>‹›→←•·|\s])+$", "", bare)) or name


def names_match(name: str, wanted: str) -> bool:
    """Whether a thing called `name` answers to the whole of `wanted`. What `wanted` spells out must be there."""
    if _TRIMMINGS.search(normalise(wanted)):
        return normalise(name).strip("*: ") == normalise(wanted).strip("*: ")
    return core(name) == core(wanted) and not _has_other_signs(name, wanted)


def _has_other_signs(name: str, wanted: str) -> bool:
    """A sign may be left out on either side, but "✖ Build" is not "✔ Build"."""
    if name.isascii() or wanted.isascii():
        return False
    shown, asked = _signs(name), _signs(wanted)
    return bool(shown and asked) and not (shown <= asked or asked <= shown)


def _signs(text: str) -> set[str]:
    """By their Unicode names, less weight and size: nobody tells ✓ from ✔ on a screen."""
    signs = (each for each in normalise(text) if unicodedata.category(each) == "So" or each in "←→")
    return {_WEIGHT.sub("", unicodedata.name(sign, sign)) for sign in signs}


def names_choice(shown: str, option: str) -> bool:
    """Whether a dropdown that shows `shown` has `option` chosen: "Oslo (OSL)" has Oslo, and "Oslo East" has not."""
    parts = [shown, re.sub("[()]", "", shown), *shown.splitlines(), *re.split(r"[\n,;:()×·|▾▼]| - ", plain(shown))]
    return any(names_match(part, option) for part in parts) or heads(shown, option)


def heads(option: str, wanted: str) -> bool:
    """Whether it is `wanted` and a remark, as "Oslo (OSL)" is. "Oslo (closed)" and the range "10 - 20" are not."""
    found = _REMARKED.fullmatch(plain(option).partition("\n")[0])
    return bool(found and same(found[1], wanted) and not _SETS_APART.search(found[2].casefold()))


def shows(text: str, wanted: str) -> bool:
    """Whether a reader of `text` would say that it says `wanted`. Only empty text shows empty text."""
    if not normalise(wanted):
        return not normalise(text)
    text, wanted = plain(text).casefold(), normalise(wanted)
    if any(True for _ in _showings(text, wanted)):
        return True
    # A layout may set a currency's sign a little apart from its amount. After a figure, the sign is that figure's.
    spaced = re.sub(r"(?<=[$€£¥₹])(?=\d)", " ", wanted)
    starts = _showings(text, spaced) if spaced != wanted else ()
    return any(not text[max(0, start - 2) : start].rstrip(" ")[-1:].isdigit() for start in starts)


def _showings(text: str, wanted: str) -> Iterator[int]:
    line = text.replace("\n", " ")
    start = line.find(wanted)
    while start >= 0:
        if stands_alone(text, start, start + len(wanted)):
            yield start
        start = line.find(wanted, start + 1)


def stands_alone(text: str, start: int, end: int) -> bool:
    """Whether text[start:end] is cut from no word or number, and follows no negation."""
    before, after = text[max(0, start - _CONTEXT) : start].casefold(), text[end : end + _CONTEXT]
    is_grouped = (text[end - 1].isdigit() and _GROUP.match(after[1:]) and after[0] == " ") or (
        _GROUP.match(text, start) and _GROUPS_BEFORE.search(before)
    )
    is_negative = _MINUS_APART.search(before + text[start]) is not None
    is_negated = text[start].isalpha() and _NEGATION.search(before)
    is_foreign = text[start] in "$£¥" and _COUNTRY_BEFORE.search(before)
    is_doubled = text[start] in "-$€£" and before.endswith(text[start]) and text[end - 1].isdigit()
    said = text[start:end].casefold()
    is_past = _STANDING.fullmatch(said) and _ONCE.search(before)
    is_denied = is_negated or is_past or _is_only_to_come(before, said, after) or _is_only_a_share(before, said)
    return has_word_edges(text, start, end) and not (is_grouped or is_negative or is_foreign or is_doubled or is_denied)


def _is_only_to_come(before: str, said: str, after: str) -> bool:
    """As "in stock" is in "Back in stock soon", and "admin" on a button that says "Make admin"."""
    is_promised = _CAN_BE_HAD.search(said) and _SOON.match(after)
    return bool(is_promised or _OFFER.search(before) or (_RANK.fullmatch(said) and _OFFER_OF_RANK.search(before)))


def _is_only_a_share(before: str, said: str) -> bool:
    """As "3 files uploaded" is in "0 of 3 files uploaded". A total, as in "1-5 of 12 results", is still said."""
    share, deed = _SHARE_BEFORE.search(before), _COUNTED_DEED.fullmatch(said)
    return bool(share and deed and share[1] != deed[1] and not deed[2].startswith("match"))


def refuses(line: str, name: str) -> bool:
    """Whether a line names a thing only to turn it down, as "notes.txt was skipped" does."""
    return shows(line, name) and is_setback(normalise(line).replace(normalise(name), ""))


def is_setback(line: str) -> bool:
    return _SETBACK.search(normalise(line)) is not None


def ends_in_negation(text: str) -> bool:
    return _NEGATION.search(f"{normalise(text)} ") is not None


def has_word_edges(text: str, start: int, end: int) -> bool:
    """Whether text[start:end] is plainly cut from no word or number."""
    before, after = text[max(0, start - _CONTEXT) : start].casefold(), text[end : end + _CONTEXT]
    first, last = text[start], text[end - 1]
    if _in_word(first) and _continues(before[::-1], first):
        return False
    if _in_word(last) and (_continues(after, last) or after.startswith("'t")):
        return False
    is_in_stepper = before.endswith("-\n") and _STEPPER_END.match(after)
    if (first.isdigit() or first in "$€£¥₹") and _NUMBER_BEFORE.search(before) and not is_in_stepper:
        return False
    return not (last.isdigit() and _NUMBER_AFTER.match(after))


def partly_shows(painted: str, wanted: str) -> bool:
    """Whether any of `wanted` is painted: all of it, or the part of it that lies next to a cut."""
    if shows(painted.replace(CUT, " "), wanted):
        return True
    painted, wanted = normalise(painted).replace(f" {CUT}", CUT).replace(f"{CUT} ", CUT), normalise(wanted)
    if any(amount not in painted for amount in _AMOUNT_BEGINS.findall(wanted)):
        return False  # The words around a sum say nothing of it.
    edges = [found.start() for found in re.finditer(rf" |{_UNSPACED.pattern}", wanted) if found.start()]
    return any(wanted[:edge] + CUT in painted or CUT + wanted[edge:].lstrip() in painted for edge in edges)


def _in_word(character: str) -> bool:
    is_part = character.isalnum() or character == "_" or unicodedata.category(character).startswith("M")
    return is_part and not _UNSPACED.match(character)


def _continues(beyond: str, edge: str) -> bool:
    """Whether the word that ends in `edge` goes on, directly or as in "Smith-Jones" and "example.com.au"."""
    if beyond[:1] in ("-", ".") and edge.isalpha():
        return beyond[1:2].isalpha() and _in_word(beyond[1])
    return bool(beyond) and _in_word(beyond[0])


def excerpt(text: str, limit: int, around: tuple[str, ...] = ()) -> str:
    """At most about `limit` characters of `text`, which still show the first of `around` that it shows."""
    if len(text) <= limit:
        return text
    folded = plain(text).casefold()
    for wanted in filter(None, map(normalise, around)):
        for start in _showings(folded, wanted):
            return f"… {folded[max(0, start - _CONTEXT) : start + len(wanted) + _CONTEXT]} …"
    # Cutting inside a word or number would leave one that was never there.
    return re.sub(r"\s+\S*$", "", text[:limit]) + "…"


def numbers_in(text: str) -> list[Decimal]:
    """The numbers in `text`. A lone comma before exactly three digits groups thousands; a lone point never does."""
    numbers = []
    for found in _NUMBER.finditer(plain(text)):
        digits = re.sub("[ ']", "", found["digits"])
        marks = re.findall("[.,]", digits)
        grouped = re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+|[1-9]\d{0,2}(\.\d{3}){2,}", digits)
        if marks and not grouped:
            whole, _, fraction = digits.rpartition(marks[-1])
            if marks[-1] in whole:  # a date or a version
                numbers += [Decimal(part) for part in re.split("[.,]", digits)]
                continue
            digits = f"{re.sub('[.,]', '', whole)}.{fraction}"
        elif marks:
            digits = re.sub("[.,]", "", digits)
        numbers.append(-Decimal(digits) if found["minus"] else Decimal(digits))
    return numbers


def took(value: str, typed: str) -> bool:
    """Whether a field that holds `value` took `typed`. A mask may add marks, but not lose or change anything."""
    value, typed = normalise(value), normalise(typed)
    if value == typed:
        return True
    if not typed:
        return not any(character.isalnum() for character in value)
    if re.fullmatch(r"-?\d*[.,]?\d+", typed):
        if re.fullmatch(r"[^\w]*[\d.,' ]+[^\w]*", value) and numbers_in(value) == numbers_in(typed):
            return True
        # Digits may be spaced out, as in a telephone number or a date, but "1050" is not "10.50".
        if not typed.isdigit() or re.fullmatch(r"\D*[\d,]*[.,]\d+\D*|-.*", value):
            return False
        return re.sub(r"[\W_]", "", value) == typed or re.sub(r"^\+\d{1,3}\b|[\W_]", "", value) == typed
    if typed.replace(" ", "").isalpha() and value == typed.replace(" ", ""):
        return False  # A code may lose its spaces, and words may not.
    rest = iter(value)
    kept = all(character in rest for character in re.sub(r"[ ()/-]", "", typed))
    return kept and re.sub(r"[\W_]", "", value) == re.sub(r"[\W_]", "", typed)
