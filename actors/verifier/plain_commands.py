"""Whether a model's command so plainly follows the step that no second model need be asked. In doubt, it does not."""

import re

from cuelog.judgement.text import core, normalise, shows
from cuelog.judgement.vetoes import commitments
from cuelog.schemas.facts.observations import Element
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.targets import Role, Target

_SENDS_A_FORM = re.compile(r"submit|save|ok|next|continue|search|apply|add|create|send|done|(?:log|sign) ?in")
_ONLY_SHOW = (Role.TAB, Role.LINK, Role.FIELD, Role.EDITOR, Role.DROPDOWN)
_STEM = 5


def stems(text: str) -> set[str]:
    return {word[:_STEM] if word.isalpha() else word for word in re.findall(r"\w+", normalise(text))}


def is_plain(command: c.Command, element: Element | None, said: str, *, has_entered: bool) -> bool:
    """`command` and `said`, which is the step, have their values filled in. `element` is the one picked by number."""
    target = c.target_of(command)
    name = (element and (element.name or element.text)) or (target and target.name) or ""
    is_named = bool(stems(core(name))) and stems(core(name)) <= stems(said)
    match command:
        case c.Read() | c.Expect() | c.Hover() | c.ScrollTo() | c.Scroll() | c.Expand() | c.Navigate() | c.SwitchTab():
            return True
        case c.Open(address):
            return address in said
        case c.Type(text=value) | c.Select(option=value) | c.Set(value=value):
            return value.startswith("[secret:") or (shows(said, value) if value else is_named)
        case c.Press(key):
            return shows(said, key) or (has_entered and key in ("Enter", "Tab"))
        case c.Check(target):
            return is_named and _is_the_one(target, said)
        case c.Click(target, c.Gesture.CLICK):
            only_shows = element is not None and (element.role in _ONLY_SHOW or element.expanded is not None)
            if only_shows and name and not commitments(name) and not command.dialog:
                return True
            sends = has_entered and bool(_SENDS_A_FORM.fullmatch(core(name)))
            return (is_named or sends) and _is_the_one(target, said)
        case _:
            return False


def _is_the_one(target: Target, said: str) -> bool:
    """Of several with its name, only the step can say which is meant."""
    row = target.scope.target.containing if target.scope else None
    is_beside = target.scope is not None and target.scope.relation != "in"
    return not (target.ordinal or target.css or is_beside) and (row is None or shows(said, row))
