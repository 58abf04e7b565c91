"""Whether a check holds for what was sighted. The Verifier and the Acceptor judge by it; the Browser polls it."""

import operator
import re
from urllib.parse import unquote, unquote_plus, urlsplit

from cuelog.judgement.text import excerpt, normalise, numbers_in, plain, same, shows, stands_alone, tidy
from cuelog.schemas import limits
from cuelog.schemas.base import Value
from cuelog.schemas.facts.observations import Element, Sighting
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps import conditions as c
from cuelog.schemas.steps.commands import Expect, Read

_OPERATORS = {
    c.Comparison.EXACTLY: operator.eq,
    c.Comparison.MORE: operator.gt,
    c.Comparison.LESS: operator.lt,
    c.Comparison.AT_LEAST: operator.ge,
    c.Comparison.AT_MOST: operator.le,
}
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
    return isinstance(check, Read) or isinstance(check.condition, c.Counts | c.Matches) or from_absence(check)


def accepts_several(check: Expect | Read) -> bool:
    return isinstance(check, Expect) and isinstance(check.condition, c.Visible | c.Gone | c.Counts)


def is_ambiguous(check: Expect | Read, sighting: Sighting) -> bool:
    return sighting.count > 1 and (sighting.missing_scope is not None or not accepts_several(check))


def judge(check: Expect | Read, sighting: Sighting) -> Finding:
    """`holds`, with the rule that an absence, a count or a capture counts only on a steady page."""
    finding = holds(check, sighting)
    if finding.holds and needs_settling(check) and not sighting.steady:
        return Finding(False, "the page did not stay that way, or was still busy")
    return finding


def explain(check: Expect | Read, finding: Finding, sighting: Sighting) -> str:
    nearest = (
        f" {'Matches' if sighting.count > 1 else 'Nearest'}: {'; '.join(sighting.nearest)}." if sighting.nearest else ""
    )
    return f"{check}: {finding.seen}.{nearest}"


def holds(check: Expect | Read, sighting: Sighting) -> Finding:
    finding = _as_recorded(check, sighting)
    # A redacted text may seem to say what the page did not, so the Browser reports what the page did.
    if sighting.held is None or (from_absence(check) and not sighting.loaded):
        return finding
    return Finding(sighting.held, finding.seen, sighting.captures, sighting.held or finding.decidable)


def _as_recorded(check: Expect | Read, sighting: Sighting) -> Finding:
    if sighting.missing_scope:
        return _undecidable(
            f"{'several things match' if sighting.count else 'could not find'} {sighting.missing_scope}"
        )
    is_about_status = isinstance(check, Expect) and isinstance(check.condition, c.Status)
    if from_absence(check) and not sighting.loaded and not is_about_status:
        return _undecidable("the page did not load, or is an error")
    if isinstance(check, Read):
        return _not_one(sighting) or _read(check.into, sighting.elements[0])
    finding = _meets(check, sighting)
    return Finding(not finding.holds, finding.seen) if check.negated and finding.decidable else finding


def _meets(check: Expect, sighting: Sighting) -> Finding:
    match check.condition:
        case c.Visible():
            if sighting.brief and not sighting.count and not (check.negated and sighting.brief_checked):
                return Finding(True, f"{quote(sighting.brief[0])} showed briefly")
            return Finding(sighting.count > 0, "it is visible" if sighting.count else "it is not there")
        case c.Gone():
            return Finding(sighting.count == 0, "it is still there" if sighting.count else "it is not there")
        case c.Counts() as counts:
            return _count(counts, sighting.count)
        case c.Url(text, extent):
            return Finding(_url_fits(sighting.url, text, extent), f"it is {quote(sighting.url)}")
        case c.Title(text, extent):
            return Finding(_text_fits(sighting.title, text, extent), f"it is {quote(sighting.title)}")
        case c.Status(code):
            if sighting.status is None:
                return _undecidable("no answer is known for this page")
            if not code.strip().isdecimal():
                return _undecidable(f"{quote(code)} is not a status")
            return Finding(sighting.status == int(code), f"it is {sighting.status}")
        case c.ConsoleErrors():
            errors = sighting.console_errors
            return Finding(bool(errors), f"the page logged {quote(errors[0])}" if errors else "there are none")
        case c.Downloaded(name, containing):
            found = any(
                (name is None or same(download.name, name)) and (containing is None or shows(download.text, containing))
                for download in sighting.downloads
            )
            names = ", ".join(quote(download.name) for download in sighting.downloads)
            return Finding(found, f"it downloaded {names}" if names else "nothing was downloaded")
        case condition:
            return _not_one(sighting) or _element_meets(condition, sighting.elements[0])


def _not_one(sighting: Sighting) -> Finding | None:
    if sighting.count == 1:
        return None
    return _undecidable(f"{sighting.count} things match equally well" if sighting.count else "it is not there")


def _element_meets(condition: c.ElementCondition, element: Element) -> Finding:
    content = element.content
    seen = f"it shows {quote(excerpt(tidy(content), limits.LABEL_CHARACTERS))}" if tidy(content) else "it is empty"
    match condition:
        case c.Shows(any_of, exactly):
            return Finding(any((same if exactly else shows)(content, text) for text in any_of), seen)
        case c.Matches():
            captures = _captures(condition, content)
            return Finding(captures is not None, seen, captures or ())
        case c.Empty():
            return Finding(not normalise(content if element.value is None else element.value), seen)
        case c.HasValue(value):
            return Finding(
                any(same(held, value) for held in (content, element.value or content, *element.choices)), seen
            )
        case c.Compares(comparison, number):
            found, bound = numbers_in(content), numbers_in(number)
            if len(bound) != 1:
                return _undecidable(f"{quote(number)} is not a number")
            if len(found) != 1:
                return _undecidable(f"{seen}, which is not one number")
            return Finding(_OPERATORS[comparison](found[0], bound[0]), seen)
        case c.InState(state):
            return _in_state(state, element)


def _in_state(state: c.State, element: Element) -> Finding:
    actual = {
        c.State.CHECKED: element.checked,
        c.State.UNCHECKED: None if element.checked is None else not element.checked,
        c.State.ENABLED: element.enabled,
        c.State.DISABLED: not element.enabled,
        c.State.SELECTED: element.checked if element.selected is None else element.selected,
        c.State.FOCUSED: element.focused,
        c.State.INVALID: element.invalid,
        c.State.EXPANDED: element.expanded,
        c.State.COLLAPSED: None if element.expanded is None else not element.expanded,
        c.State.REQUIRED: element.required,
        c.State.READ_ONLY: element.read_only,
    }[state]
    if actual is None:
        return _undecidable(f"{element} does not say whether it is {state}")
    return Finding(actual, f"it is {'' if actual else 'not '}{state}")


def _count(counts: c.Counts, count: int) -> Finding:
    if not counts.number.strip().isdecimal():
        return _undecidable(f"{quote(counts.number)} is not a whole number")
    return Finding(_OPERATORS[counts.comparison](count, int(counts.number)), f"found {count}")


def _read(name: str, element: Element) -> Finding:
    text = tidy(element.content) if element.value is None or element.choices else element.value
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


def _url_fits(url: str, wanted: str, extent: c.Extent) -> bool:
    """An address that starts with "/" is compared from the path on. "/orders/1" is no part of "/orders/12"."""
    if wanted.startswith("/") and extent in (c.Extent.WHOLE, c.Extent.START):
        url = urlsplit(url)._replace(scheme="", netloc="").geturl()
    wanted = normalise(unquote(wanted))
    spellings = {normalise(unquote(url)), normalise(unquote_plus(url))}
    if extent is c.Extent.WHOLE:
        return any(spelling.removesuffix("/") == wanted.removesuffix("/") for spelling in spellings)
    word_start = r"(?<![^\W_])" if wanted[:1].isalnum() else ""
    word_end = r"(?![^\W_])" if wanted[-1:].isalnum() else ""
    start = "^" if extent is c.Extent.START else word_start
    end = "/?$" if extent is c.Extent.END else word_end
    return bool(wanted) and any(re.search(start + re.escape(wanted) + end, spelling) for spelling in spellings)
