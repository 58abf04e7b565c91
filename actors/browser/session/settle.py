"""Waits until the page has finished reacting, and notes what it did. There are no fixed sleeps.

Two witnesses tell whether a page is at rest. The page's own script traces each timer, answer and change to its cause,
and sends a pulse that counts only what the last action set off. The network monitor knows which of that action's
requests are still open. One poll lets the page run for a frame or a task, and then asks both. It finds the page:

- waiting: a request is open, an answer is being read, a download has yet to begin, or the page is leaving. Only the
  step's time bounds this.
- reacting: something that the action caused happened during the poll. An animation may never end, so after
  `RESTLESS_SECONDS` this counts as rest.
- at rest: neither.

One poll at rest is enough to go on from something that was seen. A conclusion from absence needs an unbroken
run of them, which `calm_for` measures.
"""

import math
import time
from collections.abc import Collection

import anyio
from msgspec.structs import replace

from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.queries import Afterwards, BeginQuery, PollQuery
from cuelog.actors.browser.page.replies import Aftermath, Notice, Pulse
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.actors.browser.session.network.request_log import Stretch
from cuelog.actors.browser.session.session import Session
from cuelog.judgement.effects import is_among
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Change, PageError, Reception

_DOCUMENT_POLL_SECONDS = 0.005
_REQUEST_POLL_SECONDS = 0.002


class Watch:
    """What the page has done during one command."""

    def __init__(self, session: Session, scene_taken: str | None = None) -> None:
        """`scene_taken` names the last scene that went on a tape."""
        self._session = session
        self._scene_taken = scene_taken
        self._tab_changes = session.tabs.changes
        self._downloads_before = session.downloads.begun
        self._restless_since: float | None = None
        self._calm_since: float | None = None
        self._leaving_at = 0.0
        self._filled: tuple[str, int] | None = None
        self._pulses: list[Pulse] = []
        """Of the latest poll."""
        self.changes: set[Change] = set()
        self.errors: list[PageError] = []
        self.lost: set[int] = set()
        self.reverted: set[int] = set()
        self.acted = False
        self.had_log_in = False
        """The page showed a password field as the action began."""
        self.missed = False
        self._has_given_up = False
        self.aftermath: Aftermath | None = None

    @property
    def timer_pending(self) -> bool:
        return any(pulse.timer_pending for pulse in self._pulses)

    @property
    def timer_due(self) -> float:
        return min((pulse.timer_due for pulse in self._pulses if pulse.timer_due is not None), default=math.inf)

    @property
    def busy(self) -> bool:
        return any(pulse.busy for pulse in self._pulses)

    @property
    def blocked(self) -> bool:
        """The browser refused to submit a form that is not valid."""
        return any(pulse.blocked for pulse in self._pulses)

    @property
    def unpressed(self) -> bool:
        return any(pulse.unpressed for pulse in self._pulses)

    @property
    def reception(self) -> Reception | None:
        """If any frame heard the action, it was heard."""
        told = {pulse.reception for pulse in self._pulses}
        return next((each for each in (Reception.HEARD, Reception.LOST) if each in told), None)

    @property
    def saw_effect(self) -> bool:
        session = self._session
        requested = session.network.has_requested
        return bool(requested or self.changes or self.errors or session.dialogs.raised or session.downloads.arriving)

    @property
    def has_late_write(self) -> bool:
        """The action has begun a write since the page seemed at rest, as when a busy machine put off a frame."""
        return not self._has_given_up and bool(self._session.network.open_writes(background=False))

    def calm_for(self, seconds: float) -> bool:
        return self._calm_since is not None and time.monotonic() - self._calm_since >= seconds and not self.busy

    async def begin(self, query: BeginQuery, filled: tuple[str, int] | None = None) -> tuple[float, ...] | None:
        """From here on, what happens is the action's doing. Returns what came of readying a control.

        `filled` is the control to read back once the page has settled, and its step.
        """
        session, readying = self._session, query.readying
        if not self.acted:
            session.network.log.begin_with(Stretch())
        self._downloads_before = session.downloads.begun
        others = session.frames[1:] if readying else session.frames
        pulses = await calls.begin.in_each(others, replace(query, readying=None))
        before_readying = len(session.network.own)
        if readying:
            # Moving the focus may set off a request, so it comes last, and such a request is the action's.
            pulses.append(await calls.begin(session.page.main_frame, query))
        for pulse in filter(None, pulses):
            self._take(pulse)
            self.had_log_in |= pulse.has_password
        session.network.begin(before_readying if readying and readying.gesture == "fill" else len(session.network.own))
        session.leftovers.forget_notices()
        self._tab_changes = session.tabs.changes
        self._filled, self._pulses = filled, []
        self._note_unrest()
        self.changes.clear()
        self.lost.clear()
        self.reverted.clear()
        self.acted = True
        return pulses[-1].ready if readying and pulses[-1] else None

    def try_again(self) -> None:
        """A click that missed is about to be made again."""
        self.missed = False

    def _take(self, pulse: Pulse) -> None:
        self.changes.update(pulse.changes)
        self.errors += pulse.errors
        self.lost.update(pulse.lost)
        self.reverted.update(pulse.reverted)
        self._session.leftovers.note_notices(pulse.document, pulse.notices)
        self._session.network.take(pulse)
        if pulse.copied is not None:
            self._session.set_up(clipboard=pulse.copied[: limits.ANSWER_BYTES])

    def _note_unrest(self) -> None:
        self._restless_since = self._calm_since = None

    async def poll(self, *, whole_frame: bool = True, may_be_last: bool = False) -> bool:
        """Let the page run for a moment. Returns whether it has come to rest."""
        session, self.aftermath = self._session, None
        before = session.network.activity, session.tabs.changes
        # A tab that is waiting for its next document answers nothing until it has it.
        if any(each.page is session.page and not each.status for each in session.network.pending()):
            await anyio.sleep(_DOCUMENT_POLL_SECONDS)
            self._note_unrest()
            return False
        top_answered = await self._ask_frames(whole_frame=whole_frame, may_be_last=may_be_last)
        if self._is_waiting() or not top_answered:
            self._note_unrest()
            await self._outwait_requests()
            return False
        now = time.monotonic()
        if any(pulse.reacting for pulse in self._pulses) or before != (session.network.activity, session.tabs.changes):
            self._restless_since = self._restless_since or now
            if now - self._restless_since < limits.RESTLESS_SECONDS:
                self._calm_since = None
                return False
        self._calm_since = self._calm_since or now
        self.aftermath = self._pulses[0].aftermath
        return True

    async def _ask_frames(self, *, whole_frame: bool, may_be_last: bool) -> bool:
        """Takes a pulse from each. Returns whether the top one answered."""
        session, frames, afterwards = self._session, self._session.frames, None
        if may_be_last and len(frames) == 1 and not session.network.pending():
            afterwards = Afterwards(limits.LISTED, self._filled, self._scene_taken)
        answers = await calls.poll.in_each(frames, PollQuery(whole_frame, afterwards))
        self._pulses = [pulse for pulse in answers if pulse]
        for pulse in self._pulses:
            self._take(pulse)
            self.missed |= pulse.missed
            if pulse.leaving:
                self._leaving_at = time.monotonic()
        if session.tabs.changes != self._tab_changes:
            self.changes.add(Change.TAB)
        if any(each.document for each in session.network.own):
            self._leaving_at = 0.0
            self.changes.add(Change.NAVIGATION)
        return bool(answers and answers[0])

    def _is_waiting(self) -> bool:
        is_leaving = time.monotonic() - self._leaving_at < limits.QUIET_SECONDS
        network = self._session.network
        return (
            is_leaving
            or bool(network.pending())
            or network.echo.is_awaited
            or self._awaits_download()
            or any(pulse.reading or network.has_unheard(pulse.with_worker) for pulse in self._pulses)
        )

    def _awaits_download(self) -> bool:
        begun = self._session.downloads.begun - self._downloads_before
        return self.acted and begun < sum(pulse.downloads for pulse in self._pulses)

    async def _outwait_requests(self) -> None:
        """Asking a page that is waiting only slows it down."""
        with anyio.move_on_after(limits.POLL_SECONDS):
            await anyio.sleep(_REQUEST_POLL_SECONDS / 2)
            while self._session.network.pending():
                await anyio.sleep(_REQUEST_POLL_SECONDS)

    async def settle(
        self,
        seconds: float,
        *,
        expects_effect: bool = False,
        whole_frame: bool = True,
        as_recorded: bool = False,
        writes: Collection[str] = (),
    ) -> None:
        """Poll until the page is at rest, and has done what is expected of it: any effect, and the recorded `writes`.

        That it has not is a conclusion from absence. Without `whole_frame`, the first poll waits for a frame to be
        drawn only if the page does. So do the early polls, `as_recorded`, of an action known to change only the page.
        """
        # However long the target took to find, the page gets the step's time to answer.
        deadline, network = Deadline(max(seconds, limits.QUIET_SECONDS)), self._session.network
        hurry = Deadline(limits.POLL_SECONDS if as_recorded else 0)
        while not deadline.passed and not self.missed:
            is_idle = self._calm_since is not None
            at_rest = await self.poll(whole_frame=is_idle or (whole_frame and hurry.passed), may_be_last=not is_idle)
            whole_frame = True
            if not at_rest or (self.timer_due < deadline.left and network.may_try_again):
                continue
            if self._has_done(expects_effect, writes) or (self.calm_for(deadline.quiet) and not self.timer_pending):
                return
        if not self.missed:
            self._has_given_up = True
            network.stop_waiting()

    async def shown_errors(self) -> list[Notice]:
        """A message is noticed only as a frame is drawn, and an action from a recipe may settle before one is."""
        await self.poll()
        return [each for each in self._session.leftovers.notices if each.is_error and not each.replaced]

    def _has_done(self, expects_effect: bool, writes: Collection[str]) -> bool:
        has_sent = not writes or any(is_among(each.method, each.url, writes) for each in self._session.network.own)
        return has_sent and (not expects_effect or (self.saw_effect and not self._session.dialogs.is_awaited))
