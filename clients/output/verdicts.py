"""How a run came out, in words: for the terminal, the reports and exceptions alike."""

import shlex
from collections import Counter

from cuelog.clients.history.results import Result
from cuelog.clients.submit.files import is_scenario_file
from cuelog.judgement.text import excerpt
from cuelog.schemas.plan import StepStatus
from cuelog.schemas.printable import one_line, with_margin
from cuelog.schemas.terms import Category, Status


def verdict_lines(result: Result, seconds: float | None = None) -> list[str]:
    word = result.status.upper() + (f" ({result.category})" if result.category else "")
    took = "" if seconds is None else f" in {seconds:.1f} s"
    spent = f", {result.spend.calls} model calls, {result.spend.tokens:,} tokens" if result.spend.calls else ""
    lines = [f"{word} {result.name}{took}, run {result.run}{spent}"]
    for heal in result.heals:
        lines += [f"  {result.scenario}{f':{heal.line}' if heal.line else ''}: healed", f"    before: {heal.before}"]
        lines += [f"    after: {heal.after}", f"    evidence: {'; '.join(heal.evidence)}"]
        lines += [f"    suggestion: {heal.wording}"] if heal.wording else []
    failed = [step for step in result.steps if step.status is StepStatus.FAILED]
    if result.reason:
        at_line = next((step.text for step in (*failed, *result.steps) if step.line == result.line), None)
        lines += [f"  {result.scenario}:{result.line}: {at_line or 'Done when'}"] if result.line else []
        lines += [f"  {line}" for line in (*with_margin(result.reason), *result.evidence)]
    lines += [
        f"  {result.scenario}:{step.line}: also failed: {step.reason}" for step in failed if step.line != result.line
    ]
    for warning in result.warnings:
        lines.append(f"  {result.scenario}{f':{warning.line}' if warning.line else ''}: warning: {warning.text}")
    lines += [f"  To do: {result.remedy}"] if result.remedy else []
    lines += [f"  Screenshot: {result.screenshot}"] if result.screenshot else []
    if result.status is Status.FAILED and result.scenario != "(goal)":
        lines.append(f"  To go on from there: {fork_command(result)}")
    lines += [f"  Downloaded: {path}" for path in result.downloads]
    return [one_line(line) for line in lines]


def fork_command(result: Result) -> str:
    resend = " --resend" if result.category is Category.IN_DOUBT else ""
    file = f" --scenario {shlex.quote(result.scenario)}" if is_scenario_file(result.scenario) else ""
    return f"cuelog fork {result.run}@failed{file}{resend}"


def tally(results: list[Result], not_run: int = 0) -> str:
    counts = Counter(result.status for result in results)
    shown = [status for status in Status if counts[status] or status in (Status.PASSED, Status.FAILED)]
    healed = sum(bool(result.heals) for result in results)
    categories = Counter(result.category for result in results if result.category)
    return (
        ", ".join(f"{counts[status]} {status}" for status in shown)
        + f", {not_run} not run" * bool(not_run)
        + f" ({', '.join(f'{count} {category}' for category, count in categories.most_common())})" * bool(categories)
        + f"; {healed} took a heal" * bool(healed)
    )


def summary_lines(results: list[Result], not_run: int = 0) -> list[str]:
    """A line for each run that did not pass, and the tally."""
    lines = []
    for result in sorted((each for each in results if each.status is not Status.PASSED), key=lambda each: each.name):
        place = f"{result.name}:{result.line}" if result.line else result.name
        reason = excerpt((result.reason or "").partition("\n")[0], 120)
        lines.append(f"{result.category or result.status}  {place}  {reason}")
    return [*map(one_line, lines), tally(results, not_run)]
