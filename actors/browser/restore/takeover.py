"""A Browser takes a run from one that was lost: it brings the page back, and says what is known of an open action."""

from cuelog.actors.browser.restore.restorer import restore
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.tape.key import StateKey
from cuelog.actors.browser.tape.recorder import TapeRecorder
from cuelog.events.state.run import RunState
from cuelog.events.store.history import read_history
from cuelog.events.store.journal import Journal
from cuelog.schemas import events as e
from cuelog.schemas.facts.observations import Change, Observation, Obstacle, Problem
from cuelog.schemas.steps.commands import Expect
from cuelog.schemas.steps.conditions import Shows, Visible
from cuelog.schemas.steps.template import names_in
from cuelog.schemas.terms import Source


async def take_over(journal: Journal, session: Session, recorder: TapeRecorder, key: StateKey) -> e.TakenOver:
    state = journal.state
    records = (await read_history(journal.log, journal.run)).records
    restored, proven = await restore(session, recorder, key, records, state, taking_over=True, witness=_witness(state))
    return e.TakenOver(restored, proven)


def _witness(state: RunState) -> e.StepStarted | None:
    """The check that follows an action in doubt, if it looks for something that the action would have brought."""
    if not (state.attempt and state.attempt.open and state.attempt.in_doubt and state.current):
        return None
    following = state.plan.step(state.step + 1).instructions if state.step < len(state.plan.steps) else ()
    check = next(iter((*state.queue, *following)), None)
    if not isinstance(check, Expect) or check.negated or not isinstance(check.condition, Visible | Shows):
        return None
    return e.StepStarted(
        state.step, check, Source.GRAMMAR, min(state.request.timeout, 2), state.values_for(names_in(check))
    )


def instead(state: RunState, session: Session) -> e.StepPerformed | e.Looked | None:
    """The answer that is owed where the work cannot simply be done, or done again."""
    taken, attempt = state.taken_over, state.attempt
    if taken is None:
        return None
    is_look = isinstance(state.last, e.LookRequested)
    if taken.proven and attempt and attempt.open:
        return e.StepPerformed(Observation(session.url, changes=(Change.NAVIGATION,), proven=True))
    if attempt and attempt.open and attempt.in_doubt:
        said = f"The Browser was lost, and it is not known whether this took effect: {attempt.command}"
    elif taken.restored.differences:
        said = f"The Browser was lost, and its page did not come back as it was. {' '.join(taken.restored.differences)}"
    else:
        return None
    problem = Problem(Obstacle.NO_BROWSER, said)
    return e.Looked(problem=problem) if is_look else e.StepPerformed(Observation(problem=problem))
