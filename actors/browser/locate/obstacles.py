"""Clears the way to a target: by the aids of its recipe, and by putting away a picker that a field left open."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from playwright.async_api import Error

from cuelog.actors.browser.locate.finder import Spot
from cuelog.actors.browser.page.bridge import Blocked, call
from cuelog.actors.browser.page.replies import Candidate
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.session.settle import Watch
from cuelog.actors.browser.session.write_guard import guarded
from cuelog.judgement.heals import dismisses, opens
from cuelog.judgement.likeness import alike
from cuelog.schemas.events import ActionStarted
from cuelog.schemas.facts.fingerprints import Lead, Survey
from cuelog.schemas.facts.observations import SOCKET_FRAME, Element
from cuelog.schemas.recipes import Aid
from cuelog.schemas.steps.targets import Role
from cuelog.schemas.steps.traits import Aim

Announce = Callable[[ActionStarted], Awaitable[None]]
"""Puts the intent on the record. It raises if the action may no longer be done."""

_CLICKING = (Aim.CLICK, Aim.TOGGLE, Aim.CHOOSE, Aim.SET)


class Clearer:
    def __init__(self, session: Session, aids: tuple[Aid, ...], announce: Announce) -> None:
        self._session = session
        self._aids = list(aids)
        self._announce = announce
        self._picker_tries = 0

    @property
    def has_aids(self) -> bool:
        return bool(self._aids)

    @property
    def menu(self) -> Spot | None:
        """What the last opener brought up."""
        frame, reference = next(reversed(self._session.opened.values()), (None, None))
        return Spot(frame, Candidate(reference, Role.MENU)) if frame and reference else None

    async def aid(self, survey: Survey, spot_of: Callable[[Lead], Spot], deadline: Deadline) -> bool:
        """Each is done at most once. Returns whether one was."""
        openers = [*(lead.opener for lead in survey.leads if lead.opener), *survey.openers]
        for aid in self._aids:
            if survey.overlay and dismisses(aid, survey.overlay):
                named = (
                    each
                    for each in survey.overlay.controls
                    if aid.control and alike(aid.control.name, each.control.name)
                )
                lead = next(named, None)
            elif survey.overlay or not (lead := self._opener(aid, openers)):
                continue
            self._aids.remove(aid)
            spot = lead and spot_of(lead)
            element = Element(lead.control.role, lead.control.name) if lead else None
            async with guarded(self._session, [SOCKET_FRAME]):
                await self._aside(element, partial(self._click, spot, deadline) if spot else self._escape, deadline)
            if spot and aid.overlay is None:
                self._session.opened[spot.candidate.ref] = spot.frame, await call(spot.frame, "revealed", None, str)
            return True
        return False

    def _opener(self, aid: Aid, openers: list[Lead]) -> Lead | None:
        fitting = {each.ref: each for each in openers if opens(aid, each) and each.ref not in self._session.opened}
        return next(iter(fitting.values())) if len(fitting) == 1 else None

    async def put_picker_away(self, spot: Spot, aim: Aim, deadline: Deadline) -> bool:
        """Leaving the field keeps what was typed, so Escape comes last. Returns whether anything was done."""
        if not self._session.just_filled or aim not in _CLICKING or self._picker_tries >= 2 or spot.candidate.clear:
            return False
        if not self._picker_tries and not await call(spot.frame, "underPicker", spot.candidate.ref, bool):
            return False
        if self._picker_tries and not await call(spot.frame, "cover", spot.candidate.ref, str):
            return False
        self._picker_tries += 1
        leave = partial(call, spot.frame, "leaveField", None, bool)
        await self._aside(None, leave if self._picker_tries == 1 else self._escape, deadline)
        await call(spot.frame, "animationsEnd", None, bool)
        return True

    async def _aside(self, element: Element | None, do: Callable[[], Awaitable[object]], deadline: Deadline) -> None:
        """With a watch of its own: what this changes is no effect of the command."""
        await self._announce(ActionStarted(element, aid=True))
        watch = Watch(self._session)
        await watch.begin()
        with suppress(Error, Blocked):  # The target will be found to be out of reach still.
            await do()
        await watch.settle(deadline)

    async def _click(self, spot: Spot, deadline: Deadline) -> None:
        await (await spot.handle(as_seen=True)).click(no_wait_after=True, timeout=deadline.milliseconds)

    async def _escape(self) -> None:
        await self._session.page.keyboard.press("Escape")
