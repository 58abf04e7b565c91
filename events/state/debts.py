"""A run's open debt: what a command adds to it or settles, and whether a check is still to come."""

from collections.abc import Sequence

from msgspec.structs import replace

from cuelog.events.state.run import RunState
from cuelog.judgement.settlement import after_requests
from cuelog.schemas import limits
from cuelog.schemas.facts.debts import Debt, Refusal
from cuelog.schemas.facts.observations import Observation
from cuelog.schemas.plan import OPENING
from cuelog.schemas.steps import commands as c
from cuelog.schemas.terms import Category, Failure

REFUSAL_REMEDY = (
    "If the refusal is expected, check its message next, or add `(may fail)`. "
    "If the request does not matter, list it in CUELOG_IGNORE_REQUESTS; if it only reads, in CUELOG_READS."
)
SILENCE_REMEDY = (
    "Check that the control is wired up, and that it is the one meant. If its work shows later, check that next."
)


def with_answers(state: RunState, debt: Debt | None, seen: Observation, refusals: Sequence[Refusal]) -> Debt | None:
    debt = debt and after_requests(debt, seen.requests)
    if not refusals:
        return debt
    debt = debt or Debt(state.action.started.step if state.action else state.step)
    return replace(debt, refusals=tuple(dict.fromkeys((*debt.refusals, *refusals)))[: limits.REQUESTS_LISTED])


def upcoming(state: RunState) -> tuple[c.Instruction, ...]:
    """The rest of the current step, and the next one."""
    following = state.following(state.step)
    return (*state.queue, *(state.plan.step(following).instructions if following else ()))


def may_be_settled(state: RunState) -> bool:
    """Whether a check may come before the next action, or the end."""
    for instruction in upcoming(state):
        if not (isinstance(instruction, c.LogIn) and instruction.stage is c.LogInStage.SENT):
            return isinstance(instruction, c.Expect | c.Read | c.FreeForm | c.OwnPattern)
    closing_checks = any(isinstance(each.check, c.Expect) for each in state.request.scenario.done_when)
    return not state.cleaning and (state.request.open or closing_checks)


def failure_of(state: RunState, debt: Debt) -> Failure:
    line = None if debt.step == OPENING else state.plan.step(debt.step).line
    remedy = REFUSAL_REMEDY if debt.refusals else SILENCE_REMEDY
    return Failure(Category.PRODUCT_DEFECT, debt.reason, debt.step, line, remedy=remedy)
