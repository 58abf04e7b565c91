"""The frame around every action: announce it, guard it, do it, let the page settle, and read the control back."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Literal, NamedTuple

from playwright.async_api import Error, Page, TimeoutError as PlaywrightTimeout

from cuelog.actors.browser.commands import navigation, pointer
from cuelog.actors.browser.locate.finder import Control, Finder, Spot
from cuelog.actors.browser.locate.resolver import Resolver, Wanted
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.bridge import Blocked
from cuelog.actors.browser.page.queries import BeginQuery, Readying
from cuelog.actors.browser.session.task import Task
from cuelog.actors.browser.session.write_guard import guarded
from cuelog.schemas.addresses import origin_of
from cuelog.schemas.events import ActionStarted
from cuelog.schemas.facts.fingerprints import Way
from cuelog.schemas.facts.observations import Element, Obstacle
from cuelog.schemas.recipes import Effect, Result
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.steps.traits import Aim

_CONFIDENCE = {Way.NAME: 1.0, Way.SELECTOR: 1.0, Way.ROLE: 0.9, Way.FINGERPRINT: 0.9, Way.PART: 0.7}

Work = Callable[[], Awaitable[object]]


class Shortcut(NamedTuple):
    """A way to act with one message, if the page can ready the control for it."""

    gesture: Literal["click", "fill"]
    do: Callable[..., Awaitable[object]]


class Move(NamedTuple):
    """One thing to do to the page, and how to wait for what comes of it."""

    do: Work
    control: Control | None = None
    shortcut: Shortcut | None = None
    answer: c.DialogAnswer | None = None
    expects_effect: bool = False
    whole_frame: bool = True
    clicks: bool = False
    """The control must hear the pointer go down."""
    is_read_back: bool = False


class Operator:
    def __init__(self, task: Task, resolver: Resolver | None) -> None:
        self.task = task
        self.finder = Finder(task.session, task.sanitizer.carried)
        self._session, self._watch, self._resolver = task.session, task.watch, resolver
        self._has_missed = False

    async def wait_for(self, target: Target, aim: Aim) -> Control:
        """For a target other than the command's own, which has no recipe."""
        return await Resolver(self.task, Wanted(target, target, aim)).wait()

    @property
    def plain_click(self) -> Shortcut:
        return Shortcut("click", self._session.page.mouse.click)

    async def click(self, control: Control, gesture: c.Gesture = c.Gesture.CLICK) -> None:
        task = self.task
        await pointer.click(control, gesture, task.started.attempt, task.deadline, is_clear=not self._has_missed)

    async def make(self, move: Move) -> None:
        session, started = self._session, self.task.started
        await self._announce(move.control)
        effect = started.recipe.effect if started.recipe else None
        known = effect.writes + effect.also if effect and started.on_trial else None
        async with guarded(session, known, started.barred, confined=started.confined) as kept_from:
            session.dialogs.expect(move.answer, may_leave=isinstance(started.command, c.PageAction))
            session.leftovers.begin_action()
            await self.task.announcer.fence()
            blocked = await self._try_each_way(move, effect)
        # A redirect is not routed, so where one has led is seen only now.
        if started.confined and session.url and origin_of(session.url) not in (*session.request.origins, None):
            kept_from.append(session.url)
        if kept_from:
            raise Blocked(Obstacle.FORBIDDEN, f"It leads to {origin_of(kept_from[0])}, outside the scenario's origins.")
        if blocked := blocked or self._mishap(move):
            raise blocked

    async def _announce(self, control: Control | None) -> None:
        task, way = self.task, self._resolver.found.way if self._resolver else None
        element = task.sanitizer.concealed(control.spot.candidate.ref, control.inspection) if control else None
        confidence = task.started.confidence * (_CONFIDENCE[way] if way else 1)
        await task.announce(ActionStarted(element, way, round(confidence, 2)))

    async def _try_each_way(self, move: Move, effect: Effect | None) -> Blocked | None:
        """The shortcut comes first. Only if its click missed, and so was kept from the page, is the long way taken."""
        started, watch, page = self.task.started, self._watch, self._session.page
        owed = effect.writes if effect and started.command.traits.owes_writes else ()
        as_recorded = bool(effect and effect.change is Result.PAGE and not started.healing)
        blocked = None
        for work in (*await self._begin(move), move.do):
            watch.try_again()
            await self.task.announcer.fence()
            blocked = await _attempted(page, work)
            if not (blocked and blocked.problem.obstacle in (Obstacle.UNREACHABLE, Obstacle.DISTRUSTED)):
                await watch.settle(
                    started.seconds,
                    expects_effect=move.expects_effect and not blocked,
                    whole_frame=move.whole_frame,
                    as_recorded=as_recorded,
                    writes=() if blocked else owed,
                )
            if not watch.missed:
                break
            self._has_missed = True
        return blocked

    async def _begin(self, move: Move) -> list[Work]:
        """Returns the shortcut, if the page has readied the control for it."""
        if move.control is None:
            await self._watch.begin(BeginQuery(None))
            return []
        started, spot = self.task.started, move.control.spot
        ref = spot.candidate.ref
        shortcut = move.shortcut if spot.frame.parent_frame is None and started.attempt == 1 else None
        query = BeginQuery(ref if move.clicks else None, Readying(shortcut.gesture, ref) if shortcut else None)
        ready = await self._watch.begin(query, (ref, started.step) if move.is_read_back else None)
        return [partial(shortcut.do, *ready)] if shortcut and ready is not None else []

    def _mishap(self, move: Move) -> Blocked | None:
        """What went wrong with a move that seemed to go well."""
        session, watch = self._session, self._watch
        if move.clicks and watch.unpressed and watch.saw_effect and len(session.frames) > 1:
            return Blocked(Obstacle.COVERED, "A frame came over the control, and took the click.")
        for exchange in session.network.own:
            if exchange.page is session.page and not exchange.status and not exchange.fact().cancelled:
                return navigation.unreachable(exchange.url, exchange.failure or "no answer in time")
        return None

    async def read_back(
        self, target: Target, aim: Aim, control: Control, expected: str | None = None, secret: str | None = None
    ) -> Element | None:
        """The control as it now stands. None if it has gone."""
        told = self._watch.aftermath.control if self._watch.aftermath else None
        spot, inspection = control.spot, await control.spot.inspect(told)
        if inspection is None and (successor := await self._find_again(target, aim)):
            spot, inspection = successor, await successor.inspect()
            if secret:
                self._session.secrets.note_field(spot.candidate.ref, secret)
        if inspection is None:
            return None
        self._session.leftovers.note_filled()
        if not told:
            await calls.remember_filled(spot.frame, (spot.candidate.ref, self.task.started.step))
        return self.task.sanitizer.concealed(spot.candidate.ref, inspection, expected)

    async def read_back_at_rest(
        self, target: Target, aim: Aim, control: Control, has_taken: Callable[[Element], bool]
    ) -> Element | None:
        """For a state that may show only once a knob or a panel has finished sliding."""
        element = await self.read_back(target, aim, control)
        if element is None or has_taken(element):
            return element
        await calls.animations_end(control.spot.frame, None)
        await self._watch.poll()
        return await self.read_back(target, aim, control)

    async def _find_again(self, target: Target, aim: Aim) -> Spot | None:
        """The page may have drawn the control anew. By an ordinal, its neighbour would be found instead."""
        if _has_ordinal(target) or any(each.document for each in self._session.network.own):
            return None
        if self._resolver and self.task.started.recipe and target.role is not Role.PAGE:
            found = await self._resolver.look()
        else:
            found = await self.finder.find(target, aim)
        return found.spots[0] if len(found.spots) == 1 and not found.doubtful else None


async def _attempted(page: Page, do: Work) -> Blocked | None:
    try:
        await do()
    except Blocked as error:
        return error
    except Error as error:
        return None if page.is_closed() else _blocked_by(error)  # A click may close its own tab.
    return None


def _has_ordinal(target: Target) -> bool:
    return bool(target.ordinal or (target.scope and _has_ordinal(target.scope.target)))


def _blocked_by(error: Error) -> Blocked:
    said = error.message.splitlines()[0].partition(": ")[2].removeprefix("Error: ")
    if "not attached" in error.message or "context was destroyed" in error.message:
        return Blocked(Obstacle.REPLACED, "The control left the page just as it was about to be used.")
    if isinstance(error, PlaywrightTimeout):
        covered = "intercepts pointer events" in error.message
        return Blocked(
            Obstacle.COVERED, "Something came over the control." if covered else "The control did not respond."
        )
    return Blocked(Obstacle.IMPOSSIBLE, f"The browser refused: {said}.")
