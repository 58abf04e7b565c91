"""The closed set of things that the Browser can be told to do. Their texts are templates until `fill`."""

import re
from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import ClassVar, TypeVar

from msgspec.structs import replace

from cuelog.schemas.base import Tagged, Value, map_text, texts_in
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps import escapes
from cuelog.schemas.steps.conditions import (
    Condition,
    ConsoleErrors,
    Counts,
    Downloaded,
    InClipboard,
    InResponse,
    Kept,
    LooksLike,
    Matches,
    Requested,
    ResponseStatus,
    Sorted,
    Status,
    Title,
    Url,
)
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.steps.template import Escape, as_it_is, bind_text, fill_text, secret_marker
from cuelog.schemas.steps.traits import Aim, Proof, Traits


class DialogAnswer(Value, frozen=True):
    """What to tell the native dialog that an action raises."""

    accept: bool
    text: str | None = None
    saying: str | None = None
    """Words that it must have. One that lacks them is dismissed."""

    def __str__(self) -> str:
        dialog = "the dialog" if self.saying is None else f"the dialog saying {quote(self.saying)}"
        if self.text is not None:
            return f" and answer {dialog} with {quote(self.text)}"
        return f" and {'accept' if self.accept else 'dismiss'} {dialog}"


class Open(Tagged, frozen=True):
    traits: ClassVar = Traits(None, Proof.COMPLETION, may_write=False, owes_writes=False, redone=True)
    address: str

    def __str__(self) -> str:
        return f"Open {quote(self.address)}"


class Move(StrEnum):
    BACK = "Go back"
    FORWARD = "Go forward"
    RELOAD = "Reload the page"


class Navigate(Tagged, frozen=True):
    traits: ClassVar = Traits(None, Proof.COMPLETION, may_write=True, owes_writes=False, redone=True)
    move: Move

    def __str__(self) -> str:
        return self.move


class SwitchTab(Tagged, frozen=True):
    traits: ClassVar = Traits(None, Proof.COMPLETION, may_write=False, owes_writes=False, redone=True)
    title: str | None = None
    ordinal: int | None = None
    """With neither, the newest tab that an action opened."""

    def __str__(self) -> str:
        if self.ordinal:
            return f"Switch to tab {self.ordinal}"
        return "Switch to the new tab" if self.title is None else f"Switch to the tab {quote(self.title)}"


class CloseTab(Tagged, frozen=True):
    traits: ClassVar = Traits(None, Proof.COMPLETION, may_write=True, owes_writes=False, redone=True)

    def __str__(self) -> str:
        return "Close the tab"


class ActAs(Tagged, frozen=True):
    """The commands from this one on are carried out in that person's own browser context."""

    traits: ClassVar = Traits(None, Proof.COMPLETION, may_write=True, owes_writes=False, redone=True)
    name: str
    """Empty for whoever the run began as."""

    def __str__(self) -> str:
        return f"Act as {quote(self.name) if self.name else 'the first person'}"


class SetClock(Tagged, frozen=True):
    traits: ClassVar = Traits(None, Proof.COMPLETION, may_write=False, owes_writes=False, redone=True)
    moment: str
    runs: bool = False

    def __str__(self) -> str:
        return f"{'Start' if self.runs else 'Freeze'} the clock at {quote(self.moment)}"


SECONDS_IN = {"week": 604_800, "day": 86_400, "hour": 3_600, "minute": 60, "second": 1}


class AdvanceClock(Tagged, frozen=True):
    traits: ClassVar = Traits(None, Proof.COMPLETION, may_write=True, owes_writes=False, redone=True)
    seconds: float

    def __str__(self) -> str:
        unit = next((unit for unit, size in SECONDS_IN.items() if self.seconds % size == 0), "second")
        count = self.seconds / SECONDS_IN[unit]
        return f"Advance the clock by {count:.15g} {unit}{'' if count == 1 else 's'}"


class SaveSignIn(Tagged, frozen=True):
    """Keep the cookies and storage of the scenario's origins, for other scenarios to start from."""

    traits: ClassVar = Traits(None, Proof.COMPLETION, may_write=False, owes_writes=False, redone=False)
    name: str

    def __str__(self) -> str:
        return f"Save the sign-in as {quote(self.name)}"


READ_METHODS = ("GET", "HEAD", "OPTIONS")


class Send(Tagged, frozen=True):
    """A request of the scenario's own, with the run's cookies. The page knows nothing of it."""

    method: str
    address: str
    body: str | None = None
    headers: tuple[str, ...] = ()
    """Each as "Name: value"."""

    @property
    def traits(self) -> Traits:
        writes = self.method not in READ_METHODS
        return Traits(None, Proof.ANSWER, may_write=writes, owes_writes=False, redone=False)

    def __str__(self) -> str:
        parts = [*([] if self.body is None else [f"`{self.body}`"]), *(f"header {quote(x)}" for x in self.headers)]
        rest = f" with {' and '.join(parts)}" if parts else ""
        return f"Send a {self.method} request to {quote(self.address)}{rest}"


class Stub(Tagged, frozen=True):
    """From now on the Browser answers such requests itself."""

    traits: ClassVar = Traits(None, Proof.COMPLETION, may_write=False, owes_writes=False, redone=False)
    method: str | None
    address: str
    status: str | None = "200"
    """None for a network error."""
    body: str | None = None
    file: str | None = None

    def __str__(self) -> str:
        parts = [
            *([] if self.status == "200" and (self.body, self.file) != (None, None) else [f"status {self.status}"]),
            *([] if self.body is None else [f"`{self.body}`"]),
            *([] if self.file is None else [f"the file {quote(self.file)}"]),
        ]
        answer = " and ".join(parts) if self.status else "a network error"
        return f"Stub {f'{self.method} ' if self.method else ''}{quote(self.address)} with {answer}"


class Unstub(Tagged, frozen=True):
    traits: ClassVar = Traits(None, Proof.COMPLETION, may_write=False, owes_writes=False, redone=False)
    method: str | None
    address: str

    def __str__(self) -> str:
        return f"Stop stubbing {f'{self.method} ' if self.method else ''}{quote(self.address)}"


class OwnStep(Tagged, frozen=True):
    """A use of a function that the user registered. Only its phrase travels: the Browser must have the function."""

    phrase: str
    arguments: tuple[str, ...] = ()
    writes: bool = True
    captures: bool = False
    """It may return values, whose names are not known before it runs."""
    loan: str | None = None
    """Names a function that an open run has lent to the Browser in its own process."""

    @property
    def traits(self) -> Traits:
        return Traits(None, Proof.RETURN, may_write=self.writes, owes_writes=False, redone=not self.writes)

    def __str__(self) -> str:
        return spell_phrase(self.phrase, self.arguments)


class Gesture(StrEnum):
    CLICK = "Click"
    DOUBLE = "Double-click"
    RIGHT = "Right-click"
    SHIFT = "Shift-click"
    CONTROL = "Control-click"
    SWITCH = "Switch to"
    """A plain click on a tab of the page, unless another tab of the browser has that title."""

    @property
    def is_plain(self) -> bool:
        return self in (Gesture.CLICK, Gesture.SWITCH)


class Click(Tagged, frozen=True):
    traits: ClassVar = Traits(Aim.CLICK, Proof.EFFECT, may_write=True, owes_writes=True, redone=True)
    target: Target
    gesture: Gesture = Gesture.CLICK
    dialog: DialogAnswer | None = None

    def __str__(self) -> str:
        # Advice or a heal may have put another target in the place of the tab.
        is_no_tab = self.gesture is Gesture.SWITCH and self.target != Target(self.target.name, Role.TAB, quoted=True)
        return f"{Gesture.CLICK if is_no_tab else self.gesture} {self.target}{self.dialog or ''}"


class Expand(Tagged, frozen=True):
    traits: ClassVar = Traits(Aim.EXPAND, Proof.READ_BACK, may_write=True, owes_writes=False, redone=True)
    target: Target
    expanded: bool = True

    def __str__(self) -> str:
        return f"{'Expand' if self.expanded else 'Collapse'} {self.target}"


class Hover(Tagged, frozen=True):
    traits: ClassVar = Traits(Aim.POINT, Proof.COMPLETION, may_write=True, owes_writes=False, redone=True)
    target: Target

    def __str__(self) -> str:
        return f"Hover over {self.target}"


class Drag(Tagged, frozen=True):
    traits: ClassVar = Traits(Aim.POINT, Proof.EFFECT, may_write=True, owes_writes=True, redone=True)
    target: Target
    to: Target

    def __str__(self) -> str:
        return f"Drag {self.target} to {self.to}"


class ScrollTo(Tagged, frozen=True):
    traits: ClassVar = Traits(Aim.POINT, Proof.COMPLETION, may_write=False, owes_writes=False, redone=True)
    target: Target

    def __str__(self) -> str:
        return f"Scroll to {self.target}"


class ScrollWay(StrEnum):
    DOWN = "down"
    UP = "up"
    BOTTOM = "to the bottom"
    TOP = "to the top"


class Scroll(Tagged, frozen=True):
    traits: ClassVar = Traits(Aim.POINT, Proof.COMPLETION, may_write=True, owes_writes=False, redone=True)
    way: ScrollWay
    target: Target | None = None

    def __str__(self) -> str:
        return f"Scroll {self.way}{f' in {self.target}' if self.target else ''}"


class Type(Tagged, frozen=True):
    traits: ClassVar = Traits(Aim.TYPE, Proof.READ_BACK, may_write=True, owes_writes=False, redone=True)
    target: Target
    text: str
    append: bool = False

    def __str__(self) -> str:
        if self.append:
            return f"Append {quote(self.text)} to {self.target}"
        return f"Type {quote(self.text)} into {self.target}" if self.text else f"Clear {self.target}"


class Press(Tagged, frozen=True):
    traits: ClassVar = Traits(Aim.STATE, Proof.EFFECT, may_write=True, owes_writes=True, redone=True)
    key: str
    target: Target | None = None
    dialog: DialogAnswer | None = None

    def __str__(self) -> str:
        return f"Press {self.key}{f' in {self.target}' if self.target else ''}{self.dialog or ''}"


class Submit(Tagged, frozen=True):
    """Send what a field holds, by Enter or else by the button that belongs to it. A live search needs neither."""

    traits: ClassVar = Traits(Aim.TYPE, Proof.STEP_EFFECT, may_write=True, owes_writes=True, redone=True)
    target: Target

    def __str__(self) -> str:
        return f"Submit {self.target}"


class Select(Tagged, frozen=True):
    traits: ClassVar = Traits(Aim.CHOOSE, Proof.READ_BACK, may_write=True, owes_writes=False, redone=True)
    target: Target
    option: str

    def __str__(self) -> str:
        return f"Select {quote(self.option)} from {self.target}"


class Check(Tagged, frozen=True):
    traits: ClassVar = Traits(Aim.TOGGLE, Proof.READ_BACK, may_write=True, owes_writes=True, redone=True)
    target: Target
    checked: bool = True

    def __str__(self) -> str:
        return f"{'Check' if self.checked else 'Uncheck'} {self.target}"


class Set(Tagged, frozen=True):
    traits: ClassVar = Traits(Aim.SET, Proof.READ_BACK, may_write=True, owes_writes=False, redone=True)
    target: Target
    value: str

    def __str__(self) -> str:
        return f"Set {self.target} to {quote(self.value)}"


class Upload(Tagged, frozen=True):
    traits: ClassVar = Traits(Aim.UPLOAD, Proof.READ_BACK, may_write=True, owes_writes=False, redone=True)
    target: Target
    files: tuple[str, ...]

    def __str__(self) -> str:
        return f"Upload {' and '.join(map(quote, self.files))} to {self.target}"


class Read(Tagged, frozen=True):
    traits: ClassVar = Traits(Aim.CONTENT, Proof.SIGHTING, may_write=False, owes_writes=False, redone=False)
    target: Target
    into: str

    def __str__(self) -> str:
        return f"Read {self.target} into {self.into}"


_PAGE_PARTS: dict[type[Condition], str] = {
    Url: "the URL",
    Title: "the title",
    Status: "the page's status",
    ResponseStatus: "the response status",
}


class Expect(Tagged, frozen=True):
    traits: ClassVar = Traits(Aim.CONTENT, Proof.SIGHTING, may_write=False, owes_writes=False, redone=True)
    condition: Condition
    target: Target | None = None
    negated: bool = False

    def __str__(self) -> str:
        negation = "not " if self.negated else ""
        if isinstance(self.condition, Counts):
            return f"Expect {negation}{self.condition} {self.target and self.target.in_plural()}"
        if isinstance(self.condition, Downloaded | Requested):
            return f"Expect {'no' if self.negated else 'a'} {self.condition}"
        if isinstance(self.condition, ConsoleErrors):
            return f"Expect {'no ' if self.negated else ''}{self.condition}"
        if isinstance(self.condition, LooksLike):
            return f"Expect {self.target or 'the page'} {negation}to {self.condition}"
        if isinstance(part := self.condition, InResponse | InClipboard):
            if isinstance(part.test, Kept):
                return f"Read {part} into {part.test.into}"
            return f"Expect {part} {negation}to {part.test}"
        if isinstance(self.condition, Sorted):
            return f"Expect {self.condition.column} {negation}to {self.condition}"
        subject = self.target or _PAGE_PARTS[type(self.condition)]
        return f"Expect {subject} {negation}to {self.condition}"


class LogInStage(StrEnum):
    START = "start"
    FORM = "form"
    PASSWORD = "password"
    SENT = "sent"


class LogIn(Tagged, frozen=True):
    user: str
    password: str
    stage: LogInStage = LogInStage.START

    def __str__(self) -> str:
        return f"Log in as {quote(self.user)} with password {quote(self.password)}"


class Search(Tagged, frozen=True):
    text: str

    def __str__(self) -> str:
        return f"Search for {quote(self.text)}"


class CloseDialog(Tagged, frozen=True):
    def __str__(self) -> str:
        return "Close the dialog"


class AcceptCookies(Tagged, frozen=True):
    def __str__(self) -> str:
        return "Accept cookies"


class OwnPattern(Tagged, frozen=True):
    """A use of a pattern that the user registered."""

    phrase: str
    arguments: tuple[str, ...] = ()

    def __str__(self) -> str:
        return spell_phrase(self.phrase, self.arguments)


def spell_phrase(phrase: str, arguments: tuple[str, ...]) -> str:
    each = iter(arguments)
    return re.sub(r"\{\w+\}", lambda hole: quote(next(each)), phrase)


_CHECKING = re.compile(
    r"^\W*(?:(?:then|and|i|we|please|now)\s+)*(?:expect|verify|ensure|assert|validate|make sure|see|wait|there"
    r"|(?:check|confirm) (?:that|if|whether))\b|\b(?:should|must)\b",
    re.I,
)


class FreeForm(Tagged, frozen=True):
    """A sentence that only a model, or a recipe that one made, can turn into commands."""

    text: str
    goal: bool = False
    captures: tuple[str, ...] = ()
    """The names that it may read into."""
    remedial: bool = False
    """Its text is the Acceptor's refusal, not the user's."""

    @property
    def is_check(self) -> bool:
        return not self.goal and bool(_CHECKING.search(self.text))

    @property
    def is_question(self) -> bool:
        return bool(re.search(r"^(find|what|which|how|who|when|where|read|tell|look up|report)\b|\?$", self.text, re.I))

    def __str__(self) -> str:
        return f"Goal: {self.text}" if self.goal else self.text


PageAction = Open | Navigate | SwitchTab | CloseTab | SetClock | AdvanceClock | ActAs
ElementAction = (
    Click | Expand | Hover | Drag | ScrollTo | Scroll | Type | Press | Submit | Select | Check | Set | Upload
)
Action = PageAction | ElementAction
Command = Action | Read | Expect | SaveSignIn | Send | OwnStep | Stub | Unstub
Pattern = LogIn | Search | CloseDialog | AcceptCookies | OwnPattern
"""What the Planner turns into commands, once it has looked at the page."""
Instruction = Command | Pattern | FreeForm

ON_WORDS = ("on", "yes", "true", "checked", "enabled")
OFF_WORDS = ("off", "no", "false", "unchecked", "disabled")

AnyInstruction = TypeVar("AnyInstruction", bound=Instruction)


def target_of(instruction: Instruction) -> Target | None:
    return instruction.target if isinstance(instruction, ElementAction | Read | Expect) else None


def picture_of(check: object) -> LooksLike | None:
    return check.condition if isinstance(check, Expect) and isinstance(check.condition, LooksLike) else None


def files_of(instruction: Instruction) -> tuple[str, ...]:
    """Those beside the scenario that it needs."""
    if isinstance(instruction, Stub):
        return () if instruction.file is None else (instruction.file,)
    return instruction.files if isinstance(instruction, Upload) else ()


def is_about_response(instruction: Instruction) -> bool:
    return isinstance(instruction, Expect) and isinstance(instruction.condition, ResponseStatus | InResponse)


def captures_of(instruction: Instruction) -> tuple[str, ...]:
    match instruction:
        case Read(into=name) | Expect(InResponse(Kept(name)) | InClipboard(Kept(name))):
            return (name,)
        case Expect(InResponse(Matches(names=names)) | InClipboard(Matches(names=names)), negated=False):
            return names
        case Expect(Matches(names=names), negated=False) | FreeForm(captures=names):
            return names
        case _:
            return ()


def fill(
    instruction: AnyInstruction, values: Mapping[str, str], secret: Callable[[str], str] = secret_marker
) -> AnyInstruction:
    """Put values in place of names. In an address or a selector they are escaped, to stay data there too."""
    return _rewrite(instruction, lambda text, escape: fill_text(text, values, secret, escape))


def bind(instruction: AnyInstruction, arguments: Mapping[str, str]) -> AnyInstruction:
    """Put arguments in place of a named step's parameters. Any `{{ name }}` in an argument is left to `fill`."""
    return _rewrite(instruction, lambda text, escape: bind_text(text, arguments, escape))


def _rewrite(instruction: AnyInstruction, change: Callable[[str, Escape], str]) -> AnyInstruction:
    if isinstance(instruction, Open | Unstub):
        return replace(instruction, address=change(instruction.address, escapes.in_address))
    if isinstance(instruction, Stub):
        return replace(
            instruction,
            address=change(instruction.address, escapes.in_address),
            status=instruction.status and change(instruction.status, as_it_is),
            body=instruction.body and change(instruction.body, escapes.in_body(instruction.body)),
            file=instruction.file and change(instruction.file, as_it_is),
        )
    if isinstance(instruction, Expect) and isinstance(wanted := instruction.condition, Requested):
        containing = wanted.containing and change(wanted.containing, as_it_is)
        wanted = Requested(wanted.method, change(wanted.address, escapes.in_address), containing)
        return replace(instruction, condition=wanted)
    if isinstance(instruction, Send):
        body, headers = instruction.body, instruction.headers
        return replace(
            instruction,
            address=change(instruction.address, escapes.in_address),
            body=body and change(body, escapes.in_body(body, headers)),
            headers=tuple(change(header, as_it_is) for header in headers),
        )
    if not any("{{" in text for text in texts_in(instruction)):
        return instruction
    selectors = _selectors_in(target_of(instruction)) | _selectors_in(getattr(instruction, "to", None))
    if isinstance(instruction, Expect) and isinstance(instruction.condition, Sorted):
        selectors = _selectors_in(instruction.condition.column)
    if picture := picture_of(instruction):
        selectors = selectors.union(*map(_selectors_in, picture.ignoring))
    return map_text(instruction, lambda text: change(text, escapes.in_css if text in selectors else as_it_is))


def _selectors_in(target: Target | None) -> set[str]:
    if target is None:
        return set()
    inner = _selectors_in(target.scope.target if target.scope else None)
    return inner.union(*map(_selectors_in, target.otherwise), filter(None, [target.css]))
