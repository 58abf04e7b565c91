"""The targets that might describe an element, best first, and the command that uses it. Pure: nothing is proved here.

A name outlasts a change of layout, a row or a section outlasts a change of order, and an ordinal outlasts neither.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import product

from msgspec.structs import replace

from cuelog.actors.browser.page.replies import Place, Surroundings
from cuelog.judgement.text import names_match, tidy
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.conditions import Visible
from cuelog.schemas.steps.targets import HOLDERS, Relation, Role, Scope, Target
from cuelog.schemas.steps.traits import Aim

# In characters. A longer name is tried only after the shorter ones, and a still longer one never.
_LONG = 60
_LONGEST = 200
_MOST_NAMES = 3
_MOST_HINTS = 4
_OWN_WORDS = ("text", "line")
_SOURCES = ("label", "text", "line", "aria", "placeholder", "title", "nearby")
_HINT = re.compile(r"[a-z]{3,}(?: [a-z]{2,}){0,3}", re.IGNORECASE)
_MARKS = re.compile(r"^[\s*•·›»→]+|(?:\s\(\d+\+?\)|[\s*:›»→▾▼¶])+$")
_ANY_PAGE = Target(role=Role.PAGE)

MaySay = Callable[[str], bool]
"""Whether a text of the page may stand in a step."""


def command_for(seen: Surroundings) -> tuple[c.ElementAction | c.Expect, Aim]:
    """What one does with such a thing. Its target is still to be put in, and its text is an example."""
    command: c.ElementAction
    if not seen.is_control:
        return c.Expect(Visible(), _ANY_PAGE), Aim.SEE
    if seen.upload:
        command = c.Upload(_ANY_PAGE, ("file.txt",))
    elif seen.role in (Role.CHECKBOX, Role.SWITCH, Role.RADIO):
        command = c.Check(_ANY_PAGE, seen.role is Role.RADIO or not seen.checked)
    elif seen.role is Role.SLIDER:
        command = c.Set(_ANY_PAGE, "1")
    elif seen.role is Role.DROPDOWN and not seen.typable:
        command = c.Select(_ANY_PAGE, seen.option or "option")
    elif seen.typable:
        command = c.Type(_ANY_PAGE, "text")
    else:
        command = c.Click(_ANY_PAGE)
    assert command.traits.aim
    return command, command.traits.aim


class Wordings:
    def __init__(self, seen: Surroundings, aim: Aim, may_say: MaySay) -> None:
        self._seen, self._may_say = seen, may_say
        self._role = None if seen.role is Role.TEXT else seen.role
        self._is_read = aim is Aim.CONTENT
        self.names = self._names()
        hints = [text.strip() for source, text in seen.names if source == "hint" and _HINT.fullmatch(text.strip())]
        self.hints = [] if self._is_read and not seen.is_control else list(filter(may_say, hints))[-_MOST_HINTS:][::-1]
        """What its markup calls it, such as an icon's class. The last class is as a rule the most telling."""
        self._holders = self._scopes(seen.holders)
        self._regions = self._scopes(seen.regions)
        self._beside = [Scope(Relation.NEXT_TO, Target(text, quoted=True)) for text in self._said(seen.neighbours)]

    def exact(self) -> Iterator[Target]:
        """Those with no ordinal."""
        named = [Target(name, role, quoted=True) for name in self.names for role in dict.fromkeys((None, self._role))]
        scopes = [*self._holders, *self._regions, *self._nested(), *self._beside]
        yield from named
        yield from (replace(target, scope=scope) for scope, target in product(scopes, named))
        if self._is_read and not self._seen.is_control:
            for column, scope in product(self._said((self._seen.column,)), self._holders):
                yield Target(column, Role.COLUMN, quoted=True, scope=scope)
            yield from (Target(role=Role.TEXT, scope=scope) for scope in self._beside)
        unnamed = [Target(role=self._role)] if self._role else []
        unnamed += [Target(hint, self._role, quoted=True) for hint in self.hints]
        # "The button" of a row says little, and is soon one of two. "The checkbox" says all that there is to say.
        if self._role in (None, Role.BUTTON, Role.LINK):
            unnamed = unnamed[bool(self._role) :] + unnamed[: bool(self._role)]
        # What stands in a row is told by that row, even while it is the only one.
        for target, place in product(unnamed, [*self._holders, None, *scopes[len(self._holders) :]]):
            yield replace(target, scope=place)

    def counted(self) -> Iterator[Target]:
        """Those that an ordinal may complete, the fewest to count among first."""
        named = [Target(name, self._role, quoted=True) for name in self.names or self.hints[:1]]
        unnamed = [Target(role=self._role)] if self._role else []
        for targets in (named, unnamed):
            for scope, target in product([*self._holders, *self._regions, None], targets):
                yield replace(target, scope=scope)

    def _names(self) -> list[str]:
        """What is read must not be called by its own words, or the step could read nothing else."""
        ranked = sorted(
            (len(name) > _LONG, not any(map(str.isalnum, name)), _SOURCES.index(source), len(name), name)
            for source, text in self._seen.names
            if source in _SOURCES and not (self._is_read and source in _OWN_WORDS)
            for name in self._said((text,))
        )
        return list(dict.fromkeys(each[-1] for each in ranked))[:_MOST_NAMES]

    def _said(self, texts: tuple[str, ...]) -> list[str]:
        spoken = (as_written(text) for text in texts if self._may_say(text))
        return [text for text in spoken if 0 < len(text) <= _LONGEST and self._may_say(text)]

    def _scopes(self, places: tuple[Place, ...]) -> list[Scope]:
        targets = []
        for role, text in places:
            if not text:
                targets.append(Target(role=role))
            for said in self._said((text,)):
                targets.append(Target(role=role, containing=said) if role in HOLDERS else Target(said, role, True))
        return [Scope(Relation.IN, target) for target in dict.fromkeys(targets)]

    def _nested(self) -> list[Scope]:
        """Two tables may each have a row for one thing."""
        pairs = product(self._holders[:1], self._regions)
        return [replace(row, target=replace(row.target, scope=region)) for row, region in pairs]


def as_written(text: str) -> str:
    """As a person would copy it: on one line, with plain quotes, and with no icon, count or mark at its ends."""
    legible = tidy("".join(each for each in tidy(text) if unicodedata.category(each) not in ("Co", "Cc")))
    legible = re.sub("[“”]", '"', legible)
    bare = _MARKS.sub("", legible)
    return bare if bare and names_match(legible, bare) else legible
