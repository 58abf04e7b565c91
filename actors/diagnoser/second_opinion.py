"""Where the rules cannot tell why a target is missing, a model is asked once. The rules still veto what it suggests."""

from msgspec.structs import replace

from cuelog.actors.briefs import joined, page_brief, plan_brief, untrusted
from cuelog.actors.diagnoser.recovery import Prospect, with_wording, within_allowance
from cuelog.events.state import model_calls
from cuelog.events.state.repeats import may_repeat
from cuelog.events.state.run import RunState
from cuelog.judgement.likeness import alike
from cuelog.judgement.text import shows, tidy
from cuelog.judgement.vetoes import veto
from cuelog.schemas import events as e
from cuelog.schemas.answers import DiagnosisAnswer, Purpose
from cuelog.schemas.facts.fingerprints import Fingerprint, Way
from cuelog.schemas.facts.observations import Obstacle
from cuelog.schemas.recipes import Heal, Remedy
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.targets import Role
from cuelog.schemas.terms import Actor, Category

_TASK = """A step of a browser test could not find its target. Say why.

`category` is `product_defect` if the application is broken, `recoverable` if the page changed harmlessly or an earlier
step of the group must be done again, and otherwise `incurable`. `earliest_step` is the number of the first step that
went wrong. If the very same control is on the page under another name, give that `name` and its `role`; otherwise
leave the name empty. A control that does something else, or more, is not the same."""


def is_wanted(state: RunState) -> bool:
    attempt, step = state.attempt, state.current
    if not (attempt and step and attempt.observation.problem and model_calls.has_model(state, Actor.DIAGNOSER)):
        return False
    is_new = (step.group.line if step.group else step.line) not in state.consulted
    return attempt.observation.problem.obstacle is Obstacle.NOT_FOUND and is_new and not attempt.started.by_model


def ask(state: RunState, looked: e.Looked) -> e.Event:
    step, attempt = state.current, state.attempt
    assert step and attempt and state.inquiry
    peers = state.group_so_far or [state.step]
    outcomes = [
        f"{state.plan.line(n)}: from {state.traces[n].url_before} to {state.traces[n].url_after}" for n in peers
    ]
    recipe = attempt.started.recipe
    facts = [*outcomes[-30:], f"After {state.traces[state.step].failed_attempts} attempts: {state.inquiry.reason}"]
    facts += [f"It used to be {recipe.target}."] if recipe and recipe.target else []
    prompt = joined(
        plan_brief(state),
        f"The group: {step.group.prompt}" if step.group else "",
        untrusted("\n".join(facts)),
        page_brief(looked),
    )
    image = looked.screenshot if state.request.vision else None
    return model_calls.ask(state, Actor.DIAGNOSER, Purpose.DIAGNOSE, _TASK, prompt, image)


def conclude(state: RunState, answered: e.ModelAnswered, by_rule: e.Diagnosed) -> e.Diagnosed:
    answer = model_calls.answer_in(answered, DiagnosisAnswer)
    if not isinstance(answer, str) and not 1 <= answer.earliest_step <= state.step:
        answer = f"The model blames step {answer.earliest_step}, which is not among those run: {answered.text[:500]}"
    if isinstance(answer, str):
        return replace(by_rule, category=Category.INCURABLE, evidence=(answer, *by_rule.evidence))
    said, first = f"The model says, of step {answer.earliest_step}: {answer.explanation[:500]}", answer.earliest_step
    told = replace(by_rule, earliest_step=first, evidence=(said, *by_rule.evidence), remedy=answer.recommendation[:500])
    if answer.category != "recoverable":
        return replace(told, category=Category(answer.category))
    outlook = _row(state, first, said) if first < state.step else _substitute(state, answer, said)
    if outlook.heal:
        return replace(told, category=Category.RECOVERABLE, heal=outlook.heal)
    return replace(told, category=Category.INCURABLE, evidence=(*outlook.remarks, *told.evidence))


def _row(state: RunState, first: int, said: str) -> Prospect:
    if first not in state.group_so_far:
        return Prospect(first, remarks=(f"The root is step {first}, which is outside the group",))
    if not may_repeat(state, first) or state.group_memory.cycles >= state.request.allowance.cycles:
        return Prospect(
            first, remarks=(f"Running again from step {first} would cross a write, or is no longer allowed",)
        )
    return Prospect(
        first, Heal(Remedy.REDO, "the target was missing", f"ran steps {first} to {state.step} again", (said,))
    )


def _substitute(state: RunState, answer: DiagnosisAnswer, said: str) -> Prospect:
    """Only for an action with a recorded effect, which must then follow."""
    attempt, page, name = state.attempt, state.diagnosed_page, tidy(answer.name)
    assert attempt and page
    recipe = attempt.started.recipe
    if not (recipe and recipe.target and recipe.target.name and recipe.effect) or isinstance(
        attempt.command, c.Read | c.Expect
    ):
        return Prospect(state.step, remarks=("With no recorded effect, nothing could show that a substitute is right",))
    old, effect = recipe.target, recipe.effect
    objection = veto(old.name, name, acts=not isinstance(attempt.command, c.Type))
    if not name or "*" in name or not shows(page.text or "", name):
        objection = "it is not on the page"
    elif old.in_row or any(peer.name and alike(peer.name, name) for peer in old.beside):
        objection = "it already stood beside the target, or is the data of another row"
    elif attempt.command.traits.owes_writes and not (effect.writes or effect.leads_to):
        objection = "the recorded effect is too slight to show that it is right"
    if objection:
        return Prospect(state.step, remarks=(f"The model's substitute is not taken: {objection}",))
    role = old.role if answer.role == "any" else Role(answer.role)
    # With the old marks, a conflicting attribute still vetoes it.
    control = Fingerprint(role, name, marks=old.marks, dialog=old.dialog, rivals=old.rivals)
    heal = Heal(
        Remedy.USE, str(old), str(control), (said,), recipe=replace(recipe, found_by=Way.FINGERPRINT, target=control)
    )
    return within_allowance(state, with_wording(state, attempt, heal))
