"""The part of the fold that follows a model's work."""

from msgspec.structs import replace

from cuelog.events.state.run import Draft, RunState, Spend, Trace
from cuelog.judgement.effects import path_of
from cuelog.schemas import events as e
from cuelog.schemas.answers import Purpose
from cuelog.schemas.plan import Mark, Plan, StepStatus
from cuelog.schemas.terms import Actor, Outcome


def looking_again(state: RunState) -> RunState:
    """The Planner looks afresh after a model's command has failed, and tells the model why."""
    verdict = state.attempt.verdict if state.attempt else None
    if state.draft.page is None or verdict is None or verdict.outcome is Outcome.SUCCEEDED:
        return state
    return replace(state, draft=replace(state.draft, notes=(*state.draft.notes, verdict.reason)))


def looked(state: RunState, event: e.Looked) -> RunState:
    asker = state.look.asker if state.look else None
    if asker is Actor.DIAGNOSER:
        return replace(state, diagnosed_page=event)
    if asker is not Actor.PLANNER or event.snapshot is None:
        return state
    return replace(state, draft=replace(state.draft, pages=(*state.draft.pages, (len(state.draft.deeds), event))))


def called(state: RunState, event: e.ModelAsked | e.ModelAnswered | e.ModelFailed) -> RunState:
    spend, step = state.spend, state.current
    if isinstance(event, e.ModelAsked):
        if event.purpose is Purpose.DIAGNOSE and step:
            state = replace(state, consulted=state.consulted | {step.group.line if step.group else step.line})
        return replace(state, asked=event, spend=replace(spend, calls=spend.calls + 1))
    state = replace(
        state, spend=Spend(spend.calls, spend.tokens + event.usage.input_tokens + event.usage.output_tokens)
    )
    purpose = state.asked.purpose if state.asked else None
    if isinstance(event, e.ModelAnswered) and purpose is Purpose.JUDGE:
        return replace(state, reviewed=(*state.reviewed, event))
    if isinstance(event, e.ModelAnswered) and purpose is Purpose.PLAN:
        return replace(state, draft=replace(state.draft, tries=state.draft.tries + 1, answer=event))
    return state


def drafted(state: RunState, event: e.Proposed | e.Discarded | e.Gated) -> Draft:
    draft = state.draft
    if isinstance(event, e.Proposed):
        return replace(draft, pending=event)
    if not (isinstance(event, e.Gated) and event.accepted):
        return replace(draft, notes=(*draft.notes, event.reason))
    assert draft.page and draft.pending
    trodden = (*draft.trodden, (draft.page.snapshot, draft.pending.commands))
    # What was said to complete the step is not sent again to make up for how it came out.
    sent = {f"{each.method} {path_of(each.url)}" for deed in draft.deeds for each in deed.sent if draft.was_finished}
    barred = tuple(sorted({*draft.barred, *sent}))
    return replace(draft, proposal=draft.pending, leaves=event.leaves, trodden=trodden, barred=barred)


def done(state: RunState) -> RunState:
    """A command that a model made has succeeded."""
    draft = state.draft
    if draft.page is None or state.attempt is None:
        return state
    was_finished = draft.was_finished or bool(draft.proposal and draft.proposal.finished and state.attempt.sent)
    deeds = (*draft.deeds, state.attempt)
    return replace(state, draft=replace(draft, deeds=deeds, tries=0, notes=(), was_finished=was_finished))


def revised(state: RunState, event: e.PlanRevised) -> RunState:
    old, at, count = state.plan, event.at, len(event.steps)
    if state.current and old.status(state.step) is StepStatus.ACTIVE:
        old = old.marked(Mark(state.step, StepStatus.PENDING))
    steps = (*old.steps[: at - 1], *event.steps, *old.steps[at - 1 + event.drops :])
    plan = Plan(old.goal, steps, old.statuses.spliced(at - 1, event.drops, [StepStatus.PENDING] * count), revised=True)
    draft = replace(state.draft, tries=0)
    if event.is_replan:
        notes = (*draft.notes, event.reason) if event.drops else ()
        draft = replace(draft, proposal=None, notes=notes, barred=tuple(sorted(state.sent)))
    traces = state.traces.spliced(at, event.drops, [Trace()] * count)
    return replace(
        state, plan=plan, traces=traces, step=at, attempt=None, draft=draft, replans=state.replans + event.is_replan
    )
