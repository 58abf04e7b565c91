"""How runs look while they go and once they end: live on a terminal, plain lines elsewhere, or JSON."""

import os
import shlex
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cuelog.clients.cli.terminal import say, say_json
from cuelog.clients.results import Result
from cuelog.events.record import Record
from cuelog.events.state import RunState
from cuelog.schemas.events import Category, PlanCreated, PlanResumed, Status
from cuelog.schemas.plan import StepStatus


class Progress:
    """Prints JSON when a run ends, and nothing else."""

    def update(self, record: Record, state: RunState) -> None:
        pass

    def finish(self, result: Result, state: RunState, seconds: float) -> None:
        say_json(result)

    def summarise(self, results: list[Result]) -> None:
        pass


class PlainProgress(Progress):
    """A line for each step as it ends. Runs that go side by side are printed whole, each when it ends."""

    def __init__(self, *, as_it_goes: bool) -> None:
        self._as_it_goes = as_it_goes
        self._printed: dict[str, int] = {}

    def update(self, record: Record, state: RunState) -> None:
        if isinstance(record.event, PlanResumed | PlanCreated) and self._as_it_goes:
            self._printed[record.run] = 0
            say(f"Goal: {state.plan.goal}")
        if record.run in self._printed:
            self._print_steps(record.envelope.run, state, to_the_end=False)

    def _print_steps(self, run: str, state: RunState, *, to_the_end: bool) -> None:
        if run not in self._printed:
            say(f"Goal: {state.request.scenario.goal}")
        printed = self._printed.setdefault(run, 0)
        while printed < len(state.plan.steps):
            if not to_the_end and state.plan.status(printed + 1) in (StepStatus.PENDING, StepStatus.ACTIVE):
                break
            printed += 1
            say(state.plan.line(printed))
        self._printed[run] = printed

    def finish(self, result: Result, state: RunState, seconds: float) -> None:
        self._print_steps(result.run, state, to_the_end=True)
        say("\n".join(verdict_lines(result, seconds)) + "\n")

    def summarise(self, results: list[Result]) -> None:
        if len(results) > 1:
            say(tally(results))


def verdict_lines(result: Result, seconds: float | None = None) -> list[str]:
    word = result.status.upper() + (f" ({result.category})" if result.category else "")
    took = "" if seconds is None else f" in {seconds:.1f} s"
    spent = f", {result.spend.calls} model calls, {result.spend.tokens:,} tokens" if result.spend.calls else ""
    lines = [f"{word} {result.scenario}{took}, run {result.run}{spent}"]
    for heal in result.heals:
        lines += [f"  {result.scenario}{f':{heal.line}' if heal.line else ''}: healed", f"    before: {heal.before}"]
        lines += [f"    after: {heal.after}", f"    evidence: {'; '.join(heal.evidence)}"]
        lines += [f"    suggestion: {heal.wording}"] if heal.wording else []
    if result.reason:
        failed = next((step.text for step in result.steps if step.line == result.line), None)
        lines += [f"  {result.scenario}:{result.line}: {failed or 'Done when'}"] if result.line else []
        lines += [f"  {line}" for line in (*result.reason.splitlines(), *result.evidence)]
    others = [step for step in result.steps if step.status is StepStatus.FAILED and step.line != result.line]
    lines += [f"  {result.scenario}:{step.line}: also failed: {step.reason}" for step in others]
    lines += [f"  To do: {result.remedy}"] if result.remedy else []
    lines += [f"  Screenshot: {result.screenshot}"] if result.screenshot else []
    lines += (
        [f"  To go on from there: {fork_command(result)}"]
        if result.status is Status.FAILED and result.scenario != "(goal)"
        else []
    )
    return lines + [f"  Downloaded: {path}" for path in result.downloads]


def fork_command(result: Result) -> str:
    resend = " --resend" if result.category is Category.IN_DOUBT else ""
    return f"cuelog fork {result.run}@failed --scenario {shlex.quote(result.scenario)}{resend}"


def tally(results: list[Result]) -> str:
    counts = Counter(result.status for result in results)
    shown = [status for status in Status if counts[status] or status in (Status.PASSED, Status.FAILED)]
    healed = sum(bool(result.heals) for result in results)
    return ", ".join(f"{counts[status]} {status}" for status in shown) + f"; {healed} took a heal" * bool(healed)


@contextmanager
def progress_for(as_json: bool, side_by_side: bool) -> Iterator[Progress]:
    if as_json:
        yield Progress()
    elif sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from cuelog.clients.cli.live import live_progress

        with live_progress() as progress:
            yield progress
    else:
        yield PlainProgress(as_it_goes=not side_by_side)
