"""Turns a model's answer into typed commands from the closed set. Whether they may run is for the gate."""

import re
from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from cuelog.judgement.text import excerpt, shows, tidy
from cuelog.language.grammar.steps import read_step
from cuelog.schemas import limits
from cuelog.schemas.answers import Act, PlanAnswer, Proof
from cuelog.schemas.base import texts_in
from cuelog.schemas.errors import ScenarioError
from cuelog.schemas.events import Proposed
from cuelog.schemas.steps import commands as c, conditions
from cuelog.schemas.steps.targets import Relation, Role, Scope, Target
from cuelog.schemas.steps.template import PLACEHOLDER, secrets_in

T = TypeVar("T", Act, Proof)

_GESTURES = {"double_click": c.Gesture.DOUBLE, "right_click": c.Gesture.RIGHT}


class Unusable(Exception):
    """Its message goes back to the model."""


def proposal_from(answer: PlanAnswer, wish: c.FreeForm, values: Mapping[str, str], *, by_vision: bool) -> Proposed:
    if len(answer.commands) > limits.PROPOSED_COMMANDS:
        raise Unusable(f"Give at most {limits.PROPOSED_COMMANDS} commands at a time.")
    if any(
        len(text) > limits.STEP_CHARACTERS or re.search(r"[\0-\x08\x0b-\x1f\x7f]", text) for text in texts_in(answer)
    ):
        raise Unusable("A text is too long, or holds a control character.")
    acts = [_templated(act, values) for act in answer.commands]
    finished = answer.finished or not wish.goal
    return Proposed(
        tuple(_command(act, wish) for act in acts),
        tuple(_command(replace(act, name=act.other_name), wish) if tidy(act.other_name) else None for act in acts),
        _check(_templated(answer.check, values)) if finished else None,
        finished,
        answer.confidence,
        excerpt(answer.explanation, limits.TEXT_CHARACTERS),
        by_vision,
    )


def _templated(part: T, values: Mapping[str, str]) -> T:
    """A value that the model spelt out becomes its name again, or the recipe would hold it for every later run."""
    names = {value: name for name, value in values.items() if value.strip()}
    if not names:
        return part
    spelt = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    either = re.compile(rf"{PLACEHOLDER.pattern}|(?<![\w.])(?P<value>{spelt})(?!\w|\.\d)")

    def named(text: str) -> str:
        return either.sub(lambda found: f"{{{{ {names[found['value']]} }}}}" if found["value"] else found[0], text)

    free = {
        field: named(getattr(part, field)) for field in ("name", "row", "text", "other_name") if hasattr(part, field)
    }
    return replace(part, **free)


def _target(part: Act | Proof) -> Target:
    name, role = tidy(part.name) or None, None if part.role == "any" else Role(part.role)
    if name is None and role is None:
        raise Unusable("A target needs a name or a role.")
    row = Scope(Relation.IN, Target(role=Role.ROW, containing=tidy(part.row))) if tidy(part.row) else None
    return Target(name, role, quoted=name is not None, scope=row)


def _command(act: Act, wish: c.FreeForm) -> c.Command:
    match act.verb:
        case "open":
            return c.Open(act.text or act.name)
        case "go_back":
            return c.Navigate(c.Move.BACK)
        case "switch_to_new_tab":
            return c.SwitchTab()
        case "press":
            return c.Press(_key(act.text), _target(act) if tidy(act.name) else None)
        case "type" if secrets_in(act.text) and not (
            tidy(act.name) and shows(PLACEHOLDER.sub("", wish.text), act.name)
        ):
            # A secret goes only where the user said, or into a password field.
            return c.Type(Target(role=Role.PASSWORD), act.text)
        case "type":
            return c.Type(_target(act), act.text)
        case "select":
            return c.Select(_target(act), act.text)
        case "set":
            return c.Set(_target(act), act.text)
        case "check" | "uncheck":
            return c.Check(_target(act), act.verb == "check")
        case "upload":
            return c.Upload(_target(act), (act.text,))
        case "read":
            return c.Read(_target(act), act.text.strip("{} "))
        case "hover":
            return c.Hover(_target(act))
        case "click_and_accept_dialog":
            return c.Click(_target(act), dialog=c.DialogAnswer(accept=True))
        case "click" | "double_click" | "right_click":
            return c.Click(_target(act), _GESTURES.get(act.verb, c.Gesture.CLICK))


def _key(text: str) -> str:
    try:
        (press,) = read_step(f"Press {text}", 0).instructions
    except (ScenarioError, ValueError):
        press = c.CloseTab()
    if not isinstance(press, c.Press) or press.target or press.dialog:
        raise Unusable("`press` takes one key, such as Enter.")
    return press.key


def _check(proof: Proof) -> c.Expect | None:
    if proof.test == "none":
        return None
    if proof.test in ("visible", "gone"):
        proof = replace(proof, name=proof.name or proof.text)
    elif not tidy(proof.text):
        raise Unusable(f"The test `{proof.test}` needs a `text`.")
    match proof.test:
        case "visible":
            return c.Expect(conditions.Visible(), _target(proof))
        case "gone":
            # A narrower target might never have been there.
            return c.Expect(
                conditions.Gone(), _target(replace(proof, role="any", row="") if tidy(proof.name) else proof)
            )
        case "url_contains":
            return c.Expect(conditions.Url(proof.text, conditions.Extent.PART))
        case "shows":
            return c.Expect(conditions.Shows((proof.text,)), _target(proof))
        case "has_value":
            return c.Expect(conditions.HasValue(proof.text), _target(proof))
        case "none":
            return None
