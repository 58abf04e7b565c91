"""The plan: a goal and ordered steps, numbered from 1. Only the Planner's events change it."""

from enum import StrEnum

from msgspec import field
from msgspec.structs import replace

from cuelog.schemas.base import Value
from cuelog.schemas.scenario import Step
from cuelog.schemas.vector import Vector

OPENING = 0
"""The number of the step, in no plan, that opens the scenario's `url`."""


class StepStatus(StrEnum):
    PENDING = "pending"
    ACTIVE = "active"
    DONE = "done"
    SKIPPED = "skipped"
    FAILED = "failed"


SIGNS = dict(zip(StepStatus, " >x-!", strict=True))
FINISHED = (StepStatus.DONE, StepStatus.SKIPPED)


class Mark(Value, frozen=True, array_like=True):
    step: int
    status: StepStatus


class Plan(Value, frozen=True):
    goal: str = ""
    steps: tuple[Step, ...] = ()
    statuses: Vector[StepStatus] = field(default_factory=Vector)

    def step(self, number: int) -> Step:
        return self.steps[number - 1]

    def status(self, number: int) -> StepStatus:
        return self.statuses[number - 1]

    def marked(self, mark: Mark | None) -> "Plan":
        if mark is None or mark.step == OPENING or self.status(mark.step) is mark.status:
            return self
        return replace(self, statuses=self.statuses.with_item(mark.step - 1, mark.status))

    def all_done(self, *, cleanup: bool = True) -> bool:
        """Whether every step is done or skipped, with or without those under `Finally`. Never so for no steps."""
        pairs = zip(self.steps, self.statuses, strict=True)
        statuses = [status for step, status in pairs if cleanup or not step.cleanup]
        return bool(statuses) and all(status in FINISHED for status in statuses)

    def line(self, number: int) -> str:
        return f"{number}. [{SIGNS[self.status(number)]}] {self.step(number).text}"

    def render(self) -> str:
        return "\n".join([f"Goal: {self.goal}", *(self.line(number + 1) for number in range(len(self.steps)))])
