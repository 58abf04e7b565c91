"""An event in a few words."""

from cuelog.events.state.run import RunState
from cuelog.judgement.text import excerpt, tidy
from cuelog.schemas import events as e
from cuelog.schemas.facts.observations import Observation
from cuelog.schemas.quotes import quote


def gist(event: e.Event, state: RunState) -> str:
    """`state` is the state after the event."""
    return excerpt(tidy(_words(event, state)), 160)


def _words(event: e.Event, state: RunState) -> str:
    match event:
        case e.RunRequested():
            return f"{event.scenario.file} at {event.url}" if event.url else event.scenario.file
        case e.RunForked():
            return f"from {event.parent}@{event.at}{', doing every step again' * event.restarts}"
        case e.Restored():
            return " ".join(event.differences) or f"{event.url}, after {event.commands} commands"
        case e.TakenOver(restored, proven):
            return _words(restored, state) + "; the open action took effect" * proven
        case e.PlanCreated() | e.PlanResumed():
            return f"{event.goal} ({len(event.steps)} steps)"
        case e.StepsAppended(steps) | e.PlanExtended(steps):
            return "; ".join(step.text for step in steps)
        case e.StepStarted() if state.attempt:
            words = state.attempt.command if event.step else f"Open {quote(state.request.url or '')}"
            return f"{event.step}. {words}{f' (attempt {event.attempt})' * (event.attempt > 1)}"
        case e.ActionStarted(element):
            return str(element or "")
        case e.StepPerformed(observation) | e.Looked(observation=Observation() as observation):
            return _observed(observation)
        case e.StepVerified():
            captures = "".join(f", {name} = {quote(value)}" for name, value in event.captures.items())
            return f"{'skipped' if event.skipped else event.outcome}{captures}{': ' * bool(event.reason)}{event.reason}"
        case e.Looked():
            return f"{event.summary.kind} at {event.summary.url}" if event.summary else str(event.problem)
        case e.WorkspaceAsked(paths):
            return ", ".join(paths)
        case e.Diagnosed():
            return f"{event.category}: {event.cause}"
        case e.RecoveryStarted(step, first, heal):
            return f"{step if first == step else f'{first} to {step}'}. {heal.remedy}: {heal.after}"
        case e.ModelAsked():
            again = f" (try {event.attempt})" * (event.attempt > 1)
            return f"{event.model}, to {event.purpose}{' with a picture' * bool(event.image)}{again}"
        case e.ModelAnswered():
            return f"{event.usage.input_tokens} + {event.usage.output_tokens} tokens: {event.text}"
        case e.Proposed():
            return f"{'; '.join(map(str, filter(None, (*event.commands, event.check))))} ({event.confidence:g})"
        case e.Gated():
            return f"{'accepted' if event.accepted else 'refused'}: {event.reason}"
        case e.ModelFailed() | e.Discarded() | e.PlanRevised():
            return event.reason
        case e.PlanAbandoned(failure) | e.ModelGivenUp(failure):
            return f"{failure.category}: {failure.reason}"
        case e.DiagnosisRequested() | e.AcceptanceRefused() | e.CancelRequested() | e.Interrupted():
            return event.reason
        case e.RunEnded(status, failure):
            return f"{status} ({failure.category})" if failure else status
    return ""


def _observed(seen: Observation) -> str:
    if seen.problem:
        return str(seen.problem)
    if seen.sighting:
        return seen.sighting.url or seen.sighting.title or f"found {seen.sighting.count + len(seen.sighting.downloads)}"
    facts = [*map(str, seen.requests[:2]), *(f"+{quote(line)}" for line in seen.appeared[:1])]
    return "; ".join(facts) or ", ".join(seen.changes)
