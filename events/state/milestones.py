"""What an event means for groups and heals. These are read from the fold, so they hold for every stored run."""

from enum import StrEnum
from typing import NamedTuple

from cuelog.events.state.run import RunState
from cuelog.schemas import events as e
from cuelog.schemas.plan import FINISHED, OPENING, StepStatus
from cuelog.schemas.steps.scenario import Group


class Kind(StrEnum):
    GROUP_STARTED = "group_started"
    GROUP_PASSED = "group_passed"
    GROUP_FAILED = "group_failed"
    GROUP_FINISHED = "group_finished"
    HEALING_STARTED = "healing_started"
    HEALED = "healed"


class Milestone(NamedTuple):
    kind: Kind
    step: int
    group: Group | None = None


def milestones(before: RunState, event: e.Event, after: RunState) -> list[Milestone]:
    if isinstance(event, e.RecoveryStarted):
        return [Milestone(Kind.HEALING_STARTED, event.step, _group(after, event.step))]
    if isinstance(event, e.RunForked | e.PlanRevised) or not before.plan.steps or not after.plan.steps:
        return []
    found, step, group = [], before.step, _group(before, before.step)
    was_open = step == OPENING or before.plan.status(step) is StepStatus.ACTIVE
    status = _status(after, step)
    if was_open and status is StepStatus.DONE and after.traces[step].heals:
        found.append(Milestone(Kind.HEALED, step, group))
    # In an open run, only what the client says next shows whether a group is over.
    awaited = isinstance(before.last, e.StepsAwaited | e.StepsAppended)
    undecided = isinstance(after.last, e.StepsAwaited | e.StepsAppended)
    passed = status in FINISHED and _group(after, step + 1) != group and not undecided
    failed = isinstance(event, e.PlanAbandoned | e.RunEnded) and not passed
    if group and (was_open or awaited) and (passed or failed):
        found += [
            Milestone(kind, step, group)
            for kind in (Kind.GROUP_PASSED if passed else Kind.GROUP_FAILED, Kind.GROUP_FINISHED)
        ]
    if (entered := _group(after, after.step)) and entered != group:
        found.append(Milestone(Kind.GROUP_STARTED, after.step, entered))
    return found


def _status(state: RunState, step: int) -> StepStatus:
    """The opening is in no plan. It is done once a step has begun."""
    if step == OPENING:
        return StepStatus.DONE if state.step else StepStatus.ACTIVE
    return state.plan.status(step)


def _group(state: RunState, step: int) -> Group | None:
    return state.plan.step(step).group if 0 < step <= len(state.plan.steps) else None
