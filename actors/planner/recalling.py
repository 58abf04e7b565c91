"""Where a command's know-how comes from: its step's recipe, else what worked earlier or in other scenarios."""

from cuelog.events.state import RunState
from cuelog.schemas.commands import Command
from cuelog.schemas.events import Source
from cuelog.schemas.recipes import CommandRecipe, Recipe, hint_key

_CONFIDENCE = {Source.RECIPE: 1.0, Source.GRAMMAR: 0.9, Source.PATTERN: 0.85}
_PER_RUNG = 0.8
HEALED_CONFIDENCE = 0.7


def confidence(source: Source, rung: int = 1) -> float:
    """Each rung of the ladder is less likely to work than the one before."""
    return round(_CONFIDENCE[source] * _PER_RUNG ** (rung - 1), 2)


def recipe_of_step(state: RunState, number: int) -> Recipe:
    """A row that is run again keeps what its steps have just learnt."""
    earlier = [trace.recipe for group in state.groups.values() for step, trace in group.earlier if step == number]
    return max([*reversed(earlier), state.request.recipes.get(number, ())], key=len)


def recipe_for(state: RunState, number: int, command: Command) -> CommandRecipe | None:
    if not (recipe := recipe_of_step(state, number)):
        return None
    words = str(command)
    done = sum(each.command == words for each in state.traces[number].recipe)
    return next(iter([each for each in recipe if each.command == words][done:]), None)


def hint_for(state: RunState, command: Command) -> CommandRecipe | None:
    if not (state.learnt or state.request.hints) or (key := hint_key(command)) is None:
        return None
    return state.learnt.get(key) or state.request.hints.get(key)
