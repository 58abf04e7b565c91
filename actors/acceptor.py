"""The Acceptor alone ends a run. It passes one only if every step is done, the seals hold and `Done when` holds.

What it cannot check, it refuses.
"""

from cuelog.events.state import RunState
from cuelog.schemas import events as e
from cuelog.schemas.commands import Expect, fill
from cuelog.schemas.holds import explain, judge
from cuelog.schemas.observations import Obstacle
from cuelog.schemas.plan import OPENING
from cuelog.schemas.scenario import AnswerGiven, Criterion, FileExists
from cuelog.schemas.template import fill_text, names_in, secret_name
from cuelog.schemas.text import quote


def decide(state: RunState) -> e.Event:
    if state.stops:
        return _stopped(state)
    if state.sealed is None:
        return _ask_about_files(state) or e.Sealed(state.workspace or ())
    if state.failure is None and (objection := _review(state)):
        return objection
    if not state.cleaning and any(step.cleanup for step in state.plan.steps) and _has_a_page(state):
        return e.CleanupRequested()
    if state.failure:
        return e.RunEnded(e.Status.FAILED, state.failure)
    return e.RunEnded(e.Status.PASSED)


def _stopped(state: RunState) -> e.RunEnded:
    stop = state.stops[0]
    doubt = state.attempt if state.attempt and state.attempt.open and state.attempt.in_doubt else None
    reason = f"{stop.reason} It is not known whether this took effect: {doubt.command}" if doubt else stop.reason
    if isinstance(stop, e.CancelRequested):
        return e.RunEnded(e.Status.CANCELLED, reason=reason)
    if isinstance(state.last, e.WorkspaceAsked):
        return e.RunEnded(e.Status.FAILED, e.Failure(e.Category.REJECTED, f"The files could not be checked. {reason}"))
    category = e.Category.IN_DOUBT if doubt and stop.category is e.Category.INFRASTRUCTURE else stop.category
    line = state.current.line if state.current else None
    return e.RunEnded(e.Status.FAILED, state.failure or e.Failure(category, reason, state.step or None, line))


def _has_a_page(state: RunState) -> bool:
    problem = state.attempt and state.attempt.performed and state.attempt.observation.problem
    lost = problem and problem.obstacle in (Obstacle.HUNG, Obstacle.NO_BROWSER)
    if state.misrestored:
        return False  # It did not come back as it was, so it is not the page that the clean-up was written for.
    return not lost and not (state.failure and state.failure.step == OPENING)


def _path(state: RunState, check: FileExists) -> str:
    return fill_text(check.path, state.values_for(names_in(check)))


def _ask_about_files(state: RunState) -> e.WorkspaceAsked | None:
    scenario = state.request.scenario
    wanted = [_path(state, each.check) for each in scenario.done_when if isinstance(each.check, FileExists)]
    paths = tuple(dict.fromkeys([*scenario.front.seal, *wanted]))
    return e.WorkspaceAsked(paths) if paths and state.workspace is None else None


def _review(state: RunState) -> e.Event | None:
    """The next question, or the first objection."""
    written = [step for step in state.request.scenario.steps if state.cleaning or not step.cleanup]
    if list(state.plan.steps[: len(written)]) != written or not state.plan.all_done(cleanup=state.cleaning):
        return e.AcceptanceRefused("Not every step of the scenario is done.")
    if state.request.fail_on_heal and (healed := [n for n in range(len(written) + 1) if state.heals_of(n)]):
        line = state.plan.step(healed[0]).line if healed[0] != OPENING else None
        return e.AcceptanceRefused(
            f"It took a heal, which --fail-on-heal forbids: {state.heals_of(healed[0])[0].after}.", line
        )
    if question := _ask_about_files(state):
        return question
    before, now = _by_path(state.sealed), _by_path(state.workspace)
    for path in state.request.scenario.front.seal:
        if path not in before or path not in now or before[path].digest != now[path].digest:
            return e.AcceptanceRefused(f"The sealed {quote(path)} changed during the run.")
    # `Finally` may well undo what `Done when` looks for, so that is checked before it.
    return None if state.cleaning else _done_when(state)


def _by_path(files: tuple[e.FileFact, ...] | None) -> dict[str, e.FileFact]:
    return {file.path: file for file in files or ()}


def _done_when(state: RunState) -> e.Event | None:
    answers = iter(state.reviewed)
    for criterion in state.request.scenario.done_when:
        names = [name for name in names_in(criterion.check) if not secret_name(name)]
        values = state.values_for(names)
        if missing := [name for name in names if name not in values]:
            return _refuse(criterion, f'"{missing[0]}" was never captured')
        match criterion.check:
            case AnswerGiven() if not state.memory.get("answer", "").strip():
                return _refuse(criterion, 'nothing was captured into "answer"')
            case FileExists() as check if lack := _file_lacks(state, _path(state, check)):
                return _refuse(criterion, lack)
            case Expect() as check:
                if (answer := next(answers, None)) is None:
                    seconds = criterion.within or state.request.timeout
                    return e.LookRequested(e.Actor.ACCEPTOR, seconds, check=check, values=values)
                if lack := _page_lacks(fill(check, values), answer):
                    return e.AcceptanceRefused(f"Done when: {lack}", criterion.line, answer.screenshot)
    return None


def _refuse(criterion: Criterion, why: str) -> e.AcceptanceRefused:
    return e.AcceptanceRefused(f"Done when: {criterion.check}: {why}.", criterion.line)


def _page_lacks(check: Expect, answer: e.Looked) -> str | None:
    seen = answer.observation
    if seen is None or seen.sighting is None:
        return f"{check}: it could not be checked. {(seen and seen.problem) or answer.problem}"
    for request in seen.writes:
        if request.server_error and not request.background and not request.foreign:
            return f"{check}: meanwhile {request}."
    if isinstance(seen.compared_as, Expect):
        check = seen.compared_as
    finding = judge(check, seen.sighting)
    return None if finding.holds else explain(check, finding, seen.sighting)


def _file_lacks(state: RunState, path: str) -> str | None:
    """The file must hold something, and be this run's work: a download, or made or changed in the workspace."""
    if any(download.name == path and download.size for download in state.downloads):
        return None
    before, now = _by_path(state.sealed).get(path), _by_path(state.workspace).get(path)
    if now is None or now.digest is None:
        names = ", ".join(quote(download.name) for download in state.downloads) or "nothing"
        return f"it is not beside the scenario, and the run downloaded {names}"
    if not now.size:
        return "it is empty"
    fresh = now != before if before else now.modified >= state.request.started
    if state.forked and (inherited := state.forked.inherited):
        fresh = fresh or inherited[0] <= now.modified <= inherited[1]
    return None if fresh else "it was there before the run, and has not changed"
