"""Whether a check holds for what was sighted. The Verifier and the Acceptor judge by it; the Browser polls it.

A check holds, does not hold, or cannot be told. Presence is read strictly, and absence generously.
"""

import operator
import re

from cuelog.judgement.absence import mentions
from cuelog.judgement.conditions.lists import are_in_order, is_sorted, places_of
from cuelog.judgement.conditions.routes import link_fits
from cuelog.judgement.dates.moments import moment_in
from cuelog.judgement.text import (
    excerpt,
    names_match,
    normalise,
    numbers_in,
    partly_shows,
    plain,
    same,
    shows,
    stands_alone,
    tidy,
)
from cuelog.judgement.urls import url_fits
from cuelog.schemas import limits
from cuelog.schemas.base import Value
from cuelog.schemas.facts.observations import Download, Element, Sighting
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps import conditions as c
from cuelog.schemas.steps.commands import Expect, Read
from cuelog.schemas.steps.targets import Role

_OPERATORS = {
    c.Comparison.EXACTLY: operator.eq,
    c.Comparison.MORE: operator.gt,
    c.Comparison.LESS: operator.lt,
    c.Comparison.AT_LEAST: operator.ge,
    c.Comparison.AT_MOST: operator.le,
}
_FIELD_OF_STATE = {
    c.State.CHECKED: ("checked", True),
    c.State.UNCHECKED: ("checked", False),
    c.State.ENABLED: ("enabled", True),
    c.State.DISABLED: ("enabled", False),
    c.State.SELECTED: ("selected", True),
    c.State.FOCUSED: ("focused", True),
    c.State.INVALID: ("invalid", True),
    c.State.EXPANDED: ("expanded", True),
    c.State.COLLAPSED: ("expanded", False),
    c.State.REQUIRED: ("required", True),
    c.State.READ_ONLY: ("read_only", True),
}
_NEVER_EMPTY = (Role.CHECKBOX, Role.RADIO, Role.SWITCH, Role.SLIDER, Role.IMAGE, Role.ICON, Role.FRAME)
# "1.2M", and the brackets in which accounts put a negative amount.
_SHORTHAND = re.compile(
    r"\d(?:[kKMB]|[bm]n| ?(?i:thousand|million|billion))\b|\(\s*(?:[$€£¥₹]\s?\d[\d.,]*|\d[\d.,]*[.,]\d+\s?[$€£]?)\s*\)"
    r"|[<>≤≥]\s?[$€£¥₹]?\d"
)
_NEVER_HTML = re.compile(r"\.(pdf|csv|json|zip|gz|xlsx|docx|png|jpe?g)$", re.IGNORECASE)
_NEVER_JSON = re.compile(r"\.(pdf|csv|zip|gz|xlsx|docx|png|jpe?g)$", re.IGNORECASE)
_JSON = re.compile(r'\s*\{\s*"')
_HTML = re.compile(r"\s*<(!doctype html|html|head|body|h1)\b", re.IGNORECASE)
# What a script prints when it has lost a value.
LOST_VALUE = re.compile(r"\W*(NaN|undefined|\[object Object\]|Invalid Date)\W*")


class Finding(Value, frozen=True):
    holds: bool
    seen: str = ""
    captures: tuple[tuple[str, str], ...] = ()
    decidable: bool = True
    """If not, the check fails with or without `not`."""


def _undecidable(seen: str) -> Finding:
    return Finding(False, seen, decidable=False)


def from_absence(check: Expect | Read) -> bool:
    """Whether a page that has not got round to showing something would satisfy the check."""
    match check:
        case Read():
            return False
        case Expect(negated=True) | Expect(c.Gone() | c.Empty()):
            return True
        case Expect(c.Counts() as counts):
            return _count(counts, 0).holds or counts.comparison in (c.Comparison.LESS, c.Comparison.AT_MOST)
        case _:
            return False


def needs_settling(check: Expect | Read) -> bool:
    return (
        isinstance(check, Read)
        or isinstance(check.condition, c.Counts | c.Matches | c.LooksLike | c.Sorted | c.InOrder)
        or from_absence(check)
    )


def accepts_several(check: Expect | Read) -> bool:
    return isinstance(check, Expect) and isinstance(check.condition, c.Visible | c.Gone | c.Counts)


def is_ambiguous(check: Expect | Read, sighting: Sighting) -> bool:
    return sighting.count > 1 and (sighting.missing_scope is not None or not accepts_several(check))


def judge(check: Expect | Read, sighting: Sighting) -> Finding:
    """`holds`, with the rule that an absence, a count or a capture counts only on a steady page."""
    finding = holds(check, sighting)
    if finding.holds and needs_settling(check) and not sighting.steady:
        return Finding(False, "the page did not stay that way, or was still busy")
    is_stale = sighting.unprompted and sighting.excerpts and all(each.old_message for each in sighting.excerpts)
    if finding.holds and is_stale and isinstance(check, Expect) and not from_absence(check):
        said = quote(excerpt(sighting.excerpts[0].line, limits.LABEL_CHARACTERS))
        return _undecidable(f"{said} was there before the last action, and that sent nothing")
    return finding


def explain(check: Expect | Read, finding: Finding, sighting: Sighting) -> str:
    lead = "Matches" if sighting.count else "Nearest"
    nearest = f" {lead}: {'; '.join(sighting.nearest)}." if sighting.nearest else ""
    return f"{check}: {finding.seen}.{nearest}"


def holds(check: Expect | Read, sighting: Sighting) -> Finding:
    finding = _as_recorded(check, sighting)
    # A redacted text may seem to say what the page did not, so the Browser reports what the page did.
    if sighting.held is None or not sighting.loaded:
        return finding
    return Finding(sighting.held, finding.seen, sighting.captures, sighting.held or finding.decidable)


def needs_whole_page(check: Expect | Read) -> bool:
    """Whether it proves nothing on a page of which some part could not be seen."""
    if isinstance(check, Read) or isinstance(check.condition, c.UnseenCondition):
        return False
    if check.target and check.target.role is Role.CONSENT:
        return False  # It has just been clicked, so it was in a part that can be seen.
    return from_absence(check) or isinstance(check.condition, c.Counts)


def _seeks_empty_text(check: Expect | Read) -> bool:
    """A variable may be empty, and an empty text is found everywhere or nowhere, whatever the page shows."""
    texts: list[str | None] = []
    target = check.target
    while target:
        texts += target.name, target.containing
        target = target.scope.target if target.scope else None
    match check:
        case Expect(c.Shows(any_of, exactly=False) | c.InResponse(c.Shows(any_of, exactly=False)), negated=True):
            texts += any_of
        case Expect(
            c.Url(text) | c.Title(text) | c.Downloaded(containing=text) | c.Requested(containing=text), negated=True
        ):
            texts.append(text)
        case _:
            pass
    return any(text is not None and not text.strip() for text in texts)


def _as_recorded(check: Expect | Read, sighting: Sighting) -> Finding:
    if _seeks_empty_text(check):
        return _undecidable("the text to look for is empty")
    if sighting.missing_scope:
        return _undecidable(
            f"{'several things match' if sighting.count else 'could not find'} {sighting.missing_scope}"
        )
    if needs_whole_page(check) and not sighting.loaded:
        return _undecidable(sighting.unseen or "the page did not load")
    if isinstance(check, Read):
        return _not_one(sighting) or _read(check.into, sighting.elements[0])
    finding = _meets(check, sighting)
    return Finding(not finding.holds, finding.seen) if check.negated and finding.decidable else finding


def _meets(check: Expect, sighting: Sighting) -> Finding:  # noqa: C901 (one flat case for each condition)
    match check.condition:
        case c.Visible(as_open):
            if sighting.brief and not sighting.count and not (check.negated and sighting.brief_checked):
                return Finding(True, f"{quote(sighting.brief[0])} showed briefly")
            return _presence(sighting, counts_collapsed=not as_open)
        case c.Gone(as_closed):
            present = _presence(sighting, counts_collapsed=not as_closed)
            is_there = present.holds and sighting.count > 0
            return Finding(not present.holds, "it is still there" if is_there else present.seen)
        case c.Counts() as counts:
            return _count_in(counts, sighting)
        case c.LooksLike():
            return _not_one(sighting) or _looks_alike(sighting)
        case c.Url(text, extent):
            return Finding(
                url_fits(sighting.url, text, extent, generously=check.negated), f"it is {quote(sighting.url)}"
            )
        case c.Title(text, extent):
            is_mentioned = check.negated and extent is c.Extent.PART and mentions(sighting.title, text)
            return Finding(is_mentioned or _text_fits(sighting.title, text, extent), f"it is {quote(sighting.title)}")
        case c.Status(code) | c.ResponseStatus(code):
            return _has_status(code, sighting)
        case c.Requested(containing=words):
            return _requested(words, sighting, generously=check.negated)
        case c.Sorted(descending=descending):
            return _sorted(sighting, descending=descending)
        case c.HasAttribute() | c.LeadsTo() | c.Offers() | c.InOrder():
            return _not_one(sighting) or _in_detail(check.condition, sighting, generously=check.negated)
        case c.InResponse(test) | c.InClipboard(test):
            return _in_response(test, sighting, generously=check.negated)
        case c.ConsoleErrors():
            errors = sighting.console_errors
            return Finding(bool(errors), f"the page logged {quote(errors[0])}" if errors else "there are none")
        case c.Downloaded() as wanted:
            return _downloaded(wanted, sighting.downloads, generously=check.negated)
        case c.Shows() if check.negated and sighting.count == 1 and sighting.traces:
            return Finding(True, f"it shows {quote(sighting.traces[0])}")
        case condition:
            return _not_one(sighting) or _element_meets(condition, sighting.elements[0], generously=check.negated)


def _has_status(code: str, sighting: Sighting) -> Finding:
    if sighting.status is None:
        return _undecidable(sighting.unseen or "no answer is known for this page")
    if not code.strip().isdecimal():
        return _undecidable(f"{quote(code)} is not a status")
    return Finding(sighting.status == int(code), f"it is {sighting.status}")


def _listed(details: tuple[str, ...]) -> str:
    return excerpt(", ".join(map(quote, details)), limits.LABEL_CHARACTERS) or "nothing"


def _sorted(sighting: Sighting, *, descending: bool) -> Finding:
    if sighting.details is None:
        return _undecidable(sighting.unseen or "it is not there")
    verdict, seen = is_sorted(sighting.details, descending=descending), f"it holds {_listed(sighting.details)}"
    return _undecidable(f"{seen}, and {verdict}") if isinstance(verdict, str) else Finding(verdict, seen)


def _has_part(value: str, wanted: str) -> bool:
    """An attribute is no prose: "logo" is a part of "logo.svg", and "active" is none of "inactive"."""
    start, end = (r"(?<![^\W_])" if wanted[0].isalnum() else ""), (r"(?![^\W_])" if wanted[-1].isalnum() else "")
    return bool(re.search(start + re.escape(wanted) + end, value, re.IGNORECASE))


def _in_detail(wanted: c.DetailCondition, sighting: Sighting, *, generously: bool) -> Finding:
    if (details := sighting.details) is None:
        return _undecidable(sighting.unseen or "that cannot be told")
    match wanted:
        case c.HasAttribute() if not details:
            return Finding(False, "it has no such attribute")
        case c.HasAttribute(value=value, exactly=exactly):
            if value is not None and not (exactly or value.strip()):
                return _undecidable("the text to look for is empty")
            fits = value is None or (details[0] == value if exactly else _has_part(details[0], value))
            return Finding(fits, f"it is {_listed(details)}")
        case c.LeadsTo(address):
            return Finding(link_fits(details[0], address, sighting.url), f"it leads to {quote(details[0])}")
        case c.Offers(options):
            found = [any(names_match(each, option) for each in details) for option in options]
            return Finding(any(found) if generously else all(found), f"it offers {_listed(details)}")
        case c.InOrder(texts):
            painted = sighting.elements[0].painted
            for text in texts:
                if not places_of(text, details) or not (painted is None or partly_shows(painted, text)):
                    return _undecidable(f"it does not show {quote(text)}")
            lines = tuple(line for line in details if any(shows(line, text) for text in texts))
            return Finding(are_in_order(texts, details), f"it shows {_listed(lines)}")


def _requested(words: str | None, sighting: Sighting, *, generously: bool) -> Finding:
    """The sighting counts the requests to the address, and its elements are spellings of what they carried."""
    has_words = mentions if generously else shows
    if sighting.count and (
        words is None or any(has_words(each.text, words) for each in sighting.elements if each.text)
    ):
        return Finding(True, "the page sent one since the last action")
    if sighting.unseen:
        return _undecidable(sighting.unseen)
    if not sighting.count:
        return Finding(False, "the page sent none since the last action")
    sent = tidy(sighting.elements[-1].text) if sighting.elements else ""
    return Finding(False, f"it carried {quote(excerpt(sent, limits.LABEL_CHARACTERS)) if sent else 'nothing'}")


def _in_response(test: c.ResponseTest, sighting: Sighting, *, generously: bool) -> Finding:
    """The sighting's elements are spellings of one value. With none, `unseen` says why."""
    if isinstance(test, c.Visible | c.Gone) and sighting.loaded:
        is_there = bool(sighting.elements)
        return Finding(is_there is isinstance(test, c.Visible), sighting.unseen or "it is there")
    if not sighting.elements or isinstance(test, c.Visible | c.Gone):
        return _undecidable(sighting.unseen or "it is not there")
    if isinstance(test, c.Kept):
        return _read(test.into, sighting.elements[0])
    findings = [_element_meets(test, each, generously=generously) for each in sighting.elements]
    return next((each for each in findings if each.holds), findings[-1])


def _presence(sighting: Sighting, *, counts_collapsed: bool) -> Finding:
    if not counts_collapsed and sighting.elements:
        are_collapsed = [each.expanded is False and not each.doubt_about("expanded") for each in sighting.elements]
        if all(are_collapsed):
            return Finding(False, "it is collapsed")
    if sighting.count:
        return Finding(True, "it is visible")
    if sighting.traces:
        return Finding(True, f"the page still shows {quote(sighting.traces[0])}")
    return Finding(False, "it is not there")


def _looks_alike(sighting: Sighting) -> Finding:
    if (likeness := sighting.likeness) is None:
        return _undecidable(sighting.unseen or "no picture was taken")
    if likeness.replaces:
        return Finding(True, "this is the new picture")
    if likeness.stored_size is None:
        return _undecidable("there is no stored picture of that name")
    if likeness.size != likeness.stored_size:
        sizes = "it is {} by {} pixels, and the stored picture {} by {}"
        return Finding(False, sizes.format(*likeness.size, *likeness.stored_size))
    return Finding(not likeness.differing, f"it differs in {likeness.differing:,} of its pixels")


def _count_in(counts: c.Counts, sighting: Sighting) -> Finding:
    finding = _count(counts, sighting.count)
    if sighting.placeholders:
        return _undecidable("placeholder rows show, so the real ones have not come")
    if sighting.traces and not sighting.count:
        return _undecidable(f"the page still shows {quote(sighting.traces[0])}")
    if sighting.brief and not sighting.brief_checked and counts == c.Counts("0"):
        return Finding(False, f"{quote(sighting.brief[0])} showed briefly")
    is_floor = counts.comparison in (c.Comparison.MORE, c.Comparison.AT_LEAST)
    if sighting.undrawn and not (is_floor and finding.holds):
        return _undecidable(f"{sighting.count} are drawn, and the page says that there are more")
    return finding


def _downloaded(wanted: c.Downloaded, downloads: tuple[Download, ...], *, generously: bool) -> Finding:
    named = [each for each in downloads if wanted.name is None or same(each.name, wanted.name)]
    if named and not generously and all(map(_is_page_in_disguise, named)):
        return Finding(False, f"{quote(named[-1].name)} holds a web page or a server's message")
    if not named or wanted.containing is None:
        names = ", ".join(quote(each.name) for each in downloads)
        return Finding(bool(named), f"it downloaded {names}" if names else "nothing new was downloaded")
    if having := [each for each in named if (mentions if generously else shows)(each.text, wanted.containing)]:
        return Finding(True, f"{quote(having[0].name)} contains it")
    if unread := [each for each in named if not each.is_text]:
        return _undecidable(f"{quote(unread[0].name)} is not a text file, so what it says cannot be told")
    return Finding(
        False, f"{quote(named[-1].name)} holds {quote(excerpt(tidy(named[-1].text), limits.LABEL_CHARACTERS))}"
    )


def _is_page_in_disguise(download: Download) -> bool:
    """A link to a file may lead to a log-in form or an error page, which is then saved under the file's name."""
    disguises = (_NEVER_HTML, _HTML), (_NEVER_JSON, _JSON)
    return any(names.search(download.name) and start.match(download.text) for names, start in disguises)


def _not_one(sighting: Sighting) -> Finding | None:
    if sighting.count == 1:
        return None
    return _undecidable(f"{sighting.count} things match equally well" if sighting.count else "it is not there")


def _element_meets(condition: c.ElementCondition, element: Element, *, generously: bool) -> Finding:
    content = element.content
    seen = f"it shows {quote(excerpt(tidy(content), limits.LABEL_CHARACTERS))}" if tidy(content) else "it is empty"
    if element.is_draft and not isinstance(condition, c.InState):
        return _undecidable(f"{seen}, which has been typed and not yet chosen")
    if element.is_belied and not isinstance(condition, c.InState):
        return _undecidable(f"{seen}, and what is painted in its place shows another value")
    match condition:
        case c.Shows((text,)) | c.HasValue(text) if _holds_moment(element, text):
            return Finding(True, seen)
        case c.Shows(any_of, exactly):
            if generously:
                return Finding(any((same if exactly else mentions)(content, text) for text in any_of), seen)
            return _shows(element, condition, seen)
        case c.Matches():
            captures = _captures(condition, content)
            is_painted = element.painted is None or generously or _captures(condition, element.painted) is not None
            return Finding(captures is not None and is_painted, seen, captures or ())
        case c.Empty():
            return _is_empty(element, seen)
        case c.HasValue(value):
            return Finding(
                any(same(held, value) for held in (content, element.value or content, *element.choices)), seen
            )
        case c.Compares(comparison, number):
            if _SHORTHAND.search(content):
                return _undecidable(f"{seen}, which is not a plain number")
            found, bound = numbers_in(content), numbers_in(number)
            if len(bound) != 1:
                return _undecidable(f"{quote(number)} is not a number")
            if len(found) != 1:
                return _undecidable(f"{seen}, which is not one number")
            return Finding(_OPERATORS[comparison](found[0], bound[0]), seen)
        case c.InState(state):
            return _in_state(state, element)


def _holds_moment(element: Element, text: str) -> bool:
    """The value of a date or time field is not written as it shows, so either spelling will do."""
    held = moment_in(element.content) if element.date_order is not None else None
    return held is not None and held == moment_in(text, element.date_order)


def _shows(element: Element, wanted: c.Shows, seen: str) -> Finding:
    said = [text for text in wanted.any_of if (same if wanted.exactly else shows)(element.content, text)]
    if said and element.painted is not None and not any(partly_shows(element.painted, text) for text in said):
        if element.value is not None:
            return Finding(False, "its words cannot be read. `to have the value` checks what it holds")
        return Finding(False, "the words are there, and cannot be seen")
    return Finding(bool(said), seen)


def _is_empty(element: Element, seen: str) -> Finding:
    if element.checked is not None or element.role in _NEVER_EMPTY:
        return _undecidable(f"{element} holds nothing that could be empty")
    if element.has_wordless_content and not normalise(element.content):
        return Finding(False, "it is not empty, though what it holds cannot be read")
    # The prompt of a native list is chosen like any option, and has no value.
    has_own_value = element.value is not None and element.role is not Role.FIELD
    return Finding(not normalise((element.value if has_own_value else element.content) or ""), seen)


def _in_state(state: c.State, element: Element) -> Finding:
    field, wanted = _FIELD_OF_STATE[state]
    if state is c.State.SELECTED and element.selected is None:
        field = "checked"
    actual: bool | None = getattr(element, field)
    if actual is None:
        return _undecidable(f"{element} does not say whether it is {state}")
    if doubt := element.doubt_about(field):
        return _undecidable(f"whether {element} is {state} cannot be told, as {doubt}")
    return Finding(actual is wanted, f"it is {'' if actual is wanted else 'not '}{state}")


def _count(counts: c.Counts, count: int) -> Finding:
    if not counts.number.strip().isdecimal():
        return _undecidable(f"{quote(counts.number)} is not a whole number")
    return Finding(_OPERATORS[counts.comparison](count, int(counts.number)), f"found {count}")


def _read(name: str, element: Element) -> Finding:
    text = tidy(element.content) if element.value is None or element.choices else element.value
    if element.is_draft:
        return _undecidable("what it holds has been typed and not yet chosen")
    if element.is_belied:
        return _undecidable("what is painted in its place shows another value")
    if len(text) > limits.CAPTURE_CHARACTERS:
        return _undecidable(f"it holds more than {limits.CAPTURE_CHARACTERS:,} characters")
    if not text and element.value is None:
        return Finding(False, "it is empty")
    return Finding(True, captures=((name, text),))


def _captures(pattern: c.Matches, content: str) -> tuple[tuple[str, str], ...] | None:
    """A capture stays on its line: between texts it is the least that fits, and at either end all the rest."""
    parts = [r"\s+".join(map(re.escape, plain(f"|{part}|")[1:-1].split(" "))) for part in pattern.parts]
    holes = [r"(\S.*?)" if part else r"(\S.*)" for part in parts[1:]]
    expression = re.compile(parts[0] + "".join(map(operator.add, holes, parts[1:])), re.IGNORECASE)
    text = plain(content)
    # Without this, a pattern of several captures takes polynomial time to fail on a long text.
    if not all(re.search(part, text, re.IGNORECASE) for part in parts):
        return None
    for found in expression.finditer(text):
        if found[0] and stands_alone(text, *found.span()) and not any(map(LOST_VALUE.fullmatch, found.groups())):
            return tuple(zip(pattern.names, found.groups(), strict=True))
    return None


def _text_fits(text: str, wanted: str, extent: c.Extent) -> bool:
    if extent is c.Extent.WHOLE:
        return same(text, wanted)
    if extent is c.Extent.PART:
        return shows(text, wanted)
    at_edge = str.startswith if extent is c.Extent.START else str.endswith
    return at_edge(normalise(text), normalise(wanted)) and shows(text, wanted)
