"""The verdict on a command: did the action take effect, does the check hold."""

from http import HTTPStatus
from typing import assert_never
from urllib.parse import urlsplit

from msgspec.structs import replace

from cuelog.actors.verifier import gate
from cuelog.actors.verifier.harm import diverged, harm, missed_effect
from cuelog.actors.verifier.new_recipe import new_recipe
from cuelog.actors.verifier.read_back import keeps_nothing, read_back, sent_without
from cuelog.events.state import debts
from cuelog.events.state.answers import weigh_answers
from cuelog.events.state.model_calls import follow_up
from cuelog.events.state.repeats import may_repeat
from cuelog.events.state.run import Attempt, RunState
from cuelog.judgement.advice import in_words
from cuelog.judgement.checks import explain, judge
from cuelog.judgement.conditions.elements import LOST_VALUE
from cuelog.judgement.settlement import after_check
from cuelog.schemas import limits
from cuelog.schemas.events import Event, ModelAnswered, ModelFailed, Proposed, StepVerified
from cuelog.schemas.facts.debts import Debt, Refusal
from cuelog.schemas.facts.observations import Arrival, Change, Element, Observation, Obstacle, Reception
from cuelog.schemas.plan import OPENING
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.targets import Role
from cuelog.schemas.steps.traits import Proof
from cuelog.schemas.terms import Fault, Outcome

SUCCEEDED = StepVerified(Outcome.SUCCEEDED)


def decide(state: RunState) -> Event:
    match state.last:
        case Proposed() as proposal:
            return gate.vet(state, proposal)
        case ModelAnswered() | ModelFailed() if event := follow_up(state):
            return event
        case ModelAnswered() as answered:
            return gate.after_opinion(answered)
        case _:
            return _verdict(state)


def _verdict(state: RunState) -> StepVerified:
    attempt = state.attempt
    assert attempt
    if attempt.observation.proven:
        return SUCCEEDED
    may_fail = state.current is not None and state.current.may_fail
    verdict, debt = _obstacle(attempt) or _lost(state) or sent_without(state) or _by_proof(state, attempt), state.debt
    if verdict.outcome is Outcome.SUCCEEDED:
        verdict = _not_arrived(state, attempt) or verdict
    if _is_left_to_a_check(state, verdict):
        verdict, debt = SUCCEEDED, Debt(state.step, str(attempt.command))
    answers = weigh_answers(state, attempt.observation, silent=bool(debt and debt.silence))
    debt = debts.with_answers(state, debt, attempt.observation, _unexpected(state, answers.refusals))
    verdict = harm(attempt, answers, may_fail) or verdict
    if verdict.outcome is not Outcome.SUCCEEDED:
        return _with_suspect(_with_advice(verdict, state), debt)
    if not verdict.skipped:
        if missed := missed_effect(attempt, may_fail):
            return missed
        verdict = replace(verdict, recipe=new_recipe(state))
    if debt and isinstance(check := attempt.command, c.Expect | c.Read) and attempt.observation.sighting:
        debt = after_check(debt, check, attempt.observation.sighting)
    if debt and not debts.may_be_settled(state):
        return diverged(Fault.REFUSED if debt.refusals else Fault.IGNORED, debt.reason)
    if debt and any(each.direct for each in debt.refusals) and not debts.response_may_be_checked(state):
        return diverged(Fault.REFUSED, debt.reason)
    return replace(verdict, debt=debt, warnings=tuple(answers.warnings[: limits.LISTED]))


def _not_arrived(state: RunState, attempt: Attempt) -> StepVerified | None:
    """A change that proves nothing will do only where later steps can show that it was a refusal."""
    arrived = attempt.observation.appeared if isinstance(attempt.command, c.Drag) else ()
    if lost := next(filter(LOST_VALUE.fullmatch, arrived), None):
        return diverged(
            Fault.SCRIPT_ERROR, f"{attempt.command}: the page shows {quote(lost)}, the mark of a lost value."
        )
    is_last = not debts.may_be_shown(state)
    if (arrival := attempt.observation.arrival) is Arrival.NO_SIGN or (arrival and is_last):
        said = "the page does not show that it has arrived. If the result shows in another way, check that next."
        return diverged(Fault.NOT_TAKEN, f"{attempt.command}: {said}")
    return None


def _is_left_to_a_check(state: RunState, verdict: StepVerified) -> bool:
    """An action that showed nothing, and that cannot be made again, may have queued its work.

    A control that keeps no choice, such as a box for jumping to a page, may have acted on it. And a scenario may
    upload a file or drag a card in order to see it refused.
    """
    assert state.attempt
    seen = state.attempt.observation
    is_open_upload = isinstance(state.attempt.command, c.Upload) and (Change.DOM in seen.changes or seen.timer_pending)
    may_be_meant = keeps_nothing(state.attempt) or is_open_upload or seen.arrival
    if verdict.fault is Fault.NOT_TAKEN and may_be_meant:
        return not state.attempt.started.on_trial and debts.may_be_settled(state)
    will_be_repeated = verdict.outcome is Outcome.STALLED and may_repeat(state)
    # A healed action's writes are guarded only while it runs.
    is_in_question = state.attempt.started.on_trial or state.attempt.observation.reception is Reception.LOST
    return verdict.fault is Fault.IGNORED and not (will_be_repeated or is_in_question) and debts.may_be_settled(state)


def _unexpected(state: RunState, refusals: list[Refusal]) -> list[Refusal]:
    """An error page is no failure where the scenario plainly reckons with it."""
    assert state.attempt
    following = next(iter(debts.upcoming(state)), None)
    if isinstance(following, c.LogIn) and following.stage is c.LogInStage.SENT:
        return [replace(each, of_log_in=True) for each in refusals]
    if isinstance(following, c.LogIn) and not state.attempt.observation.writes:
        return [each for each in refusals if each.status not in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)]
    is_opening = state.step == OPENING or isinstance(state.attempt.command, c.ActAs)
    is_only_a_base = is_opening and isinstance(following, c.Open)
    return [each for each in refusals if not (each.is_page and is_only_a_base)]


def _with_advice(verdict: StepVerified, state: RunState) -> StepVerified:
    assert state.attempt
    seen = state.attempt.observation
    failure = seen.problem or seen.sighting
    if failure is None or verdict.fault not in (Fault.OBSTACLE, Fault.CHECK):
        return verdict
    return replace(
        verdict, reason=verdict.reason + in_words(failure.advice, state.attempt.started.command, state.current)
    )


def _with_suspect(verdict: StepVerified, debt: Debt | None) -> StepVerified:
    """A check that fails after a refusal or a silent action most likely fails because of it."""
    if debt is None or verdict.fault is not Fault.CHECK:
        return replace(verdict, debt=debt)
    suspect = (
        debt.refusals[0].reason if debt.refusals else f"Before it, {debt.silence}: the page did nothing in return."
    )
    return replace(verdict, reason=f"{verdict.reason} {suspect}", debt=debt)


def _obstacle(attempt: Attempt) -> StepVerified | None:
    if (problem := attempt.observation.problem) is None:
        return None
    if problem.obstacle is Obstacle.NOT_FOUND and attempt.started.optional and not attempt.acted:
        return replace(SUCCEEDED, skipped=True)
    outcome = Outcome.STALLED if problem.obstacle is Obstacle.REPLACED else Outcome.DIVERGED
    return StepVerified(outcome, Fault.OBSTACLE, str(problem))


def _lost(state: RunState) -> StepVerified | None:
    """A page that shows NaN in two places agrees with itself, and is still broken."""
    assert state.attempt
    started = state.attempt.started
    for name, value in started.values.items() if isinstance(started.command, c.Expect) else ():
        if name in state.memory and LOST_VALUE.fullmatch(value):
            return diverged(Fault.CHECK, f"The page gave {quote(value)} for {name}, the mark of a lost value.")
    return None


def _by_proof(state: RunState, attempt: Attempt) -> StepVerified:
    """Each command says what proves it. Only one that says so passes for having been carried out."""
    command = attempt.command
    match command.traits.proof:
        case Proof.SIGHTING:
            assert isinstance(command, c.Expect | c.Read)
            return _checked(command, attempt.observation)
        case Proof.READ_BACK:
            return read_back(command, attempt)
        case Proof.EFFECT:
            return _effect(command, attempt)
        case Proof.STEP_EFFECT:
            return _step_effect(state)
        case Proof.ANSWER:
            is_answered = any(each.direct and each.status for each in attempt.observation.requests)
            return SUCCEEDED if is_answered else diverged(Fault.SERVER_ERROR, f"{command}: it got no answer.")
        case Proof.RETURN:
            return _returned(command, attempt.observation)
        case Proof.COMPLETION if _was_turned_back(attempt) and not debts.may_be_settled(state):
            return diverged(Fault.NOT_TAKEN, f"{command}: the page returned to the address that it had.")
        case Proof.COMPLETION if _moved_only_the_address(attempt) and not debts.may_be_settled(state):
            return diverged(Fault.NOT_TAKEN, f"{command}: the address changed, and the page stayed as it was.")
        case Proof.COMPLETION:
            return SUCCEEDED
        case _:
            assert_never(command.traits.proof)


def _returned(command: c.Command, seen: Observation) -> StepVerified:
    if (returned := seen.returned) is None:
        return diverged(Fault.OWN_CODE, f"{command}: its function did not return.")
    if returned.raised:
        return diverged(Fault.CHECK if returned.is_assertion else Fault.OWN_CODE, f"{command}: {returned.raised}")
    return replace(SUCCEEDED, captures=dict(returned.captures))


def _was_turned_back(attempt: Attempt) -> bool:
    """A script may undo a move through the history. Only a check can say that the scenario reckons with that."""
    command, seen = attempt.command, attempt.observation
    is_move = isinstance(command, c.Navigate) and command.move is not c.Move.RELOAD
    return is_move and seen.url_before is None and not any(each.document for each in seen.requests)


def _moved_only_the_address(attempt: Attempt) -> bool:
    """As in a single-page application that does not follow the history. A fragment may only scroll."""
    command, seen = attempt.command, attempt.observation
    is_move = isinstance(command, c.Navigate) and command.move is not c.Move.RELOAD
    has_other_path = urlsplit(seen.url_before or seen.url).path != urlsplit(seen.url).path
    return is_move and has_other_path and Change.DOM not in seen.changes and not seen.requests


def _step_effect(state: RunState) -> StepVerified:
    """A live search answers the typing, and any other the Enter. One that answers neither has not searched."""
    trace = state.traces[state.step]
    if trace.requested or trace.changes - {Change.FIELD, Change.FOCUS, Change.VIEW}:
        return SUCCEEDED
    return StepVerified(Outcome.STALLED, Fault.IGNORED, "The page did nothing in return for the search.")


def _effect(command: c.Command, attempt: Attempt) -> StepVerified:
    seen = attempt.observation
    if isinstance(command, c.Click | c.Press) and command.dialog and not seen.dialogs:
        outcome = Outcome.DIVERGED if seen.had_effect or seen.timer_pending else Outcome.STALLED
        return StepVerified(outcome, Fault.DIALOG, f"{command}: no native dialog appeared.")
    if seen.had_effect or _was_already_so(command, attempt.element):
        return SUCCEEDED
    outcome = Outcome.DIVERGED if seen.timer_pending else Outcome.STALLED
    return StepVerified(outcome, Fault.IGNORED, f"{command}: the page did nothing in return.")


def _checked(check: c.Expect | c.Read, seen: Observation) -> StepVerified:
    assert seen.sighting
    finding = judge(check, seen.sighting)
    if finding.holds:
        return replace(SUCCEEDED, captures=dict(finding.captures))
    return diverged(Fault.CHECK, explain(check, finding, seen.sighting))


def _was_already_so(command: c.Command, element: Element | None) -> bool:
    """A click on the current tab or link, the chosen option or the focused field has nothing left to do."""
    if element is None or not isinstance(command, c.Click) or not command.gesture.is_plain:
        return False
    if element.role in (Role.FIELD, Role.EDITOR):
        return element.focused
    if element.leads_here:
        return True
    state = "checked" if element.role is Role.RADIO else "selected"
    is_chosen = getattr(element, state) is True and not element.doubt_about(state)
    return is_chosen and element.role in (Role.TAB, Role.OPTION, Role.RADIO, Role.LINK)
