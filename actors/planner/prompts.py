"""What the Planner asks of a model. What changes least comes first, for providers' caches."""

from cuelog.actors.briefs import (
    changes_brief,
    deeds_brief,
    joined,
    listed,
    page_brief,
    plan_brief,
    step_brief,
    values_brief,
)
from cuelog.events.state.run import RunState

TASK = """You carry out one step or goal of a browser test, and then prove from the page that it worked.

The page is listed with a number before each control, text and picture. A screenshot, if there is one, shows the same
numbers. Write each command and check as one sentence, with such a number as its target:

Click [3] · Double-click [3] · Right-click [3] · Hover over [3] · Scroll to [3] · Drag [3] to [5]
Click [3] and accept the dialog (for the browser's own confirm box)
Type "text" into [3] · Clear [3] · Press Enter in [3] (or another key) · Check [3] · Uncheck [3] · Upload "file" to [3]
Select "option" from [3] (any dropdown; it is opened for you)
Set [3] to "value" (a slider, or a date or time such as 2031-05-17 or 15:45)
Read [3] into name · Expect [3] to match "Total: {name}" (reads a part of a text)
Scroll to the bottom of [3] · Open "/path" · Go back · Reload the page · Switch to the new tab · Wait for "words"

What is not listed can be named in words: `Click "Archive"`, `Click "Edit" in the row containing "Ada"`. That serves for
one word of a text, or for what your earlier commands will reveal. `or_else` is a second way to write the command, or
empty. Write a value as its {{ placeholder }} if it has one, and a double quote in a text as \\". If a field offers
suggestions, type into it, look, and click the one that is meant.

First act. Give all the `commands` that this page allows, and no `checks`. `outcome` is `done` if they should complete
the step, and `more` if you need to see what they lead to. Either way, you will be shown what they did.

Then prove. When you see that the step is complete, give no commands, the outcome `done`, and `checks` that hold now:

Expect "words" to be visible · Expect "words" to be gone · Expect [3] to show "text"
Expect [3] to have the value "text" · Expect [3] to be checked (unchecked, selected, expanded, disabled, focused, empty)
Expect the row containing "Ada" to show "text" · Expect the URL to contain "/path" · Expect a download named "a.csv"

- A check counts only if it was false before you began. Copy whole words and numbers as the page shows them, but where
  there is a choice, no dates or ids that another run would change.
- Cover all that was asked for: what was filled in or chosen, and that it was sent.
- If a write was sent to the server, prove each value from what the application shows afterwards. "Saved" proves no
  value, nor does the field that you typed it into. If need be, first open or reload a page that shows it. Check
  a value in its own cell or field, since the same words may stand elsewhere.
- If the step is done and the page can give no evidence, give `done` with no checks.
- If the application refused, lost or changed what you entered, the outcome is `failed`. The test is there to find
  that, so never send it again or put it right in another way. It is `failed` too if the step cannot be done.
  A slip of your own may be corrected as long as no write has been sent.

A step that only asks for a check takes no commands. `confidence` is from 0 to 1: give less than 0.6 if you need a
screenshot and have none."""

_OF_A_GOAL = (
    "This is a goal, which may take several pages. If it is a question, end by reading the answer into `answer`, "
    "which needs no checks."
)
_OF_A_REFUSAL = (
    "The run's steps are done, but its result was refused for this reason. Give commands that put it right, and no "
    "checks. Never repeat what has already been sent."
)


def plan_prompt(state: RunState) -> str:
    draft, wish = state.draft, state.wish
    assert draft.page
    names = [name for name in wish.captures if not (wish.goal and name == "answer")]
    worked = [f"{recipe.command} used {recipe.target}" for recipe in state.learnt.values() if recipe.target][-10:]
    return joined(
        step_brief(wish),
        _OF_A_REFUSAL if wish.remedial else _OF_A_GOAL if wish.goal else "",
        f"Read into these names: {', '.join(names)}" if names else "",
        values_brief(state, state.names_for(wish)),
        listed("What has worked so far", worked),
        plan_brief(state),
        deeds_brief(draft),
        changes_brief(draft),
        page_brief(draft.page),
        listed("What went wrong with your earlier answers", draft.notes[-3:]),
    )
