"""Looks at the page for a check. It polls `holds` only to know when to stop: the verdict is the Verifier's."""

import time

import anyio
from msgspec.structs import replace

from cuelog.actors.browser.commands.checks.pixels import is_blank
from cuelog.actors.browser.commands.checks.sighting import Sighter
from cuelog.actors.browser.commands.checks.undrawn_rows import Doubt, UndrawnRows
from cuelog.actors.browser.locate.finder import Finder, Found
from cuelog.actors.browser.locate.resolver import Resolver, Wanted
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.session.network.exchange import Exchange
from cuelog.actors.browser.session.task import Task
from cuelog.judgement.checks import accepts_several, from_absence, holds, needs_settling
from cuelog.judgement.heals import is_healable
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Excerpt, Sighting
from cuelog.schemas.facts.pictures import Pictures
from cuelog.schemas.steps import conditions as c
from cuelog.schemas.steps.commands import Expect, Read
from cuelog.schemas.steps.targets import Target
from cuelog.schemas.steps.traits import Aim


class Checker:
    def __init__(self, task: Task, resolver: Resolver | None, check: Expect | Read) -> None:
        """`check` holds the real secrets, to find things by."""
        self._task = task
        self._session, self._watch, self._sanitizer = task.session, task.watch, task.sanitizer
        self._started, self._deadline, self._debt = task.started, task.deadline, task.started.debt
        self._finder = Finder(task.session, task.sanitizer.carried)
        self._resolver = resolver
        self._check = check
        self._redacted = task.sanitizer.redact(check)
        """To compare with the redacted page."""
        self._sighter = Sighter(task, resolver, check)
        self._rows = UndrawnRows(task, self._sighter, self._redacted)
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
            found, sighting = await self._sighter.sight()
            is_absent = not (found.spots or found.ambiguous_scope)
            if self._resolver and self._started.optional and is_absent and self._is_final(late=late):
                await self._resolver.skip_if_absent(found, late=late)
            steady = (at_rest and not self._watch.busy) or (late and not await self._awaits_answer())
            if self._holds(found, sighting, steady=steady, late=late):
                if self._has_held_long_enough(late=late) and (last := await self._confirmed(found, sighting)):
                    return last
            elif (
                self._resolver
                and not late
                and self._is_final(late=late)
                and await self._rows.seek(self._resolver.seeker, found)
            ):
                self._has_failed = False  # What scrolling brings into view has not come true just now.
            elif await self._gives_up(self._check, found, late):
                return await self._with_nearest(self._check, found, sighting)
            else:
                self._holding_since = None
            if not is_eager:
                await anyio.sleep(limits.POLL_SECONDS)
            is_eager = False

    async def _confirmed(self, found: Found, sighting: Sighting) -> Sighting | None:
        """The slower looks, for a check that has held. None if they gainsay it while there is time left."""
        if await is_blank(self._check, found):
            return replace(sighting, blank=True) if self._deadline.passed else None
        if (unseen := await self._rows.doubt(found)) is None:
            return await self._conclude(found, sighting)
        if self._deadline.passed or unseen is not Doubt.CONTRADICTED:
            return replace(sighting, loaded=False, unseen=unseen.value)
        self._holding_since = None
        return None

    async def pictures(self, sighting: Sighting) -> Pictures | None:
        camera = self._sighter.camera
        return await camera.pictures(sighting.likeness) if camera else None

    async def glance(self) -> Sighting:
        """One look, with no waiting."""
        return (await self._sighter.sight())[1]

    def _is_final(self, *, late: bool) -> bool:
        return late or self._watch.calm_for(self._deadline.quiet)

    async def _awaits_answer(self) -> bool:
        """A request that the page makes on its own is known as such only from the next poll."""
        if pending := self._session.network.pending():
            await self._watch.poll()
        return any(not each.background for each in pending)

    def _holds(self, found: Found, sighting: Sighting, *, steady: bool, late: bool) -> bool:
        if found.blind:
            return False
        finding = holds(self._redacted, sighting)
        self._has_failed |= not finding.holds and (finding.decidable or sighting.loaded)
        if isinstance(self._check, Expect) and isinstance(self._check.condition, c.Requested):
            steady = steady and (late or not self._watch.timer_pending)  # A debounce may yet send it.
        return (
            finding.holds
            and (self._is_final(late=late) or not found.doubtful)
            and (steady or not needs_settling(self._check))
        )

    def _has_held_long_enough(self, *, late: bool) -> bool:
        self._holding_since = self._holding_since or time.monotonic()
        window = self._deadline.quiet if from_absence(self._check) else 0.0
        return time.monotonic() - self._holding_since >= window and (late or not self._open_writes())

    def _open_writes(self) -> list[Exchange]:
        """What the page says counts for nothing until these have been answered."""
        return self._session.network.open_writes(background=bool(self._debt and self._debt.silence))

    async def _conclude(self, found: Found, sighting: Sighting) -> Sighting:
        self.overdue = self._open_writes() if self._deadline.passed else []
        self._session.leftovers.note_checked(self._sighter.notices)
        if sighting.console_errors:
            self._session.console.note_checked()
        if self._resolver:
            await self._resolver.take_fingerprint()
        return await self._with_evidence(self._check, found, replace(sighting, steady=True), arose=self._has_failed)

    async def _with_evidence(self, check: Expect | Read, found: Found, sighting: Sighting, *, arose: bool) -> Sighting:
        """What tells whether the check is about a debt, or has found only what an earlier action left."""
        # A debt may also begin now, with a write that was sent late.
        is_refused = any(each.writes and each.fact().refused for each in self._session.network.own)
        unprompted = self._session.leftovers.unprompted
        if not (self._debt or is_refused or unprompted):
            return sighting
        excerpts = [Excerpt(notice.text, new=True) for notice in self._sighter.notices if not found.spots]
        for spot in found.spots[: limits.LISTED]:
            excerpts += await calls.excerpts(spot.frame, [spot.candidate.ref]) or ()
        vanished: tuple[str, ...] = ()
        if from_absence(check) and check.target and (words := check.target.containing or check.target.name):
            lines = await calls.vanished(self._session.page.main_frame, self._sanitizer.redact(words))
            vanished = await self._sanitizer.lines(lines or ())
        sighting = replace(
            sighting,
            arose=arose,
            unprompted=unprompted and not arose,
            excerpts=tuple(excerpts),
            vanished=vanished,
        )
        return self._sanitizer.redact(sighting)

    async def _gives_up(self, check: Expect | Read, found: Found, late: bool) -> bool:
        resolver = self._resolver
        if resolver is None or found.spots or not is_healable(check):
            return late
        if not late and await resolver.clear_the_way(None):
            return False
        return await resolver.gives_up(None, late=late)

    async def _with_nearest(self, check: Expect | Read, found: Found, sighting: Sighting) -> Sighting:
        rivals = found.ambiguous_scope or (() if accepts_several(check) else found.spots)
        is_missing = not found.spots and (found.missing_scope or not from_absence(check))
        is_astray = len(rivals) > 1 or is_missing
        if self._resolver and is_astray and (advice := await self._resolver.advise(found, self._holds_of)):
            return replace(sighting, advice=advice)
        match check, found.spots:
            case Expect(c.Shows((words,)), negated=False), (spot,) if self._resolver:
                return replace(sighting, advice=await self._resolver.advise_on_text(words, spot))
        if len(rivals) > 1 or (found.spots and accepts_several(check) and from_absence(check)):
            return replace(sighting, nearest=await self._finder.describe(rivals or found.spots))
        if check.target and is_missing:
            return replace(
                sighting, nearest=await self._finder.nearest(found.missing_scope or check.target, found.scope)
            )
        return sighting

    async def _holds_of(self, target: Target) -> bool:
        """One look at the check with another target, which does not become the task's own."""
        task, check = self._task, replace(self._check, target=target)
        aim, own = aim_of_check(check) if isinstance(check, Expect) else Aim.CONTENT, task.target
        try:
            _, sighting = await Sighter(task, Resolver(task, Wanted(target, target, aim)), check).sight()
        finally:
            task.target = own
        return holds(self._sanitizer.redact(check), sighting).holds


def aim_of_check(check: Expect) -> Aim:
    if accepts_several(check):
        is_none_at_all = check.condition == c.Counts("0") and bool(check.target and check.target.name)
        is_count = isinstance(check.condition, c.Counts) and not is_none_at_all
        return Aim.MISS if from_absence(check) and not is_count else Aim.SEE
    if isinstance(check.condition, c.Offers):
        return Aim.CHOOSE
    return Aim.STATE if isinstance(check.condition, c.InState | c.HasAttribute | c.LeadsTo) else Aim.CONTENT
