"""A Browser takes a run from one that was lost: it brings the page back, and says what is known of an open action."""

from collections.abc import Sequence

from cuelog.actors.browser.capture.footage.recorder import Answer
from cuelog.actors.browser.restore.page_restorer import Ending
from cuelog.actors.browser.restore.prefix import timer_horizon
from cuelog.actors.browser.restore.rehearsal import Rehearsal
from cuelog.actors.browser.restore.restorer import Past, restore
from cuelog.actors.browser.restore.seats import Seats
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.tape.format import Tape, View
from cuelog.actors.browser.tape.key import StateKey
from cuelog.events.state.run import Attempt, RunState
from cuelog.events.store.history import read_history
from cuelog.events.store.journal import Journal
from cuelog.events.store.record import Record
from cuelog.judgement.checks import from_absence
from cuelog.schemas import events as e
from cuelog.schemas.errors import DamagedRecord
from cuelog.schemas.facts.observations import Change, Observation, Obstacle, Problem
from cuelog.schemas.steps.commands import Expect, OwnStep, Send
from cuelog.schemas.steps.conditions import Shows, Visible
from cuelog.schemas.steps.template import names_in
from cuelog.schemas.terms import Source

_REFETCHED = (
    "The Browser was lost, and the page that the last write led to was fetched again. "
    "A message that shows only once may be missing from it, so this would prove nothing: {}"
)


class Takeover:
    """What one claim on a run has found out. It outlasts a browser context, since a rehearsal may spoil one."""

    def __init__(self, journal: Journal, key: StateKey) -> None:
        self._journal, self._key = journal, key
        self._rehearsed: e.StepPerformed | None = None
        self._doubt = ""

    async def bring_back(self, seats: Seats) -> Answer | None:
        """None if it must be asked again, with a new context."""
        journal, state = self._journal, self._journal.state
        records = (await read_history(journal.log, journal.run)).records
        if (attempt := _in_doubt(state)) and not _goes_through_the_page(attempt):
            self._doubt = "It was not tried again."
        if attempt and not self._doubt:
            return await self._rehearse(seats, records, attempt)
        past = Past(self._key, records, state, taking_over=True)
        restored, proven = await restore(seats, past, Ending(_witness(state)))
        return await seats.current.footage.added_to(e.TakenOver(restored, proven))

    async def _rehearse(self, seats: Seats, records: Sequence[Record], attempt: Attempt) -> Answer | None:
        state, key, (session, recorder, footage) = self._journal.state, self._key, seats.current
        try:
            tape = key.unlock(await session.blobs.get(attempt.answered.tape)) if attempt.answered else Tape(View())
        except DamagedRecord as error:
            return e.TakenOver(e.Restored(differences=(f"Its record cannot be read: {error}.",)))
        restored, _ = await restore(seats, Past(key, records, state, taking_over=True), Ending(stays_cut_off=True))
        taken = await footage.added_to(e.TakenOver(restored))
        if restored.differences:
            return taken
        rehearsal = Rehearsal(session, attempt.started, tape, timer_horizon(records, state))
        if restored.doubts or restored.sockets_cut:
            self._doubt = "The page may not have come back as it was."
        else:
            self._rehearsed = await rehearsal.perform(recorder, footage, key)
            self._doubt = rehearsal.doubt
        # A witness must not see what a rehearsal has left in the page or its storage.
        return None if self._doubt and _witness(state) and len(rehearsal.held) <= 1 else taken

    def instead(self, state: RunState, session: Session) -> e.StepPerformed | e.Looked | None:
        """The answer that is owed where the work cannot simply be done, or done again."""
        if rehearsed := self._rehearsed:
            self._rehearsed = None
            return rehearsed
        if state.taken_over and state.taken_over.proven and state.attempt and state.attempt.open:
            return e.StepPerformed(Observation(session.url, changes=(Change.NAVIGATION,), proven=True))
        if (problem := self._loss(state) or _unprovable(state)) is None:
            return None
        is_look = isinstance(state.last, e.LookRequested)
        return e.Looked(problem=problem) if is_look else e.StepPerformed(Observation(problem=problem))

    def _loss(self, state: RunState) -> Problem | None:
        if state.taken_over is None:
            return None
        differences = " ".join(state.taken_over.restored.differences)
        if attempt := _in_doubt(state):
            said = f"The Browser was lost, and it is not known whether this took effect: {attempt.command}."
            if attempt.answered:
                said += f" Its writes so far were answered {', '.join(map(str, attempt.answered.statuses))}."
            return Problem(Obstacle.NO_BROWSER, f"{said} {differences or self._doubt}")
        if differences:
            said = f"The Browser was lost, and its page did not come back as it was. {differences}"
            return Problem(Obstacle.NO_BROWSER, said)
        return None


def _in_doubt(state: RunState) -> Attempt | None:
    return state.attempt if state.attempt and state.attempt.open and state.attempt.in_doubt else None


def _goes_through_the_page(attempt: Attempt) -> bool:
    """Only there can a write be held back, or be told from what the page shows."""
    return not isinstance(attempt.started.command, Send | OwnStep)


def _witness(state: RunState) -> e.StepStarted | None:
    """The check that follows an action in doubt, if it looks for something that the action would have brought.

    It cannot speak for more than one write, since the first alone may have brought that.
    """
    if not ((attempt := _in_doubt(state)) and state.current and _goes_through_the_page(attempt)):
        return None
    if attempt.answered or (attempt.effect and len(attempt.effect.writes) > 1):
        return None
    following = state.plan.step(state.step + 1).instructions if state.step < len(state.plan.steps) else ()
    check = next(iter((*state.queue, *following)), None)
    if not isinstance(check, Expect) or check.negated or not isinstance(check.condition, Visible | Shows):
        return None
    return e.StepStarted(
        state.step, check, Source.GRAMMAR, min(state.request.timeout, 2), state.values_for(names_in(check))
    )


def _unprovable(state: RunState) -> Problem | None:
    """A check that would hold for lack of a message which only the lost Browser was sent."""
    if not (state.action and state.action.observation.refetched):
        return None
    match state.last:
        case e.LookRequested(check=Expect() as check) | e.StepStarted(command=Expect() as check) if from_absence(check):
            return Problem(Obstacle.UNSEEN, _REFETCHED.format(check))
        case _:
            return None
