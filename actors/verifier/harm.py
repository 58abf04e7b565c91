"""What fails a command whatever the page goes on to say."""

from cuelog.events.state.answers import Answers, is_delivered
from cuelog.events.state.run import Attempt
from cuelog.judgement.effects import is_among, path_of, shortfall, unsent
from cuelog.judgement.vetoes import commitments
from cuelog.schemas.events import StepVerified
from cuelog.schemas.facts.observations import Change, Observation, Request
from cuelog.schemas.quotes import quote
from cuelog.schemas.recipes import Effect
from cuelog.schemas.terms import Fault, Outcome


def diverged(fault: Fault, reason: str) -> StepVerified:
    return StepVerified(Outcome.DIVERGED, fault, reason)


def harm(attempt: Attempt, answers: Answers, may_fail: bool) -> StepVerified | None:
    return (
        _stopped_write(attempt) or _failed_request(attempt, answers, may_fail) or _uproar(attempt.observation, may_fail)
    )


def _stopped_write(attempt: Attempt) -> StepVerified | None:
    for request in attempt.observation.requests:
        if request.held and request.caused and not request.foreign and not is_delivered(attempt):
            if is_among(request.method, request.url, attempt.started.barred):
                return diverged(Fault.REPEAT, f"{attempt.command} would have sent {request} again. That was stopped.")
            said = f"The control taken for the target would have sent {request}, which the step never did."
            return diverged(Fault.WRONG_HEAL, f"{said} That was stopped.")
    return None


def _failed_request(attempt: Attempt, answers: Answers, may_fail: bool) -> StepVerified | None:
    seen, effect = attempt.observation, attempt.effect
    if answers.server_errors:
        return diverged(Fault.SERVER_ERROR, f"The server failed: {answers.server_errors[0]}.")
    if seen.failed_downloads and not may_fail:
        return diverged(Fault.SERVER_ERROR, f"The download of {seen.failed_downloads[0]} failed.")
    for request in seen.requests if effect and not may_fail else ():
        is_own = not (request.background or request.held or request.foreign or request.stubbed)
        if effect and is_own and _fails_where_it_worked(request, effect, seen):
            return diverged(Fault.SERVER_ERROR, f"{request}, and succeeded when the step was recorded.")
    if answers.unanswered:
        return diverged(Fault.UNANSWERED_WRITE, f"A write may or may not have happened: {answers.unanswered[0]}.")
    return None


def _fails_where_it_worked(request: Request, effect: Effect, seen: Observation) -> bool:
    """One that the page tried again counts by its last answer. A read that the page gave up is no failure."""
    same = [
        each for each in seen.requests if (each.method, path_of(each.url)) == (request.method, path_of(request.url))
    ]
    broke_off = not request.writes and request.failure is not None and not request.cancelled
    failed = request.refused or request.server_error or broke_off
    return failed and not same[-1].succeeded and is_among(request.method, request.url, effect.writes + effect.reads)


def _uproar(seen: Observation, may_fail: bool) -> StepVerified | None:
    for dialog in seen.dialogs:
        if not dialog.expected:
            said = quote(dialog.message)
            return diverged(
                Fault.DIALOG, f"The page raised a native {dialog.kind} that the step did not mention: {said}"
            )
    # Routers reject promises in their ordinary work, so a rejection counts only where nothing came of the action.
    visible = seen.appeared or seen.vanished or Change.NAVIGATION in seen.changes
    for error in seen.errors:
        if not may_fail and not (error.rejection and visible):
            return diverged(Fault.SCRIPT_ERROR, f"The page's script failed: {error.message}")
    return None


def missed_effect(attempt: Attempt, may_fail: bool) -> StepVerified | None:
    """For an action that otherwise went well. An address may move, but a write may not quietly stop."""
    effect, seen, command = attempt.effect, attempt.observation, attempt.command
    if effect is None or not attempt.acted:
        return None
    if attempt.started.on_trial:
        lack = shortfall(effect, seen)
        return (
            diverged(Fault.WRONG_HEAL, f"{command}: a control was taken for the target, but {lack}.") if lack else None
        )
    if may_fail or not command.traits.owes_writes or not (missing := unsent(effect, seen)):
        return None
    sent = [
        each
        for each in seen.writes
        if not each.foreign and (each.caused or is_among(each.method, each.url, effect.writes))
    ]
    if not sent and not any(
        each.foreign and each.caused and is_among(each.method, each.url, missing) for each in seen.writes
    ):
        return diverged(Fault.EFFECT, f"{command}: it sent {missing[0]} when it was recorded, and now sends nothing.")
    known = commitments(" ".join(effect.writes + effect.also))
    for request in sent:
        if commitments(f"{request.method} {path_of(request.url)}") - known - {"reaches further"}:
            return diverged(Fault.EFFECT, f"{command}: it sent {missing[0]} when it was recorded, and now {request}.")
    return None
