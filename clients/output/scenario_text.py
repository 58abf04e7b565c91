"""Writes the commands that worked in a run as a scenario that needs no model."""

import json

from cuelog.events.state.run import RunState
from cuelog.judgement.text import tidy
from cuelog.schemas.base import map_text
from cuelog.schemas.steps.commands import Command
from cuelog.schemas.steps.template import PLACEHOLDER, names_in


def scenario_of(state: RunState) -> str:
    commands = [command for trace in state.traces for command in trace.commands]
    used = set(names_in(tuple(commands)))
    variables = {name: value for name, value in state.request.values.items() if name in used and "." not in name}
    lines = [f"{number}. {_sentence(command, variables)}" for number, command in enumerate(commands, 1)]
    # JSON's strings are also YAML's.
    front = [f"url: {json.dumps(state.request.url)}"]
    if variables:
        front.append("vars:")
    front += [f"  {name}: {json.dumps(value, ensure_ascii=False)}" for name, value in variables.items()]
    return "\n".join(["---", *front, "---", f"# {tidy(state.request.scenario.goal)}", "", *lines, ""])


def _sentence(command: Command, variables: dict[str, str]) -> str:
    """A text that would change how its sentence is read goes into a variable."""

    def as_variable(piece: str) -> str:
        if piece.isprintable() and not {*'"“”\\<'} & {*piece}:
            return piece
        name = next(f"text{n}" for n in range(1, len(variables) + 2) if f"text{n}" not in variables)
        variables[name] = piece
        return f"{{{{ {name} }}}}"

    def safe(text: str) -> str:
        pieces = PLACEHOLDER.split(text)
        return "".join(f"{{{{ {piece} }}}}" if at % 2 else as_variable(piece) for at, piece in enumerate(pieces))

    return str(map_text(command, safe))
