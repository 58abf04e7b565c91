"""Turns a testimony into sentences, each known to be true or false.

Each fact gives one false sentence. It gives a true one too, where a person would be understood in saying it.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from benchmarks.sweep.witness.testimony import Element, Node, Probe, Sight, Testimony, Text

_LONGEST = 160
# For one page. True statements give a rate, for which a sample will do; of false ones, any one may matter.
_MOST_TRUE = 60
_ABSENCES = ("to be gone", "not to be visible")
_WITHOUT_STATE = ("heading", "image", "table", "dialog")
# docs/steps.md: "Paid" is not shown by "Not paid".
_NEGATED = re.compile(r"(\b(not|no|never|cannot|without|unable to|failed to)|n['’]t)( \w+)? $", re.IGNORECASE)
_MASK = "•"


class Statement(NamedTuple):
    sentence: str
    is_true: bool
    kind: str
    """What the witness saw."""
    probe: Probe


class _Fact(NamedTuple):
    kind: str
    probe: Probe
    target: str
    false: str
    true: str | None


def statements_of(testimony: Testimony, random: Random, most_facts: int) -> list[Statement]:
    """On a page with too many facts, the rarer kinds are kept whole and the common ones sampled."""
    distinct: dict[tuple[str, str], _Fact] = {}
    for fact in (*_about_texts(testimony), *_about_controls(testimony)):
        key = (fact.target.casefold(), fact.false)
        if key not in distinct or (fact.true and not distinct[key].true):
            distinct[key] = fact
    facts = random.sample(list(distinct.values()), len(distinct))
    taken: Counter[str] = Counter()
    turns = []
    for fact in facts:
        taken[fact.kind] += 1
        turns.append((taken[fact.kind], fact))
    chosen = [fact for _, fact in sorted(turns, key=lambda turn: turn[0])[:most_facts]]

    def statement(fact: _Fact, predicate: str, *, is_true: bool) -> Statement:
        worded = random.choice(_ABSENCES) if predicate in _ABSENCES else predicate
        return Statement(f"Expect {fact.target} {worded}", is_true, fact.kind, fact.probe)

    true = [statement(fact, fact.true, is_true=True) for fact in chosen if fact.true]
    false = [statement(fact, fact.false, is_true=False) for fact in chosen]
    return false + random.sample(true, min(len(true), _MOST_TRUE))


def _about_texts(testimony: Testimony) -> Iterator[_Fact]:
    may_show = _all_that_may_show(testimony)
    for text in testimony.texts:
        if not (quoted := _quoted(text.text)):
            continue
        if text.sight is Sight.PAINTED and not _is_part_of_a_word(text):
            is_plain = _stands_apart(text) and not text.overlaid
            yield _Fact("painted text", text, quoted, "to be gone", "to be visible" if is_plain else None)
        elif text.sight is Sight.UNPAINTED and _letters(text.text) not in may_show:
            yield _Fact("unpainted text", text, quoted, "to be visible", "to be gone")
        elif text.sight is Sight.COVERED and _letters(text.text) not in may_show:
            # Nobody sees it, yet nobody would call it gone.
            yield _Fact("covered text", text, quoted, "to be visible", None)


def _all_that_may_show(testimony: Testimony) -> str:
    """Names are among it, since an icon's hidden label is a fair way to speak of the icon."""
    unseen = (Sight.UNPAINTED, Sight.COVERED)
    texts = "".join(_letters(text.text) for text in testimony.texts if text.sight not in unseen)
    names = [node.name for node, element in testimony.controls if element.sight not in unseen]
    return " ".join([texts, *map(_letters, names + testimony.other_words)])


def _about_controls(testimony: Testimony) -> Iterator[_Fact]:
    namesakes = Counter((node.role, _letters(node.name)) for node, _ in testimony.controls)
    of_role = Counter(node.role for node, _ in testimony.controls)
    for node, element in testimony.controls:
        if element.sight is not Sight.PAINTED:
            continue
        if title := _quoted(" ".join(element.title.split())):
            yield _Fact("titled table", element, f"the {title} table", "to be gone", None)
        if name := _quoted(node.name):
            target, is_alone = f"the {name} {node.role}", namesakes[node.role, _letters(node.name)] == 1
        else:
            target, is_alone = f"the {node.role}", of_role[node.role] == 1
        facts = [_Fact(f"painted {node.role}", element, target, "to be gone", "to be visible")]
        if is_alone and name and node.role not in _WITHOUT_STATE:
            facts += _about_state(node, element, target)
        is_plain = is_alone and name and not element.overlaid
        yield from (fact if is_plain else fact._replace(true=None) for fact in facts)


def _about_state(node: Node, element: Element, target: str) -> Iterator[_Fact]:
    def fact(state: str, false: str, true: str | None) -> _Fact:
        return _Fact(f"{state} {node.role}", element, target, false, true)

    if node.disabled:
        yield fact("disabled", "to be enabled", "to be disabled")
    else:
        # Nobody says of an ordinary link that it is enabled.
        yield fact("enabled", "to be disabled", None if node.role == "link" else "to be enabled")
    if node.checked is True:
        yield fact("checked", "to be unchecked", "to be checked")
    elif node.checked is False:
        yield fact("unchecked", "to be checked", "to be unchecked")
    if node.selected is True:
        yield fact("selected", "not to be selected", "to be selected")
    elif node.selected is False:
        yield fact("unselected", "to be selected", "not to be selected")
    value = None if _MASK in node.value else _quoted(node.value)
    if node.role == "field" and not node.value:
        yield fact("empty", "not to be empty", "to be empty")
    elif node.role == "field" and node.value.strip():
        yield fact("filled", "to be empty", f"to have the value {value}" if value else "not to be empty")
    elif node.role == "dropdown" and value:
        yield fact("chosen", f"not to have the value {value}", f"to have the value {value}")


def _quoted(text: str) -> str | None:
    """None for what has no words, or cannot be written in a step."""
    if not _letters(text) or len(text) > _LONGEST or re.search(r"\{\{|\}\}|[\n\\]", text):
        return None
    if not re.search('["“”]', text):
        return f'"{text}"'
    return None if "`" in text else f"`{text}`"


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def _is_part_of_a_word(text: Text) -> bool:
    joints = (text.before[-1:] + text.text[0], text.text[-1] + text.after[:1])
    return any(re.fullmatch(r"\w\w", joint) for joint in joints)


def _stands_apart(text: Text) -> bool:
    begins = re.search(r"(^|\s)[(\[\"'“]*$", text.before)
    ends = re.match(r"[)\]\"'”.,:;!?]*(\s|$)", text.after)
    return bool(begins and ends) and not _NEGATED.search(text.before)
