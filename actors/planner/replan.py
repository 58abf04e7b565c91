"""What follows a verdict."""

from enum import StrEnum

from cuelog.schemas.terms import Allowance, Outcome


class Decision(StrEnum):
    ADVANCE = "advance"
    DONE = "done"
    RETRY = "retry"
    REPLAN = "replan"
    GIVE_UP = "give_up"


def replan_decision(budget: Allowance, outcome: Outcome, attempts: int, replans: int, has_current: bool) -> Decision:
    """`attempts` counts the try just made. `has_current` is whether a step is current after this outcome."""
    if outcome is Outcome.SUCCEEDED:
        return Decision.ADVANCE if has_current else Decision.DONE
    if outcome is Outcome.STALLED and has_current and attempts <= budget.retries:
        return Decision.RETRY
    return Decision.REPLAN if replans < budget.replans else Decision.GIVE_UP
