"""Where a fork begins, and what it will send again. Pure: it only folds, so it works on the runs of every release."""

from collections.abc import Mapping

from msgspec.structs import replace

from cuelog.events.records.secret_changes import first_changed
from cuelog.events.state.run import Attempt, RunState
from cuelog.events.store.history import History, states
from cuelog.events.store.record import Record
from cuelog.schemas import events as e
from cuelog.schemas.errors import BadInput
from cuelog.schemas.facts.observations import Request
from cuelog.schemas.steps.commands import Upload
from cuelog.schemas.steps.scenario import Step
from cuelog.schemas.steps.template import names_in
from cuelog.schemas.terms import Actor, Outcome

Timeline = list[tuple[Record, RunState]]
RESTART = -1
"""The place before every event: nothing is inherited."""


def fork_of(
    history: History,
    asked: int,
    request: e.RunRequested,
    *,
    redo: bool = False,
    resend: bool = False,
    secrets: Mapping[str, str] = {},
) -> e.RunForked:
    """The first event of a fork of `history` at the record with the index `asked`, to carry out `request`.

    `secrets` are the digests of the secrets as they are now.
    """
    timeline = list(states(history.records))
    point = _resumable(timeline, _with_outcome(timeline, asked), resend)
    if _starts_elsewhere(timeline[-1][1].request, request) and not redo:
        if sent := _writes(timeline[: point + 1]):
            raise BadInput(
                "With another address or window, the earlier steps must be done for real, "
                f"and they write ({sent[0][0]}). Add --redo to do so."
            )
        redo = True
    if (altered := _first_altered(timeline[: point + 1], request, secrets)) is not None:
        point = _resumable(timeline, altered - 1, resend)
    if redo:
        point = RESTART
    repeats = _writes(timeline[point + 1 :])
    if (doubts := [write for write, in_doubt in repeats if in_doubt]) and not resend:
        raise BadInput(
            f"The fork would repeat a write that may or may not have happened: {doubts[0]}.\n"
            "Look in the application, and add --resend to send it again."
        )
    parent = timeline[asked if point == RESTART else point][0]
    return e.RunForked(
        parent.run,
        parent.seq,
        parent.hash,
        request,
        f"{timeline[asked][0].run}@{timeline[asked][0].seq}",
        restarts=point == RESTART,
        repeats=tuple(write for write, _ in repeats),
        inherited=None if point == RESTART else (timeline[0][0].time, parent.time),
    )


def before_step(timeline: Timeline, number: int) -> int | None:
    """The index of the last event before a step, or any later one, first began."""
    return next((index - 1 for index, (_, state) in enumerate(timeline) if state.step >= number), None)


def _with_outcome(timeline: Timeline, index: int) -> int:
    """An action that has been announced cannot be un-done, so a fork takes over how it came out."""
    for later in range(index, len(timeline)):
        attempt = timeline[later][1].attempt
        if not (attempt and attempt.open):
            return later
    return index


def _resumable(timeline: Timeline, index: int, resend: bool) -> int:
    """Go back past any ending, diagnosis or review, to an event from which the plan can go on."""
    failed = False
    for at in range(index, RESTART, -1):
        record, state = timeline[at]
        match record.event:
            case e.PlanCreated() | e.StepStarted() | e.PlanFinished():
                return at
            case e.LookRequested() | e.Looked() if state.look and state.look.asker is Actor.PLANNER:
                return at
            case e.StepVerified(outcome=Outcome.SUCCEEDED):
                return at
            case e.StepVerified():
                failed = True
            case e.StepPerformed() if state.attempt and not state.attempt.in_doubt:
                # A failed command is tried afresh, unless that would repeat a write that the user forked after.
                if not failed or (_has_written(state) and not resend):
                    return at
            case e.RunForked(restarts=True):
                break
            case _:
                continue
    return RESTART


def _has_written(state: RunState) -> bool:
    assert state.attempt
    return bool(state.attempt.observation.writes if state.attempt.acted else _writes_of_attempt(state))


def _writes_of_attempt(state: RunState) -> list[Request]:
    """The last attempt's writes, without a timer's, unless that may have sent what an earlier action queued."""
    attempt = state.attempt
    is_awaited = bool(state.debt and state.debt.silence)
    writes = attempt.observation.writes if attempt and attempt.performed else ()
    return [each for each in writes if is_awaited or not each.background]


def _starts_elsewhere(old: e.RunRequested, new: e.RunRequested) -> bool:
    def start(request: e.RunRequested) -> object:
        return (
            request.url,
            request.scenario.front.viewport,
            request.scenario.front.device,
            request.scenario.front.sign_in,
        )

    return start(old) != start(new)


def _meaning(step: Step) -> Step:
    """A step that only moved, or was reworded to the same effect, has not changed."""
    return replace(step, text="", line=0, group=None)


def _first_altered(prefix: Timeline, new: e.RunRequested, secrets: Mapping[str, str]) -> int | None:
    """The index of the first event that would not have been the same under the new request."""
    if not prefix:
        return None
    last, steps = prefix[-1][1], new.scenario.steps
    begun = [n for n in range(1, last.plan.owner(last.step) + 1 if last.step else 1) if not last.plan.step(n).made]
    altered = [
        last.plan.made_for(n).start
        for at, n in enumerate(begun)
        if at >= len(steps) or _meaning(last.plan.step(n)) != _meaning(steps[at])
    ]
    # Steps that were added before the clean-up to answer a refusal belong to that ending.
    if len([step for step in steps if not step.cleanup]) > len(begun) or _acceptance(last.request) != _acceptance(new):
        altered += [last.plan.made_for(n).start for n, step in enumerate(last.plan.steps, 1) if step.made and step.wish]
    for record, state in prefix:
        if isinstance(started := record.event, e.StepStarted) and state.attempt:
            values = {name: state.memory.get(name, new.values.get(name)) for name in started.values}
            files = state.attempt.command.files if isinstance(state.attempt.command, Upload) else ()
            if values != started.values or any(
                new.uploads.get(file) != state.request.uploads.get(file) for file in files
            ):
                altered.append(started.step)
    if changed := first_changed([record for record, _ in prefix], secrets):
        altered.append(changed[0])
    # `Done when` was checked before the clean-up, and a check is never inherited for other values.
    if last.cleaning and _acceptance(last.request) != _acceptance(new):
        altered.append(next(n for n, step in enumerate(last.plan.steps, 1) if step.cleanup))
    before = before_step(prefix, min(altered)) if altered else None
    return None if before is None else before + 1


def _acceptance(request: e.RunRequested) -> object:
    checks = tuple(criterion.check for criterion in request.scenario.done_when)
    return checks, [request.values.get(name) for name in names_in(checks)]


def _writes(timeline: Timeline) -> list[tuple[str, bool]]:
    """Each write in words, and whether it is in doubt."""
    attempts: list[tuple[Attempt, list[Request]]] = []
    for record, state in timeline:
        if isinstance(record.event, e.ActionStarted | e.StepPerformed) and state.attempt:
            if attempts and attempts[-1][0].open and isinstance(record.event, e.StepPerformed):
                attempts.pop()
            attempts.append((state.attempt, _writes_of_attempt(state)))
    writes = []
    for attempt, sent in attempts:
        step = f"step {attempt.started.step}" if attempt.started.step else "the opening"
        writes += [(f"{step}, {each.method} {each.url}", each.in_doubt) for each in sent]
        if attempt.in_doubt and not any(each.in_doubt for each in sent):
            writes.append((f"{step}, {attempt.command}", True))
    return writes
