"""The plan: a goal and ordered steps, numbered from 1. Only the Planner's events change it."""

from enum import StrEnum

from msgspec import field
from msgspec.structs import replace

from cuelog.schemas.base import Value
from cuelog.schemas.steps.scenario import Step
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
    revised: bool = False
    """It may hold steps that a model made. A goal's stand just before it."""

    def step(self, number: int) -> Step:
        return self.steps[number - 1]

    def status(self, number: int) -> StepStatus:
        return self.statuses[number - 1]

    def written(self, number: int) -> int | None:
        """The step's number in the scenario. None for one that a model made."""
        if not self.revised or number == OPENING:
            return number
        return None if self.step(number).made else sum(not step.made for step in self.steps[:number])

    def owner(self, number: int) -> int:
        """The goal that a step was made for, or else the step itself."""
        while self.step(number).made and not self.step(number).wish:
            number += 1
        return number

    def made_for(self, number: int) -> range:
        """The steps that were made for this one, and itself."""
        first = number
        while first > 1 and self.step(first - 1).made and not self.step(first - 1).wish:
            first -= 1
        return range(first, number + 1)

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
