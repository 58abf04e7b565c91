"""Brings a page back as a fork's prefix left it: load the last checkpoint, and perform the later commands again."""

import math
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, cast

import anyio
from msgspec.structs import replace

from cuelog.actors.browser.capture import summaries
from cuelog.actors.browser.commands import execute
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.actors.browser.session.mute import mute
from cuelog.actors.browser.session.network.shared_workers import SharedWorkers
from cuelog.actors.browser.session.sanitizer import Sanitizer
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.session.settle import Watch
from cuelog.actors.browser.tape.format import Checkpoint, Cookies, Tape, View
from cuelog.actors.browser.tape.key import StateKey
from cuelog.actors.browser.tape.player import TapePlayer
from cuelog.actors.browser.tape.recorder import TapeRecorder
from cuelog.events.records.secret_changes import first_changed
from cuelog.events.state.run import Attempt, RunState
from cuelog.events.store.history import states
from cuelog.events.store.record import Record
from cuelog.judgement.address_lists import is_listed
from cuelog.judgement.checks import holds, needs_settling
from cuelog.schemas import limits
from cuelog.schemas.errors import DamagedRecord
from cuelog.schemas.events import ActionStarted, Restored, StepPerformed, StepStarted
from cuelog.schemas.facts.observations import SOCKET_FRAME, Reception
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps.commands import Check, Click, Expect, Move, Navigate, Open, Press
from cuelog.schemas.terms import Source

_FILL_STORAGES = """(storages) => [localStorage, sessionStorage].forEach((storage, index) => {
  for (const [key, value] of storages[index]) storage.setItem(key, value);
})"""
_UNROUTABLE = "A worker of the page sends {}, which cannot be answered from the record."
_BACK = Navigate(Move.BACK)


def attempts_to_redo(prefix: Sequence[Record], state: RunState) -> list[Attempt]:
    """From the last checkpoint on. Each `Go back`, done since or still to do, needs one more page of history."""
    attempts = [
        after.attempt for record, after in states(prefix) if isinstance(record.event, StepPerformed) and after.attempt
    ]
    pages_needed = 1 + sum(step.instructions.count(_BACK) for step in state.plan.steps[max(state.step - 1, 0) :])
    for index in reversed(range(len(attempts))):
        performed = attempts[index].performed
        pages_needed += (attempts[index].started.command == _BACK) - bool(performed and performed.checkpoint)
        if not pages_needed:
            return attempts[index:]
    return attempts


async def restore(
    session: Session,
    recorder: TapeRecorder,
    workers: SharedWorkers,
    key: StateKey,
    prefix: Sequence[Record],
    state: RunState,
    *,
    taking_over: bool = False,
    witness: StepStarted | None = None,
) -> tuple[Restored, bool]:
    """Also whether `witness`, a check, shows that the application has changed since the record."""
    attempts = attempts_to_redo(prefix, state)
    if objection := _objection(attempts, prefix, key.digests(session.secrets)):
        return Sanitizer(session).brief(Restored(differences=(objection,)), limits.TEXT_CHARACTERS), False
    try:
        names = [attempt.performed.tape if attempt.performed else None for attempt in attempts]
        tapes = [key.unlock(await session.blobs.get(name)) if name else None for name in names]
    except DamagedRecord as error:
        return Restored(differences=(f"Its record cannot be read: {error}.",)), False
    restorer, guard = _Restorer(session, recorder, workers, taking_over, witness), execute.Guard(session)
    span = _seconds_taken(prefix, len(attempts))
    with guard(sum(2 * attempt.started.seconds for attempt in attempts) + span + limits.TURN_SECONDS):
        await restorer.run(attempts, tapes, span)
        session.downloads = [(each, await session.blobs.get(each.blob)) for each in state.downloads if each.blob]
    differences = [*restorer.differences, *([str(guard.problem)] if guard.problem else [])]
    report = Restored(
        session.url,
        restorer.performed,
        tuple(differences[: limits.LISTED]),
        tuple(restorer.warnings[: limits.LISTED]),
        sockets_cut=restorer.sockets_cut,
    )
    picture = await summaries.screenshot(session) if differences and guard.page_answers else None
    return replace(
        Sanitizer(session).brief(report, limits.TEXT_CHARACTERS), screenshot=picture
    ), restorer.proven and not differences


def _objection(attempts: list[Attempt], prefix: Sequence[Record], secrets: dict[str, str]) -> str | None:
    """Why the page must not be brought back at all."""
    if changed := first_changed(prefix, secrets):
        step, name = changed
        place = f"from step:{step}" if step else "with --redo"
        return f"The secret {name} has changed since step {step} used it, so fork {place}."
    for attempt in attempts:
        for write in attempt.observation.writes:
            if write.unroutable:
                return _UNROUTABLE.format(f"{write.method} {write.url}")
    return None


def _seconds_taken(prefix: Sequence[Record], commands: int) -> float:
    """How long the prefix's last commands took, leaving out any time between a run and its fork."""
    begun, seconds = 0.0, []
    for record in prefix:
        if isinstance(record.event, StepStarted | Restored):
            begun = record.time
        elif isinstance(record.event, StepPerformed):
            seconds.append(record.time - begun)
    return sum(seconds[-commands:])


def _is_unheard(attempt: Attempt) -> bool:
    """Whether a click or a key has left no sign of having reached the page."""
    seen = attempt.observation
    return isinstance(attempt.started.command, Click | Press | Check) and not (seen.reception or seen.left)


async def _unannounced(action: ActionStarted) -> None:
    """Nothing that is done here reaches the application, so there is no intent to record."""


class _Restorer:
    def __init__(
        self,
        session: Session,
        recorder: TapeRecorder,
        workers: SharedWorkers,
        taking_over: bool,
        witness: StepStarted | None,
    ) -> None:
        self._workers = workers
        self.sockets_cut = False
        self._session = session
        self._taking_over = taking_over
        self._witness = witness
        self.proven = False
        self._recorder = recorder
        self._player = TapePlayer(session.network.only_reads)
        self.performed = 0
        self.differences: list[str] = []
        self.warnings: list[str] = []

    async def run(self, attempts: list[Attempt], tapes: list[Tape | None], span: float) -> None:
        session, player = self._session, self._player
        await session.context.route("**/*", player.answer)
        await self._workers.hold_writes()
        await mute(session, self._sockets_that_read(attempts), from_the_start=True)
        for index, (attempt, tape) in enumerate(zip(attempts, tapes, strict=True)):
            if tape and tape.hidden:
                session.credentials.tokens.restore(tape.hidden)
            if index == 0 and tape and tape.checkpoint:
                player.load(tape.answers[tape.checkpoint.first_answer :])
                await self._load(tape.checkpoint, attempt.started.seconds)
            else:
                player.load(tape.answers if tape else ())
                # A redirect's page is fetched for real, and may need the cookie that came with it.
                if tape and any(answer.leads_to for answer in tape.answers):
                    await self._set_cookies(tape.cookies)
                await self._redo(attempt)
            await self._set_cookies(tape.cookies if tape else None)
            if self.differences:
                return
        is_queued = any(not each.caused for attempt in attempts for each in attempt.observation.writes)
        await self._outwait_writes(span, is_queued=is_queued)
        await self._compare(next((tape.view for tape in reversed(tapes) if tape), None))
        self.warnings += [f"A write that is not on the record was held back: {each}" for each in player.aborted]
        self.warnings += [f"The page did not ask again for {each.method} {each.url}" for each in player.owed]
        self.differences += map(_UNROUTABLE.format, self._workers.held)
        # A page that differs stays cut off from the application until it is closed.
        if self._taking_over and attempts and attempts[-1].observation.timer_pending:
            await self._outwait_timer()
        if self.differences:
            return
        is_telling = await self._witness_is_silent()
        await self._go_live()
        self.proven = is_telling and await self._reload() and await self._witness_speaks()

    def _sockets_that_read(self, attempts: list[Attempt]) -> list[str]:
        frames = (each for attempt in attempts for each in attempt.observation.requests if each.method == SOCKET_FRAME)
        return [each.url.partition("?")[0] for each in frames if is_listed(each.url, self._session.request.reads)]

    async def _outwait_timer(self) -> None:
        """The lost browser may have lived to send what its last action's timer was to send."""
        watch, deadline, before = Watch(self._session), Deadline(limits.HUNG_SECONDS), len(self._player.aborted)
        while not deadline.passed and (not await watch.is_settled() or watch.timer_due < deadline.left):
            await anyio.sleep(limits.POLL_SECONDS)
        self.differences += [f"It may or may not have sent {each}." for each in self._player.aborted[before:]]

    async def _witness_is_silent(self) -> bool:
        """It must fail on the page as recorded, and on that page reloaded from the record, or it would hold anyway."""
        document = self._session.network.documents.get(self._session.page)
        if self._witness is None or document is None or document.writes or await self._witness_speaks():
            return False
        return await self._reload() and not await self._witness_speaks()

    async def _reload(self) -> bool:
        reloading = StepStarted(0, Navigate(Move.RELOAD), Source.GRAMMAR, limits.DEFAULT_STEP_SECONDS)
        return not (await execute.observe(self._session, reloading, _unannounced)).problem

    async def _witness_speaks(self) -> bool:
        assert self._witness
        sighting = (await execute.observe(self._session, self._witness, _unannounced)).sighting
        return bool(sighting and sighting.steady)

    async def _load(self, checkpoint: Checkpoint, seconds: float) -> None:
        page = self._session.page
        self._player.blank = True
        for origin, storages in checkpoint.storages.items():
            if any(storages):
                await page.goto(f"{origin}/__cuelog__")
                await page.evaluate(_FILL_STORAGES, [list(map(list, storage.items())) for storage in storages])
        self._player.blank = False
        self._recorder.storages = dict(checkpoint.storages)
        await self._set_cookies(checkpoint.cookies)
        opening = StepStarted(0, Open("{{ url }}"), Source.GRAMMAR, seconds, {"url": checkpoint.url})
        if problem := (await execute.observe(self._session, opening, _unannounced)).problem:
            self.differences.append(str(problem))

    async def _set_cookies(self, cookies: Cookies | None) -> None:
        if cookies is not None:
            await self._session.context.clear_cookies()
            await self._session.context.add_cookies(cast(Any, cookies))

    async def _redo(self, attempt: Attempt) -> None:
        started, was = replace(attempt.started, patient=True), attempt.observation
        if isinstance(check := attempt.command, Expect) and attempt.action is None:
            # It may be what waited for the page to be ready for the next action.
            if was.sighting and not needs_settling(check) and holds(check, was.sighting).holds:
                seen = await execute.observe(self._session, started, _unannounced)
                if not (seen.sighting and seen.sighting.steady):
                    self.warnings.append(f"Step {started.step} held before and does not now: {check}")
            return
        # An action that was lost might not be lost now.
        ignored = not was.had_effect and (was.problem or was.reception is Reception.LOST or _is_unheard(attempt))
        if attempt.action is None or ignored or was.proven:
            return
        for _ in range(1 + limits.DEFAULT_RETRIES):
            seen = await execute.observe(self._session, replace(started, optional=False), _unannounced)
            if (
                seen.problem
                or seen.had_effect
                or seen.left
                or not was.had_effect
                or seen.reception is not Reception.LOST
            ):
                break
        self.performed += 1
        if seen.problem and not was.problem:
            self.differences.append(f"Step {started.step} could not be performed again: {seen.problem}")

    async def _outwait_writes(self, seconds: float, *, is_queued: bool) -> None:
        """A timer may still be about to send one of the prefix's writes. It can take no longer than it did then.

        A write that `is_queued` waits for the page's own clock, so a page at rest may still send it.
        """
        watch, deadline = Watch(self._session), Deadline(seconds + limits.RESTLESS_SECONDS)
        while self._player.owed and not deadline.passed:
            await watch.is_settled()
            has_timer = watch.timer_pending or watch.timer_due < math.inf
            if watch.calm_for(limits.RESTLESS_SECONDS) and not (has_timer or is_queued):
                return
            await anyio.sleep(limits.POLL_SECONDS)

    async def _compare(self, recorded: View | None) -> None:
        deadline = Deadline(limits.RESTLESS_SECONDS)
        while recorded:
            view, _ = await self._recorder.view()
            self.differences = differences_between(recorded, view)
            if not self.differences or deadline.passed:
                self.warnings += [f"Its title was {quote(recorded.title)}."] * (recorded.title != view.title)
                return
            await anyio.sleep(limits.POLL_SECONDS)

    async def _go_live(self) -> None:
        session = self._session
        self.sockets_cut = await mute(session, None, from_the_start=True)
        if self.sockets_cut:
            self.warnings.append("What the page sends over a WebSocket as it loads was held back.")
        await self._workers.release()
        await session.context.unroute_all(behavior="wait")
        session.network.report(acted=True)
        session.network.take_left()
        await self._recorder.cut(None)


def differences_between(was: View, now: View) -> list[str]:
    def listed(texts: tuple[str, ...]) -> str:
        return ", ".join(map(quote, texts)) or "none"

    found = []
    if was.url != now.url:
        found.append(f"Its address was {was.url} and is {now.url}.")
    elif was.tabs != now.tabs:
        found.append(f"Its tabs were {listed(was.tabs)} and are {listed(now.tabs)}.")
    if was.dialogs != now.dialogs:
        found.append(f"Its open dialogs were {listed(was.dialogs)} and are {listed(now.dialogs)}.")
    for old, new in zip_longest(was.fields, now.fields):
        if old is None or new is None:
            found.append(f"The field {quote((old or new)[0])} {'is gone' if old else 'was not there'}.")
        elif old[1] != new[1]:
            change = "holds another password" if old[2] or new[2] else f"held {quote(old[1])} and holds {quote(new[1])}"
            found.append(f"The field {quote(old[0])} {change}.")
    return found
