"""Whether a control took what an action gave it."""

import re
from itertools import dropwhile

from cuelog.actors.verifier.harm import diverged
from cuelog.events.state.run import Attempt, RunState
from cuelog.judgement.dates.moments import may_show, readings, same_moment
from cuelog.judgement.text import excerpt, names_choice, took
from cuelog.schemas import limits
from cuelog.schemas.events import StepVerified
from cuelog.schemas.facts.observations import Basis, Change, Element, Observation
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.targets import Role
from cuelog.schemas.terms import Fault, Outcome

SUCCEEDED = StepVerified(Outcome.SUCCEEDED)
_OF_ANY_POPUP = {Change.DOM, Change.FIELD, Change.FOCUS, Change.VIEW}


def read_back(command: c.Command, attempt: Attempt) -> StepVerified:
    control, before = attempt.observation.control, attempt.element
    if isinstance(command, c.Expand):
        return _expansion(command, attempt)
    if control is None:
        # The control left with the page or the row that it changed, before it could be read.
        return SUCCEEDED if attempt.observation.had_effect else diverged(Fault.NOT_TAKEN, f"{command}: it vanished.")
    if not control.is_belied and (_took(command, control, before) or _took_pick(command, control, attempt)):
        return SUCCEEDED
    if control.is_belied:
        found = "what is painted in its place shows another value"
    elif keeps_nothing(attempt):
        found = "it keeps no choice. If it acts on one, check the result in the next step"
    elif control.is_draft:
        found = "its list is still open"
    elif control.checked is not None and (doubt := control.doubt_about("checked")):
        found = f"whether it is checked cannot be told, as {doubt}"
    elif isinstance(command, c.Upload) and control.content and not control.choices:
        found = f"it has no file, and shows {quote(excerpt(control.content, limits.LABEL_CHARACTERS))}"
    elif isinstance(command, c.Select) and not control.content:
        found = "it shows no choice"
    elif control.checked is None:
        found = f"it holds {quote(excerpt(control.content, limits.LABEL_CHARACTERS))}"
    else:
        found = f"it is {'checked' if control.checked else 'unchecked'}"
    # Typing replaces, so it can be tried another way. Anything else is tried again only if it was ignored.
    repeatable = (isinstance(command, c.Type) and not command.append) or not attempt.observation.had_effect
    outcome = Outcome.STALLED if repeatable and not attempt.observation.timer_pending else Outcome.DIVERGED
    return StepVerified(outcome, Fault.NOT_TAKEN, f"{command}: the control did not take it; {found}.")


def _expansion(command: c.Expand, attempt: Attempt) -> StepVerified:
    """What does not say whether it is open must show it: more lines came than went, or the other way round."""
    seen = attempt.observation
    if seen.control and seen.control.expanded is not None and not seen.control.doubt_about("expanded"):
        has_taken = seen.control.expanded is command.expanded
        found = f"it is {'expanded' if seen.control.expanded else 'collapsed'}"
    else:
        wanted, unwanted = (seen.appeared, seen.vanished) if command.expanded else (seen.vanished, seen.appeared)
        has_taken = len(wanted) > len(unwanted)
        is_silent = seen.control is None or seen.control.expanded is None
        says = "does not say whether it is open" if is_silent else "may say that it is open"
        found = f"it {says}, and the page shows no {'more' if command.expanded else 'less'}"
    if has_taken:
        return SUCCEEDED
    outcome = Outcome.DIVERGED if seen.had_effect or seen.timer_pending else Outcome.STALLED
    return StepVerified(outcome, Fault.NOT_TAKEN, f"{command}: the control did not take it; {found}.")


def sent_without(state: RunState) -> StepVerified | None:
    """`Type` leaves the focus in its field, so only the write that follows shows that the page threw the text away."""
    assert state.attempt
    seen = state.attempt.observation
    unnoticed = [step for step in seen.reverted if not _was_checked_since(state, step)]
    if not unnoticed or not any(request.caused for request in seen.writes):
        return None
    what = f"the field of step {unnoticed[0]}, {quote(state.plan.step(unnoticed[0]).text)}"
    return diverged(Fault.NOT_TAKEN, f"{state.attempt.command}: {what}, lost what was typed as it was left.")


def _was_checked_since(state: RunState, step: int) -> bool:
    """A scenario that leaves the field and then looks at it knows what it holds."""
    names = {target.name for each in state.plan.step(step).instructions if (target := c.target_of(each))}
    later = [each for number in range(step + 1, state.step) for each in state.plan.step(number).instructions]
    once_left = dropwhile(lambda each: isinstance(each, c.Expect | c.Read), later)
    checked = (c.target_of(each) for each in once_left if isinstance(each, c.Expect | c.Read))
    return any(target and target.name in names for target in checked)


def keeps_nothing(attempt: Attempt) -> bool:
    """Whether an option was clicked in a menu, or in a control that is empty afterwards."""
    pick, control = attempt.observation.pick, attempt.observation.control
    if pick is None or control is None or pick.has_rival or pick.day:
        return False
    return pick.is_command or not control.content.strip()


def _took_pick(command: c.Command, control: Element, attempt: Attempt) -> bool:
    """For a control that does not show the choice in the step's words."""
    seen, before = attempt.observation, attempt.element
    if seen.pick is None or seen.pick.has_rival or control.is_draft:
        return False
    if seen.pick.day and isinstance(command, c.Set | c.Select):
        # "05/09/2031" may be either of two days. It is the one that was clicked, if the click put it there.
        has_changed = before is not None and before.content != control.content
        wanted = command.value if isinstance(command, c.Set) else command.option
        meant = [each for each in readings(wanted) if str(each.day) == seen.pick.day]
        return has_changed and any(may_show(control.content, each) for each in meant)
    has_moved_on = seen.url_before is not None and keeps_nothing(attempt)
    return seen.pick.became_marked or has_moved_on or (seen.pick.is_command and _did_more_than_close(seen))


def _did_more_than_close(seen: Observation) -> bool:
    """A menu opens and closes even if its item is wired to nothing."""
    wrote = any(request.caused for request in seen.writes)
    has_changed = seen.appeared or seen.vanished or seen.reordered or set(seen.changes) - _OF_ANY_POPUP
    return bool(wrote or has_changed or seen.dialogs or seen.downloads)


def _shows_date(control: Element, typed: str) -> bool:
    """A field may write a date or a time in a way of its own."""
    shown, wanted = ([int(part) for part in re.findall(r"[0-9]{1,4}", text)] for text in (control.text, typed))
    is_as_shown = control.role is Role.FIELD and len(wanted) == 3 and shown == wanted
    return is_as_shown or same_moment(control.content, typed, control.date_order)


def _is_checked(control: Element, before: Element | None, wanted: bool) -> bool:
    """A class proves the state if the action changed it."""
    has_changed = before is not None and before.checked is not control.checked
    is_told = not control.doubt_about("checked") or (has_changed and control.basis.get("checked") is Basis.GUESS)
    return control.checked is wanted and is_told


def _took(command: c.Command, control: Element, before: Element | None) -> bool:
    match command:
        case c.Type(text=text, append=True):
            held = "".join(control.content.split())
            return took(held, "".join(((before.content if before else "") + text).split()))
        case c.Type(text=text) if text and control.value and took(control.value, text):
            return True  # Whatever chips stand beside it.
        case c.Type(text=text):
            return took(control.content, text) or _shows_date(control, text)
        case c.Check(checked=checked):
            return _is_checked(control, before, checked)
        case c.Set(value=value) if control.checked is not None and value.casefold() in c.ON_WORDS + c.OFF_WORDS:
            return _is_checked(control, before, value.casefold() in c.ON_WORDS)
        case c.Set() | c.Select() if control.is_draft:
            return False
        case c.Set(value=value) if control.role is not Role.DROPDOWN and not control.choices:
            return (
                took(control.content, value)
                or (control.role is Role.SLIDER and took(control.text, value))
                or _shows_date(control, value)
            )
        case c.Set(value=option) | c.Select(option=option):
            return names_choice(control.content, option) or same_moment(control.content, option, control.date_order)
        case c.Upload(files=files):
            return all(file.replace("\\", "/").rpartition("/")[2] in control.choices for file in files)
        case _:
            raise ValueError(f"{type(command).__name__} is to be read back, and no rule says how.")
