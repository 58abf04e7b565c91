"""Looks at the page for a check. It polls `holds` only to know when to stop: the verdict is the Verifier's."""

import re
import time
from http import HTTPStatus

import anyio
from msgspec.structs import replace

from cuelog.actors.browser.locate.finder import Finder, Found
from cuelog.actors.browser.locate.resolver import Resolver
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.bridge import Blocked
from cuelog.actors.browser.page.replies import Notice
from cuelog.actors.browser.session.network.exchange import Exchange
from cuelog.actors.browser.session.task import Task
from cuelog.judgement.checks import accepts_several, from_absence, holds, needs_settling
from cuelog.judgement.heals import is_healable
from cuelog.judgement.text import shows
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Element, Excerpt, Obstacle, Sighting
from cuelog.schemas.steps import conditions as c
from cuelog.schemas.steps.commands import Expect, Read
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.steps.traits import Aim

_MESSAGE_ROLES = (None, Role.TEXT, Role.ALERT, Role.STATUS)
_INVALID_INPUT = (HTTPStatus.BAD_REQUEST, HTTPStatus.CONFLICT, HTTPStatus.UNPROCESSABLE_ENTITY)
_PROGRESS = re.compile(r"…|\.\.\.|^\w+ing\b")


class Checker:
    def __init__(self, task: Task, resolver: Resolver | None, check: Expect | Read) -> None:
        """`check` holds the real secrets, to find things by."""
        self._session, self._watch, self._sanitizer = task.session, task.watch, task.sanitizer
        self._started, self._deadline, self._debt = task.started, task.deadline, task.started.debt
        self._finder = Finder(task.session, task.sanitizer.carried)
        self._resolver = resolver
        self._check = check
        self._redacted = task.sanitizer.redact(check)
        """To compare with the redacted page."""
        self._holding_since: float | None = None
        self._has_failed = False
        self.overdue: list[Exchange] = []
        """The writes that were still unanswered when the check's time ran out."""

    async def run(self) -> Sighting:
        # A check that something is there can look at once; any other lets the page run first.
        is_eager = not needs_settling(self._check)
        while True:
            at_rest = is_eager or await self._watch.poll()
            late = self._deadline.passed
            await self._sanitizer.collect_downloads()
            found, sighting = await self._sight(self._check, self._redacted)
            if self._holds(found, sighting, at_rest=at_rest, late=late):
                if self._has_held_long_enough(late=late):
                    return await self._conclude(found, sighting)
            elif await self._gives_up(self._check, found, late):
                return await self._with_nearest(self._check, found, sighting)
            else:
                self._holding_since = None
            if not is_eager:
                await anyio.sleep(limits.POLL_SECONDS)
            is_eager = False

    async def glance(self) -> Sighting:
        """One look, with no waiting."""
        return (await self._sight(self._check, self._redacted))[1]

    def _holds(self, found: Found, sighting: Sighting, *, at_rest: bool, late: bool) -> bool:
        is_final = late or self._watch.calm_for(self._deadline.quiet)
        if self._started.optional and is_final and not (found.spots or found.ambiguous_scope or found.blind):
            raise Blocked(Obstacle.NOT_FOUND, f"Could not find {self._check.target}.")
        if found.blind:
            return False
        finding = holds(self._redacted, sighting)
        self._has_failed |= not finding.holds and (finding.decidable or sighting.loaded)
        steady = (at_rest and not self._watch.busy) or (late and not self._session.network.pending())
        return finding.holds and (is_final or not found.doubtful) and (steady or not needs_settling(self._check))

    def _has_held_long_enough(self, *, late: bool) -> bool:
        self._holding_since = self._holding_since or time.monotonic()
        window = self._deadline.quiet if from_absence(self._check) else 0.0
        return time.monotonic() - self._holding_since >= window and (late or not self._open_writes())

    def _open_writes(self) -> list[Exchange]:
        """What the page says counts for nothing until these have been answered."""
        return self._session.network.open_writes(background=bool(self._debt and self._debt.silence))

    async def _conclude(self, found: Found, sighting: Sighting) -> Sighting:
        self.overdue = self._open_writes() if self._deadline.passed else []
        self._session.leftovers.note_checked(self._notices(self._check.target))
        if sighting.console_errors:
            self._session.console.note_checked()
        if self._resolver:
            await self._resolver.take_fingerprint()
        return await self._with_evidence(self._check, found, replace(sighting, steady=True), arose=self._has_failed)

    async def _with_evidence(self, check: Expect | Read, found: Found, sighting: Sighting, *, arose: bool) -> Sighting:
        """What a debt may be settled by. One may also begin now, with a write that was sent late."""
        if not (self._debt or any(each.writes and each.fact().refused for each in self._session.network.own)):
            return sighting
        excerpts = [Excerpt(notice.text, new=True) for notice in self._notices(check.target) if not found.spots]
        for spot in found.spots[: limits.LISTED]:
            excerpts += await calls.excerpts(spot.frame, [spot.candidate.ref]) or ()
        vanished: list[str] = []
        if from_absence(check) and check.target and (words := check.target.containing or check.target.name):
            vanished = await calls.vanished(self._session.page.main_frame, self._sanitizer.redact(words)) or []
        sighting = replace(sighting, arose=arose, excerpts=tuple(excerpts), vanished=tuple(vanished))
        return self._sanitizer.redact(sighting)

    async def _gives_up(self, check: Expect | Read, found: Found, late: bool) -> bool:
        resolver = self._resolver
        if resolver is None or found.spots or not is_healable(check):
            return late
        if not late and await resolver.clear_the_way(None):
            return False
        return await resolver.gives_up(None, late=late)

    async def _sight(self, check: Expect | Read, redacted: Expect | Read) -> tuple[Found, Sighting]:
        session = self._session
        condition = check.condition if isinstance(check, Expect) else None
        found, sighting = Found(), Sighting()
        if check.target:
            found, sighting = await self._sight_target(check, check.target)
            if not holds(redacted, self._sanitizer.redact(sighting)).holds and not from_absence(check):
                sighting = self._from_notice(redacted, sighting)
        elif isinstance(condition, c.Downloaded):
            downloads = (
                replace(download, text=data.decode(errors="replace")) for download, data in session.downloads.kept
            )
            sighting = Sighting(downloads=tuple(downloads))
        elif isinstance(condition, c.Status):
            document = session.network.documents.get(session.page)
            sighting = Sighting(status=document.status if document else None)
        elif isinstance(condition, c.ConsoleErrors):
            sighting = Sighting(console_errors=tuple(session.console.unchecked))
        elif isinstance(condition, c.Url):
            sighting = Sighting(url=session.page.url)
        elif (title := await calls.title(session.page.main_frame, None)) is not None:
            sighting = Sighting(title=title)
        else:
            found = Found(blind=True)
        if from_absence(check):
            sighting = replace(sighting, loaded=not found.blind and await self._loaded())
        return found, self._sanitizer.redact(sighting)

    async def _sight_target(self, check: Expect | Read, target: Target) -> tuple[Found, Sighting]:
        assert self._resolver
        found = await self._resolver.look()
        if found.missing_scope:
            return found, Sighting(len(found.ambiguous_scope), missing_scope=str(found.missing_scope))
        if accepts_several(check):
            brief = tuple(notice.text for notice in self._notices(target)) if not found.spots else ()
            checked = all(text in self._session.leftovers.checked_notices or _PROGRESS.search(text) for text in brief)
            return found, Sighting(
                len(found.spots), brief=brief[: limits.LISTED], brief_checked=bool(brief) and checked
            )
        if len(found.spots) != 1:
            return found, Sighting(len(found.spots))
        if (inspection := await found.spots[0].inspect(found.spots[0].candidate.inspection)) is None:
            return Found(blind=True), Sighting()
        condition = check.condition if isinstance(check, Expect) else None
        expected = condition.value if isinstance(condition, c.HasValue) else None
        return found, Sighting(1, (self._sanitizer.concealed(found.spots[0].candidate.ref, inspection, expected),))

    def _notices(self, target: Target | None) -> list[Notice]:
        """The messages since the last action that the target could mean."""
        if (
            target is None
            or target.role not in _MESSAGE_ROLES
            or target.scope
            or target.ordinal
            or target.css
            or target.test_id
        ):
            return []
        wanted = target.name or target.containing
        return [
            notice
            for notice in self._session.leftovers.notices
            if (shows(notice.text, wanted) if wanted else notice.role in (target.role, Role.ALERT))
        ]

    def _from_notice(self, check: Expect | Read, sighting: Sighting) -> Sighting:
        """A toast that has gone can still be read."""
        is_about_words = isinstance(check, Read) or isinstance(check.condition, c.Shows | c.Matches)
        if (
            not is_about_words
            or sighting.missing_scope
            or sighting.count > 1
            or any(element.content for element in sighting.elements)
        ):
            return sighting
        notices = self._notices(check.target)
        return Sighting(1, (Element(notices[-1].role, text=notices[-1].text),)) if notices else sighting

    async def _loaded(self) -> bool:
        """An error page, a blank one, or one whose data failed to come shows nothing, and proves nothing by it."""
        page, network = self._session.page, self._session.network
        document = network.documents.get(page)
        if document and not document.fact().succeeded and not await self._is_form_sent_back(document):
            return False
        # A read that was tried again counts by its last answer.
        reads = {each.route: each for each in network.own if not (each.writes or each.foreign or each.background)}
        if any(
            each.kind in ("fetch", "xhr") and (each.fact().server_error or each.errors_only) for each in reads.values()
        ):
            return False
        return not page.url.startswith("chrome-error:") and bool(await calls.loaded(page.main_frame, None))

    async def _is_form_sent_back(self, document: Exchange) -> bool:
        """A form that comes back to be corrected is a whole page, whatever its status."""
        if not document.writes or not document.fact().refused:
            return False
        offered = await calls.offers(self._session.page.main_frame, (Role.PASSWORD,))
        return bool(offered) or document.status in _INVALID_INPUT

    async def _with_nearest(self, check: Expect | Read, found: Found, sighting: Sighting) -> Sighting:
        rivals = found.ambiguous_scope or (() if accepts_several(check) else found.spots)
        if len(rivals) > 1:
            return replace(sighting, nearest=await self._finder.describe(rivals))
        if check.target and not found.spots and (found.missing_scope or not from_absence(check)):
            return replace(
                sighting, nearest=await self._finder.nearest(found.missing_scope or check.target, found.scope)
            )
        return sighting


def aim_of_check(check: Expect) -> Aim:
    if accepts_several(check):
        return Aim.MISS if from_absence(check) and not isinstance(check.condition, c.Counts) else Aim.SEE
    return Aim.STATE if isinstance(check.condition, c.InState) else Aim.CONTENT
