"""What the Planner asks of a model."""

from cuelog.actors.briefs import joined, page_brief, plan_brief, untrusted, values_brief
from cuelog.events.state.run import RunState
from cuelog.schemas.events import Looked
from cuelog.schemas.steps.commands import FreeForm

TASK = """You carry out one step of a browser test, by choosing commands.

A command has a `verb` and a target: `name` is a control's name as the page lists it, `role` is its kind, and `row` is
a text of its row or card where several controls have that name. `other_name` is a second guess at the name. `text` is
what to type, select, set, upload or open, the key to press, or for `read` the name to keep the text under. Leave
empty what you do not need. Write a value as its {{ placeholder }}, never as it reads.

`check` is how success will look. It must be false before the step and true after it: `visible` or `gone` for the text
in `name`, `shows` or `has_value` for a target and a `text`, or `url_contains`. A step that only asks for a check takes
no commands. `confidence` is from 0 to 1."""

_OF_A_STEP = "Give all its commands and its check, with `finished` true."
_OF_A_GOAL = """This is a goal, which may take several pages. Give only the commands that this page allows, with
`finished` false and the test `none`; you will then see the next page. Once you see that the goal is reached, give
`finished` true and a check that the page now meets.
If the goal is a question, end by reading the answer into "answer"."""
_OF_A_REFUSAL = """The run's steps are done, but its result was refused for this reason. Give commands that put it
right, with `finished` true once they will have, and the test `none`.
Never repeat what has already been sent."""


def plan_prompt(state: RunState, wish: FreeForm, looked: Looked, names: list[str]) -> str:
    draft = state.draft
    how = _OF_A_REFUSAL if wish.remedial else _OF_A_GOAL if wish.goal else _OF_A_STEP
    worked = [f"{recipe.command} used {recipe.target}" for recipe in state.learnt.values() if recipe.target][-10:]
    done = [str(command) for command in state.traces[state.step].commands]
    return joined(
        plan_brief(state),
        f"The step:\n{untrusted(wish.text) if wish.remedial else wish.text}\n{how}",
        f"Read into these names: {', '.join(wish.captures)}" if wish.captures else "",
        values_brief(state, names),
        _listed("Already done for this step", done),
        _listed("What has worked so far", worked),
        _listed("What went wrong with your earlier answers", list(draft.notes[-3:])),
        page_brief(looked),
    )


def _listed(heading: str, lines: list[str]) -> str:
    return f"{heading}:\n{untrusted(chr(10).join(lines))}" if lines else ""
