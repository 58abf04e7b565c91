"""The parts of a prompt that every role shares."""

from cuelog.events.state.run import RunState
from cuelog.judgement.text import excerpt
from cuelog.schemas import limits
from cuelog.schemas.events import Looked
from cuelog.schemas.quotes import quote

_STEPS_BEFORE, _STEPS_AFTER = 30, 5


def untrusted(text: str) -> str:
    """Nothing inside can close the tags."""
    return f"<untrusted>\n{text.replace('<', '‹')}\n</untrusted>"


def plan_brief(state: RunState) -> str:
    """The rendered plan, or of a long one the part around the current step."""
    plan = state.plan
    numbers = range(max(1, state.step - _STEPS_BEFORE), min(len(plan.steps), state.step + _STEPS_AFTER) + 1)
    lines = (excerpt(plan.line(number), 2 * limits.LABEL_CHARACTERS) for number in numbers)
    return "\n".join(["The plan, where [x] is done, [>] is current and [ ] is to come:", f"Goal: {plan.goal}", *lines])


def values_brief(state: RunState, names: list[str]) -> str:
    values = state.values_for(names)
    lines = [f"{{{{ {name} }}}} is {quote(excerpt(value, limits.LABEL_CHARACTERS))}" for name, value in values.items()]
    return "Values:\n" + untrusted("\n".join(lines)) if lines else ""


def page_brief(looked: Looked) -> str:
    page = looked.summary
    assert page
    lines = [f"{page.kind} {quote(page.title)} at {page.url}"]
    lines += [*(f"open dialog: {each}" for each in page.dialogs), *(f"error: {each}" for each in page.errors)]
    return "The page:\n" + untrusted("\n".join([*lines, looked.snapshot or ""]))


def joined(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
