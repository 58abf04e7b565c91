"""Waits until the page has finished reacting, and notes what it did. There are no fixed sleeps."""

import math
import time
from collections.abc import Collection

import anyio

from cuelog.actors.browser.page.bridge import call, call_each
from cuelog.actors.browser.page.replies import Aftermath, Pulse
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.actors.browser.session.session import Session
from cuelog.judgement.effects import is_among
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Change, PageError, Reception


class Watch:
    """What the page has done during one command."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._tab_changes = session.tab_changes
        self._restless_since: float | None = None
        self._leaving_at = 0.0
        self._calm_since: float | None = None
        self.changes: set[Change] = set()
        self.errors: list[PageError] = []
        self.timer_pending = False
        self.timer_due = math.inf
        self.lost: set[int] = set()
        self.busy = False
        self.acted = False
        self.reception: Reception | None = None
        self.missed = False
        self.unpressed = False
        self.filled: tuple[str, int] | None = None
        """The control to read back once the page has settled, and its step."""
        self.aftermath: Aftermath | None = None

    async def begin(
        self, readying: dict[str, str] | None = None, pressing: str | None = None
    ) -> tuple[float, ...] | None:
        """From here on, what happens is the action's doing. Returns what came of `readying` a control.

        `pressing` is the control that the action will click.
        """
        session = self._session
        asked = {"pressing": pressing}
        pulses = await call_each(session.frames[1:] if readying else session.frames, "begin", asked, Pulse)
        before = len(session.network.own)
        if readying:
            # Moving the focus may set off a request, so it comes last, and such a request is the action's.
            pulses.append(await call(session.page.main_frame, "begin", asked | {"readying": readying}, Pulse))
        for pulse in filter(None, pulses):
            self._take(pulse)
        session.network.begin(before if readying and readying["gesture"] == "fill" else len(session.network.own))
        session.notices.clear()
        session.checked_notices.clear()
        self._tab_changes = session.tab_changes
        self._restless_since = self._calm_since = None
        self.changes.clear()
        self.lost.clear()
        self.reception = None
        self.acted = True
        return pulses[-1].ready if readying and pulses[-1] else None

    def _take(self, pulse: Pulse) -> None:
        session = self._session
        self.changes.update(pulse.changes)
        self.errors += pulse.errors
        self.lost.update(pulse.lost)
        session.notices[pulse.document] = pulse.notices
        for method, url in pulse.background:
            session.network.note_background(method, url)
        session.network.timed.update(pulse.timed)
        for what in pulse.left:
            session.network.note_left(what)
        for url in pulse.sockets:
            session.network.note_page_socket(url)
        for url in pulse.frames:
            session.network.note_frame(url)

    async def is_settled(self, *, whole_frame: bool = True, may_be_last: bool = False) -> bool:
        """Let the page run for a moment, and say whether it has come to rest."""
        session = self._session
        before, self.aftermath = (session.network.activity, session.tab_changes), None
        # A tab that is waiting for its next document answers nothing until it has it.
        if any(each.page is session.page and not each.status for each in session.network.pending()):
            await anyio.sleep(0.005)
            self._restless_since = self._calm_since = None
            return False
        frames, asked = session.frames, dict[str, object](whole_frame=whole_frame)
        if may_be_last and len(frames) == 1 and not session.network.pending():
            asked["afterwards"] = {"most": limits.LISTED, "filled": self.filled, "scene_taken": session.scene_taken}
        pulses = await call_each(frames, "poll", asked, Pulse)
        now, alive = time.monotonic(), [pulse for pulse in pulses if pulse]
        for pulse in alive:
            self._take(pulse)
        self.missed |= any(pulse.missed for pulse in alive)
        self.unpressed = any(pulse.unpressed for pulse in alive)
        self.timer_pending = any(pulse.timer_pending for pulse in alive)
        self.timer_due = min((pulse.timer_due for pulse in alive if pulse.timer_due is not None), default=math.inf)
        receptions = {pulse.reception for pulse in alive}
        self.reception = next((each for each in (Reception.HEARD, Reception.LOST) if each in receptions), None)
        self.busy = any(pulse.busy for pulse in alive)
        if session.tab_changes != self._tab_changes:
            self.changes.add(Change.TAB)
        if any(each.document for each in session.network.own):
            self._leaving_at = 0.0
            self.changes.add(Change.NAVIGATION)
        elif any(pulse.leaving for pulse in alive):
            self._leaving_at = now
        waiting = session.network.pending() or any(pulse.reading for pulse in alive)
        if waiting or not (pulses and pulses[0]) or now - self._leaving_at < limits.QUIET_SECONDS:
            self._restless_since = self._calm_since = None
            await self._outwait_requests()
            return False
        if any(pulse.reacting for pulse in alive) or before != (session.network.activity, session.tab_changes):
            self._restless_since = self._restless_since or now
            # An animation that never ends must not hold up every step.
            if now - self._restless_since < limits.RESTLESS_SECONDS:
                self._calm_since = None
                return False
        self._calm_since = self._calm_since or now
        self.aftermath = alive[0].aftermath
        return True

    async def _outwait_requests(self) -> None:
        """Asking a page that is waiting only slows it down."""
        with anyio.move_on_after(limits.POLL_SECONDS):
            await anyio.sleep(0.001)
            while self._session.network.pending():
                await anyio.sleep(0.002)

    def calm_for(self, seconds: float) -> bool:
        return self._calm_since is not None and time.monotonic() - self._calm_since >= seconds and not self.busy

    @property
    def saw_effect(self) -> bool:
        session = self._session
        requested = any(not each.background for each in session.network.own)
        return bool(requested or self.changes or self.errors or session.dialogs or session.arriving)

    async def settle(
        self,
        deadline: Deadline,
        *,
        expects_effect: bool = False,
        whole_frame: bool = True,
        as_recorded: bool = False,
        writes: Collection[str] = (),
    ) -> None:
        """That nothing happened is a conclusion from absence: it needs the quiet window, and no timer pending.

        So is that the action did not send its recorded `writes`. An action that is known to change only the page,
        `as_recorded`, waits for a frame only if the page does.
        """
        # However long the target took to find, the page gets the step's time to answer.
        deadline = Deadline(max(deadline.seconds, limits.QUIET_SECONDS))
        while not deadline.passed and not self.missed:
            is_idle = self._calm_since is not None
            settled = await self.is_settled(
                whole_frame=is_idle or (whole_frame and not as_recorded), may_be_last=not is_idle
            )
            whole_frame = True
            awaits_dialog = self._session.answer is not None
            sent = not writes or any(is_among(each.method, each.url, writes) for each in self._session.network.own)
            if self.timer_due < deadline.left and self._session.network.may_try_again:
                continue
            if settled and sent and (not expects_effect or (self.saw_effect and not awaits_dialog)):
                return
            if settled and self.calm_for(deadline.quiet) and not self.timer_pending:
                return
        if not self.missed:
            self._session.network.stop_waiting()
