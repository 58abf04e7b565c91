"""Turns a model's answer into typed commands from the closed set. Whether they may run is for the gate.

The model writes sentences of the step language, in which `[3]` stands for an item of the snapshot. The grammar reads
them with a test id in that place. Once the Browser has described the items, their targets take its place.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from cuelog.judgement.text import excerpt, shows, tidy
from cuelog.language.grammar.steps import read_step
from cuelog.schemas import limits
from cuelog.schemas.answers import PlanAnswer
from cuelog.schemas.base import map_text, texts_in
from cuelog.schemas.errors import ScenarioError
from cuelog.schemas.events import Proposed
from cuelog.schemas.facts.items import Item, Pick
from cuelog.schemas.steps import commands as c, conditions
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.steps.template import PLACEHOLDER, secrets_in
from cuelog.schemas.steps.traits import Aim

AnyCommand = TypeVar("AnyCommand", bound=c.Command)

_QUOTED_OR_NUMBER = re.compile(r'"(?P<text>(?:\\"|.)*?)"(?=$|[\s,;:().!])|\[(?P<number>\d{1,6})\]')
_NUMBER_MARK = "cuelog-item-"
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0b-\x1f\x7f]")
# Spelt out, so that a new kind of step is closed to a model until it is added here.
_POINTING = c.Click | c.Expand | c.Hover | c.Drag | c.ScrollTo | c.Scroll
_ENTERING = c.Type | c.Press | c.Select | c.Check | c.Set | c.Upload
_ALLOWED = c.Open | c.Navigate | c.SwitchTab | c.CloseTab | _POINTING | _ENTERING | c.Read | c.Expect
_PRESENCE = conditions.Visible | conditions.Gone | conditions.Counts
_CONTENT = conditions.Shows | conditions.Matches | conditions.Empty | conditions.Compares | conditions.HasValue
_CHECKABLE = _PRESENCE | _CONTENT | conditions.InState | conditions.Url | conditions.Title | conditions.Downloaded
_PROVE_THEMSELVES = c.Type | c.Select | c.Check | c.Set | c.Upload


class Unusable(Exception):
    """Its message goes back to the model."""


class Reading(NamedTuple):
    """An answer's sentences, with their numbers still in them."""

    commands: tuple[c.Command, ...]
    alternatives: tuple[c.Command | None, ...]
    checks: tuple[c.Expect, ...]
    closes: bool


def read_sentences(answer: PlanAnswer, wish: c.FreeForm, values: Mapping[str, str], *, has_acted: bool) -> Reading:
    if len(answer.commands) + len(answer.checks) > limits.PROPOSED_COMMANDS:
        raise Unusable(f"Give at most {limits.PROPOSED_COMMANDS} commands and checks at a time.")
    if any(len(text) > limits.STEP_CHARACTERS or _CONTROL_CHARACTER.search(text) for text in texts_in(answer)):
        raise Unusable("A text is too long, or holds a control character.")
    commands: list[c.Command] = []
    alternatives: list[c.Command | None] = []
    for act in answer.commands:
        read, other = _read(act.do, values), _read(act.or_else, values) if tidy(act.or_else) else ()
        commands += read
        alternatives += other if len(read) == len(other) == 1 else [None] * len(read)
    actions = [each for each in commands if not isinstance(each, c.Read | c.Expect)]
    proves_itself = not (wish.goal or has_acted) and all(isinstance(each, _PROVE_THEMSELVES) for each in actions)
    closes = answer.outcome == "done" and (not actions or wish.remedial or proves_itself)
    # A check that is made before acting is a guess.
    said = [each for sentence in answer.checks for each in _read(sentence, values)] if closes and not actions else []
    checks = tuple(each for each in said if isinstance(each, c.Expect))
    if len(checks) < len(said):
        raise Unusable("Each of `checks` must begin with Expect.")
    return Reading(tuple(commands), tuple(alternatives), checks, closes)


def _read(sentence: str, values: Mapping[str, str]) -> tuple[c.Command, ...]:
    def for_the_grammar(found: re.Match[str]) -> str:
        if found["number"]:
            return f"testid={_NUMBER_MARK}{int(found['number'])}"
        return f'"{_templated(found["text"], values)}"'

    try:
        read = read_step(_QUOTED_OR_NUMBER.sub(for_the_grammar, sentence.strip()), 0).instructions
    except ScenarioError:
        raise Unusable(f"This is in none of the forms: {excerpt(sentence, limits.LABEL_CHARACTERS)}") from None
    commands = tuple(each for each in read if isinstance(each, _ALLOWED))
    conditions_are_known = all(isinstance(each.condition, _CHECKABLE) for each in read if isinstance(each, c.Expect))
    if len(commands) < len(read) or not conditions_are_known:
        raise Unusable(f"A model may not use this form: {excerpt(sentence, limits.LABEL_CHARACTERS)}")
    for command in commands:
        for target, _ in _targets_in(command):
            _refuse_selectors(target)
        if c.captures_of(command) and _number_of(c.target_of(command)) is None:
            raise Unusable("Read only by number. If the text is not listed yet, wait until it is.")
    return commands


def _refuse_selectors(target: Target) -> None:
    """A selector can ask what a password field holds, and hides from the gate what it points at."""
    if _number_of(target) is not None:
        return
    if target.css or target.test_id:
        raise Unusable("A target is either a number alone, or words alone.")
    for inner in (*target.otherwise, *([target.scope.target] if target.scope else [])):
        if _number_of(inner) is not None:
            raise Unusable("A target is either a number alone, or words alone.")
        _refuse_selectors(inner)


def _templated(text: str, values: Mapping[str, str]) -> str:
    """A value that the model spelt out becomes its name again, or the recipe would hold it for every later run."""
    names = {value: name for name, value in values.items() if value.strip()}
    if not names:
        return text
    spelt = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    either = re.compile(rf"{PLACEHOLDER.pattern}|(?<![\w.])(?P<value>{spelt})(?!\w|\.\d)")
    return either.sub(lambda found: f"{{{{ {names[found['value']]} }}}}" if found["value"] else found[0], text)


def _number_of(target: Target | None) -> int | None:
    if target is None or target != Target(test_id=target.test_id):
        return None
    found = re.fullmatch(rf"{_NUMBER_MARK}(\d{{1,6}})", target.test_id or "")
    return int(found[1]) if found else None


def _targets_in(command: c.Command) -> Iterator[tuple[Target, Aim]]:
    target, aim = c.target_of(command), command.traits.aim
    if isinstance(command, c.Expect) and not isinstance(command.condition, _CONTENT):
        aim = Aim.STATE if isinstance(command.condition, conditions.InState) else Aim.SEE
    if target and aim:
        yield target, aim
    if isinstance(command, c.Drag):
        yield command.to, Aim.DROP


def picks_in(reading: Reading, items: Sequence[Item]) -> tuple[Pick, ...]:
    picks = []
    for command in filter(None, (*reading.commands, *reading.alternatives, *reading.checks)):
        for target, aim in _targets_in(command):
            if (number := _number_of(target)) is None:
                continue
            if not 1 <= number <= len(items):
                raise Unusable(f"The page has no [{number}].")
            picks.append(Pick(number, items[number - 1].ref, aim))
    return tuple(dict.fromkeys(picks))


class Describing(NamedTuple):
    """What it takes to put targets in the place of numbers."""

    wish: c.FreeForm
    values: Mapping[str, str]
    items: Sequence[Item]
    targets: Mapping[tuple[int, Aim], Target | None]

    def item_of(self, command: c.Command) -> Item | None:
        number = _number_of(c.target_of(command))
        return self.items[number - 1] if number else None

    def described(self, command: AnyCommand) -> AnyCommand:
        item, fields = self.item_of(command), zip(("target", "to"), _targets_in(command), strict=False)
        command = replace(command, **{field: self._target(*aimed) for field, aimed in fields})
        if isinstance(command, c.Type) and secrets_in(command.text) and not self._may_hold_a_secret(command, item):
            return replace(command, target=Target(role=Role.PASSWORD))
        return command

    def _target(self, target: Target, aim: Aim) -> Target:
        if (number := _number_of(target)) is None:
            return target
        if (described := self.targets[number, aim]) is None:
            raise Unusable(f"[{number}] cannot be used in that way. Pick another number, or name it in words.")
        return described if described.css else map_text(described, lambda text: _templated(text, self.values))

    def _may_hold_a_secret(self, command: c.Type, item: Item | None) -> bool:
        """A secret goes only where the user said, or into a password field."""
        name = item.element.name if item else command.target.name
        return bool((item and item.is_password) or (name and shows(PLACEHOLDER.sub("", self.wish.text), name)))


def proposal_from(answer: PlanAnswer, reading: Reading, page: Describing, *, by_vision: bool) -> Proposed:
    return Proposed(
        tuple(map(page.described, reading.commands)),
        tuple(each and page.described(each) for each in reading.alternatives),
        None,
        answer.outcome == "done",
        answer.confidence,
        excerpt(answer.explanation, limits.TEXT_CHARACTERS),
        by_vision,
        reading.closes,
        tuple(map(page.described, reading.checks)),
        tuple(map(page.item_of, (*reading.commands, *reading.checks))),
    )
