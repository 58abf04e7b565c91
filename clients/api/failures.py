"""An exception for each way in which a run can end without passing."""

from cuelog.clients.history.results import Result
from cuelog.clients.output.verdicts import verdict_lines
from cuelog.schemas.errors import Cancelled, CuelogError, InfrastructureError
from cuelog.schemas.terms import Category, Status


class RunFailed(CuelogError):
    """The run has ended, and did not pass."""

    def __init__(self, result: Result) -> None:
        super().__init__(result)
        self.result = result

    def __str__(self) -> str:
        return "\n".join(verdict_lines(self.result))


class ProductDefect(RunFailed, AssertionError):
    """The application is broken."""


class Incurable(RunFailed):
    """A step cannot be carried out."""


class Rejected(RunFailed, AssertionError):
    """`Done when` does not hold, or a seal was broken."""


class BudgetExhausted(RunFailed):
    """It ran out of time, calls or tokens."""


class InDoubt(RunFailed):
    """A write may or may not have happened."""


class InfrastructureFailure(RunFailed, InfrastructureError):
    """The browser, a worker or the network failed, which says nothing of the application."""


class RunCancelled(RunFailed, Cancelled):
    """Someone ended it."""


_BY_CATEGORY: dict[Category | None, type[RunFailed]] = {
    Category.PRODUCT_DEFECT: ProductDefect,
    Category.INCURABLE: Incurable,
    Category.REJECTED: Rejected,
    Category.BUDGET_EXHAUSTED: BudgetExhausted,
    Category.IN_DOUBT: InDoubt,
    Category.INFRASTRUCTURE: InfrastructureFailure,
    None: RunCancelled,
}


def checked(result: Result) -> Result:
    if result.status is not Status.PASSED:
        raise _BY_CATEGORY.get(result.category, RunFailed)(result)
    return result
