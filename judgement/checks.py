"""Whether a check holds for what was sighted. The Verifier and the Acceptor judge by it; the Browser polls it.

A check holds, does not hold, or cannot be told. Presence is read strictly, and absence generously.
"""

from cuelog.judgement.absence import mentions
from cuelog.judgement.conditions.details import column_is_sorted, meets_in_detail
from cuelog.judgement.conditions.downloads import has_downloaded
from cuelog.judgement.conditions.elements import element_meets, read_from
from cuelog.judgement.conditions.findings import OPERATORS, Finding, undecidable
from cuelog.judgement.text import (
    excerpt,
    normalise,
    same,
    shows,
    tidy,
)
from cuelog.judgement.urls import url_fits
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Basis, Element, Sighting
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps import conditions as c
from cuelog.schemas.steps.commands import Expect, Read
from cuelog.schemas.steps.targets import Role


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
        return undecidable(f"{said} was there before the last action, and that sent nothing")
    return finding


def explain(check: Expect | Read, finding: Finding, sighting: Sighting) -> str:
    lead = "Matches" if sighting.count else "Nearest"
    nearest = f" {lead}: {'; '.join(sighting.nearest)}." if sighting.nearest else ""
    return f"{check}: {finding.seen}.{nearest}"


def holds(check: Expect | Read, sighting: Sighting) -> Finding:
    if sighting.blank:
        return Finding(False, "it is in the page, and nothing of it can be seen")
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
        return undecidable("the text to look for is empty")
    if sighting.missing_scope:
        return undecidable(f"{'several things match' if sighting.count else 'could not find'} {sighting.missing_scope}")
    if needs_whole_page(check) and not sighting.loaded:
        return undecidable(sighting.unseen or "the page did not load")
    if isinstance(check, Read):
        return _not_one(sighting) or read_from(check.into, sighting.elements[0])
    finding = _meets(check, sighting)
    return Finding(not finding.holds, finding.seen) if check.negated and finding.decidable else finding


def _meets(check: Expect, sighting: Sighting) -> Finding:  # noqa: C901 (one flat case for each condition)
    match check.condition:
        case c.Visible(as_open):
            if sighting.brief and not sighting.count and not (check.negated and sighting.brief_checked):
                return Finding(True, f"{quote(sighting.brief[0])} showed briefly")
            if as_open and sighting.elements and all(map(_only_says_open, sighting.elements)):
                return undecidable("it says that it is open, and what it opens is hidden")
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
            return column_is_sorted(sighting, descending=descending)
        case c.HasAttribute() | c.LeadsTo() | c.Offers() | c.InOrder():
            return _not_one(sighting) or meets_in_detail(check.condition, sighting, generously=check.negated)
        case c.InResponse(test) | c.InClipboard(test):
            return _in_response(test, sighting, generously=check.negated)
        case c.ConsoleErrors():
            errors = sighting.console_errors
            return Finding(bool(errors), f"the page logged {quote(errors[0])}" if errors else "there are none")
        case c.Downloaded() as wanted:
            return has_downloaded(wanted, sighting.downloads, generously=check.negated)
        case c.Shows() if check.negated and sighting.count == 1 and sighting.traces:
            return Finding(True, f"it shows {quote(sighting.traces[0])}")
        case condition:
            return _not_one(sighting) or element_meets(condition, sighting.elements[0], generously=check.negated)


def _has_status(code: str, sighting: Sighting) -> Finding:
    if sighting.status is None:
        return undecidable(sighting.unseen or "no answer is known for this page")
    if not code.strip().isdecimal():
        return undecidable(f"{quote(code)} is not a status")
    return Finding(sighting.status == int(code), f"it is {sighting.status}")


def _requested(words: str | None, sighting: Sighting, *, generously: bool) -> Finding:
    """The sighting counts the requests to the address, and its elements are spellings of what they carried."""
    has_words = mentions if generously else shows
    if sighting.count and (
        words is None or any(has_words(each.text, words) for each in sighting.elements if each.text)
    ):
        return Finding(True, "the page sent one since the last action")
    if sighting.unseen:
        return undecidable(sighting.unseen)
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
        return undecidable(sighting.unseen or "it is not there")
    if isinstance(test, c.Kept):
        return read_from(test.into, sighting.elements[0])
    findings = [element_meets(test, each, generously=generously) for each in sighting.elements]
    return next((each for each in findings if each.holds), findings[-1])


def _only_says_open(element: Element) -> bool:
    return bool(element.expanded) and element.basis.get("expanded") is Basis.CONFLICT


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
        return undecidable(sighting.unseen or "no picture was taken")
    if likeness.replaces:
        return Finding(True, "this is the new picture")
    if likeness.stored_size is None:
        return undecidable("there is no stored picture of that name")
    if likeness.size != likeness.stored_size:
        sizes = "it is {} by {} pixels, and the stored picture {} by {}"
        return Finding(False, sizes.format(*likeness.size, *likeness.stored_size))
    return Finding(not likeness.differing, f"it differs in {likeness.differing:,} of its pixels")


def _count_in(counts: c.Counts, sighting: Sighting) -> Finding:
    finding = _count(counts, sighting.count)
    if sighting.placeholders:
        return undecidable("a placeholder shows in the place of real rows")
    if sighting.traces and not sighting.count:
        return undecidable(f"the page still shows {quote(sighting.traces[0])}")
    if sighting.brief and not sighting.brief_checked and counts == c.Counts("0"):
        return Finding(False, f"{quote(sighting.brief[0])} showed briefly")
    is_floor = counts.comparison in (c.Comparison.MORE, c.Comparison.AT_LEAST)
    if sighting.undrawn and not (is_floor and finding.holds):
        return undecidable(f"{sighting.count} are drawn, and the page says that there are more")
    return finding


def _not_one(sighting: Sighting) -> Finding | None:
    if sighting.count == 1:
        return None
    return undecidable(f"{sighting.count} things match equally well" if sighting.count else "it is not there")


def _count(counts: c.Counts, count: int) -> Finding:
    if not counts.number.strip().isdecimal():
        return undecidable(f"{quote(counts.number)} is not a whole number")
    return Finding(OPERATORS[counts.comparison](count, int(counts.number)), f"found {count}")


def _text_fits(text: str, wanted: str, extent: c.Extent) -> bool:
    if extent is c.Extent.WHOLE:
        return same(text, wanted)
    if extent is c.Extent.PART:
        return shows(text, wanted)
    at_edge = str.startswith if extent is c.Extent.START else str.endswith
    return at_edge(normalise(text), normalise(wanted)) and shows(text, wanted)
