"""`Done when`: the next question about it, or the first thing that it lacks."""

from msgspec.structs import replace

from cuelog.actors.acceptor import judging
from cuelog.events.state import RunState
from cuelog.schemas import events as e
from cuelog.schemas.commands import Expect, fill
from cuelog.schemas.holds import explain, judge
from cuelog.schemas.scenario import AnswerGiven, Criterion, FileExists, Judge, OwnCheck
from cuelog.schemas.template import fill_text, names_in, secret_name
from cuelog.schemas.text import quote


def done_when(state: RunState) -> e.Event | None:
    answers, objections = iter(state.reviewed), iter(state.objections)
    for criterion in state.request.scenario.done_when:
        names = [name for name in names_in(criterion.check) if not secret_name(name)]
        values = state.values_for(names)
        if missing := [name for name in names if name not in values]:
            return _refuse(criterion, f'"{missing[0]}" was never captured')
        match criterion.check:
            case AnswerGiven() if not state.memory.get("answer", "").strip():
                return _refuse(criterion, 'nothing was captured into "answer"')
            case FileExists() as check if lack := _file_lacks(state, path_in(state, check)):
                return _refuse(criterion, lack)
            case OwnCheck() if (lack := next(objections, "it could not be checked")) is not None:
                return _refuse(criterion, lack)
            case Judge(claim):
                claim, looked = fill_text(claim, values), next(answers, None)
                if not isinstance(looked, e.Looked):
                    return e.LookRequested(
                        e.Actor.ACCEPTOR, state.request.timeout, with_screenshot=state.request.vision, about=claim
                    )
                if lack := judging.unfit(state, looked):
                    return replace(_refuse(criterion, lack), may_amend=False)
                if not isinstance(answered := next(answers, None), e.ModelAnswered):
                    return judging.ask(state, claim, looked)
                if lack := judging.lack(answered, looked):
                    return replace(_refuse(criterion, lack), screenshot=looked.screenshot)
            case Expect() as check:
                if not isinstance(answer := next(answers, None), e.Looked):
                    seconds = criterion.within or state.request.timeout
                    return e.LookRequested(e.Actor.ACCEPTOR, seconds, check=check, values=values)
                if lack := _page_lacks(fill(check, values), answer):
                    return e.AcceptanceRefused(f"Done when: {lack}", criterion.line, answer.screenshot, may_amend=True)
    return None


def _refuse(criterion: Criterion, why: str) -> e.AcceptanceRefused:
    return e.AcceptanceRefused(f"Done when: {criterion.check}: {why}.", criterion.line, may_amend=True)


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
    before, now = by_path(state.sealed).get(path), by_path(state.workspace).get(path)
    if now is None or now.digest is None:
        names = ", ".join(quote(download.name) for download in state.downloads) or "nothing"
        return f"it is not beside the scenario, and the run downloaded {names}"
    if not now.size:
        return "it is empty"
    fresh = now != before if before else now.modified >= state.request.started
    if state.forked and (inherited := state.forked.inherited):
        fresh = fresh or inherited[0] <= now.modified <= inherited[1]
    return None if fresh else "it was there before the run, and has not changed"


def path_in(state: RunState, check: FileExists) -> str:
    return fill_text(check.path, state.values_for(names_in(check)))


def by_path(files: tuple[e.FileFact, ...] | None) -> dict[str, e.FileFact]:
    return {file.path: file for file in files or ()}


def own_checks(state: RunState) -> tuple[OwnCheck, ...]:
    checks = (each.check for each in state.request.scenario.done_when if isinstance(each.check, OwnCheck))
    return tuple(
        replace(check, arguments=tuple(fill_text(each, state.values_for(names_in(each))) for each in check.arguments))
        for check in checks
    )
