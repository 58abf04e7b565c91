"""Tells subscribers of a run's events, and of what those mean for its steps, groups, heals and model calls."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from cuelog.events.state.fold import NOTHING_YET
from cuelog.events.state.milestones import milestones
from cuelog.events.state.run import RunState
from cuelog.events.store.record import Record
from cuelog.schemas import events as e
from cuelog.schemas.plan import StepStatus
from cuelog.schemas.terms import Actor

Topic = Literal[
    "event",
    "run_started",
    "run_ended",
    "step_started",
    "step_ended",
    "group_started",
    "group_passed",
    "group_failed",
    "group_finished",
    "healing_started",
    "healed",
    "model_asked",
    "model_answered",
]


class Moment(NamedTuple):
    """An event, with the fold of the run up to it."""

    run: str
    seq: int
    actor: Actor
    event: e.Event
    state: RunState
    step: int
    """The number of the step that it is about; 0 before the first."""

    @classmethod
    def of(cls, record: Record, state: RunState, step: int | None = None) -> "Moment":
        return cls(
            record.run, record.seq, record.envelope.actor, record.event, state, state.step if step is None else step
        )

    @property
    def text(self) -> str | None:
        return self.state.plan.step(self.step).text if self.step else None

    @property
    def status(self) -> StepStatus | None:
        return self.state.plan.status(self.step) if self.step else None

    @property
    def group(self) -> str | None:
        group = self.state.plan.step(self.step).group if self.step else None
        return group.prompt if group else None


Hook = Callable[[Moment], object]


def topics_of(before: RunState, event: e.Event, after: RunState) -> Iterator[tuple[str, int]]:
    """Each with its step, in the order in which things end and begin."""
    yield "event", after.step
    if e.request_in(event):
        yield "run_started", after.step
        return
    was, now = _active(before), _active(after)
    if was and was != now and was <= len(after.plan.steps):
        yield "step_ended", was
    yield from ((each.kind, each.step) for each in milestones(before, event, after))
    if now and now != was:
        yield "step_started", now
    if isinstance(event, e.ModelAsked | e.ModelAnswered | e.ModelFailed):
        yield "model_asked" if isinstance(event, e.ModelAsked) else "model_answered", after.step
    if isinstance(event, e.RunEnded):
        yield "run_ended", after.step


def _active(state: RunState) -> int | None:
    return state.step if state.step and not state.ended and state.plan.status(state.step) is StepStatus.ACTIVE else None


class HookCaller:
    """Listens to one run. What a hook raises does not disturb the run, and is kept for whoever waits for it."""

    def __init__(self, hooks: list[tuple[Topic, Hook]]) -> None:
        self._hooks = hooks
        self._before = NOTHING_YET
        self._raised: BaseException | None = None

    def __call__(self, record: Record, state: RunState) -> None:
        before, self._before = self._before, state
        for topic, step in topics_of(before, record.event, state) if self._hooks else ():
            for hook in [hook for wanted, hook in self._hooks if wanted == topic]:
                try:
                    hook(Moment.of(record, state, step))
                except BaseException as error:  # `pytest.fail` raises no Exception.
                    self._raised = self._raised or error

    def raise_for_hooks(self) -> None:
        raised, self._raised = self._raised, None
        if raised:
            raise Relayed(raised)


class Relayed(Exception):
    """Carries a hook's error to the caller's thread, whatever its class."""
