"""Where a command's know-how comes from: its step's recipe, else what worked earlier or in other scenarios."""

from cuelog.events.state.run import RunState
from cuelog.schemas.recipes import CommandRecipe, Recipe, hint_key
from cuelog.schemas.steps.commands import Command, Pattern
from cuelog.schemas.terms import Source

_CONFIDENCE = {Source.RECIPE: 1.0, Source.GRAMMAR: 0.9, Source.PATTERN: 0.85}
_PER_RUNG = 0.8
HEALED_CONFIDENCE = 0.7


def provenance(state: RunState, number: int) -> tuple[Source, float]:
    """Where a step's commands come from, and the confidence in their first try."""
    step, recipe, proposal = state.plan.step(number), state.recipe_of(number), state.draft.proposal
    if (step.made or step.wish) and not (recipe and recipe[0].made):
        by_vision = proposal is not None and proposal.by_vision
        return Source.VISION if by_vision else Source.MODEL, proposal.confidence if proposal else HEALED_CONFIDENCE
    by_pattern = any(isinstance(instruction, Pattern) for instruction in step.instructions)
    source = Source.RECIPE if recipe else Source.PATTERN if by_pattern else Source.GRAMMAR
    return source, _CONFIDENCE[source]


def on_next_rung(confidence: float) -> float:
    return round(confidence * _PER_RUNG, 2)


def recipe_of_step(state: RunState, number: int) -> Recipe:
    """A row that is run again keeps what its steps have just learnt."""
    earlier = [trace.recipe for group in state.groups.values() for step, trace in group.earlier if step == number]
    return max([*reversed(earlier), state.recipe_of(number)], key=len)


def recipe_for(state: RunState, number: int, command: Command) -> CommandRecipe | None:
    if not (recipe := recipe_of_step(state, number)):
        return None
    words = str(command)
    done = sum(each.command == words for each in state.traces[number].recipe)
    return next(iter([each for each in recipe if each.command == words and not each.made][done:]), None)


def hint_for(state: RunState, command: Command) -> CommandRecipe | None:
    if not (state.learnt or state.request.hints) or (key := hint_key(command)) is None:
        return None
    return state.learnt.get(key) or state.request.hints.get(key)
