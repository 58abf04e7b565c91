"""What any control can be asked to do, and the way that assumes least. Each kind overrides what it knows better."""

import re
from functools import partial

from msgspec.structs import replace

from cuelog.actors.browser.commands import keyboard
from cuelog.actors.browser.commands.operator import Move, Operator, Shortcut, Work
from cuelog.actors.browser.commands.widgets.dates import DateSetter
from cuelog.actors.browser.commands.widgets.lists import Chooser
from cuelog.actors.browser.launch.other_engines import can_fill
from cuelog.actors.browser.locate.finder import Control
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.bridge import Blocked
from cuelog.judgement.dates.moments import readings
from cuelog.judgement.text import took
from cuelog.schemas.facts.observations import Basis, Element, Obstacle
from cuelog.schemas.steps.commands import OFF_WORDS, ON_WORDS
from cuelog.schemas.steps.targets import Target
from cuelog.schemas.steps.template import codes_in, secrets_in
from cuelog.schemas.steps.traits import Aim

# A browser parses these from a whole value, so typing them key by key would not work.
_FORMATTED = ("date", "time", "datetime-local", "month", "week", "color", "range")
_DECIMAL = re.compile(r"\d+[.,]\d+")


class Adapter:
    """Each method returns the control as it then stands."""

    def __init__(self, operator: Operator, target: Target, control: Control) -> None:
        self.operator, self.task = operator, operator.task
        self.target, self.control = target, control
        self.spot, self.inspection = control

    async def set(self, value: str) -> Element | None:
        candidate = self.spot.candidate
        if candidate.guessed and candidate.wordless and value.casefold() in ON_WORDS + OFF_WORDS:
            return await self.check(value.casefold() in ON_WORDS)  # It is no list, and must not be opened as one.
        return await (self.set_date(value) if readings(value) else self.choose(value))

    async def check(self, checked: bool) -> Element | None:
        operator, element = self.operator, self.inspection.element
        if element.checked is None:
            raise Blocked(Obstacle.IMPOSSIBLE, f"Found {element}, which does not say whether it is checked. Use Click.")
        if element.checked is checked and element.basis.get("checked") is not Basis.MIXED:
            return element
        click = partial(operator.click, self.control)
        await operator.make(Move(click, self.control, operator.plain_click, expects_effect=True, is_read_back=True))
        return await operator.read_back_at_rest(
            self.target, Aim.TOGGLE, self.control, lambda now: now.checked is checked
        )

    async def enter(self, text: str, *, append: bool = False, commit: bool = False) -> Element | None:
        """With `commit`, the field is then left: to a picker, what has been typed is only a draft."""
        session = self.task.session
        named = [*secrets_in(self.task.started.command), *codes_in(self.task.started.command)]
        secret = next((name for name in named if session.secrets.usable[name] in text), None)
        if secret:
            session.secrets.note_field(self.spot.candidate.ref, secret)
        whole = self.inspection.element.content + text if append else text
        shortcut = None
        if whole and self.is_filled_at_once(text) and not commit:
            shortcut = Shortcut("fill", partial(session.page.keyboard.insert_text, whole))

        async def write() -> None:
            if not commit:
                await self.write(text, append=append)
                return
            await self.write_checked(text)
            await self.leave()

        await self.operator.make(Move(write, self.control, shortcut, whole_frame=False, is_read_back=True))
        element = await self.operator.read_back(self.target, Aim.TYPE, self.control, whole, secret)
        if element and not commit:
            await keyboard.refuse_if_untypable(self.control, element, text)
        return element

    @property
    def wants_keys(self) -> bool:
        """Filling is quickest. Masks and some editors hear only keys, so a second try presses them."""
        return self.task.started.by_keys or not can_fill(self.task.session.context.browser, self.inspection.native)

    def needs_keys(self, text: str) -> bool:
        # A field that tidies its number at each key loses the point, which only keys can show.
        is_decimal = self.inspection.native == "text" and bool(_DECIMAL.fullmatch(text))
        return (self.wants_keys or is_decimal) and self.can_take_keys(text)

    def can_take_keys(self, text: str) -> bool:
        # A pressed Enter or Tab would submit the form or leave the field: text stays text.
        has_control_keys = any(key in text for key in "\n\r\t")
        return self.inspection.native not in _FORMATTED and not has_control_keys

    def is_filled_at_once(self, text: str) -> bool:
        return self.inspection.native is not None and not self.needs_keys(text)

    def must_erase(self, text: str) -> bool:
        return bool(self.inspection.element.content)

    async def focus(self) -> None:
        await (await self.spot.handle()).focus()

    async def leave(self) -> None:
        await calls.leave_field(self.spot.frame, None)
        self.task.session.leftovers.note_left_field((self.spot.frame, self.spot.candidate.ref))

    async def write(self, text: str, *, append: bool) -> None:
        if self.is_filled_at_once(text):
            before = (self.inspection.element.value or "") if append else ""
            await keyboard.fill(self.control, before + text, self.task.deadline)
            return
        await self.focus()
        await keyboard.write(
            self.control, text, append=append, erase=self.must_erase(text), by_keys=self.needs_keys(text)
        )

    async def write_checked(self, text: str) -> None:
        """Before the field is left, and so before anything is committed, a mask gets the text again key by key."""
        await self.write(text, append=False)
        await self.task.watch.poll()
        if not self.is_filled_at_once(text) or not self.can_take_keys(text):
            return
        seen = await self.spot.inspect()
        is_unmoved = seen and seen.element.content in ("", self.inspection.element.content)
        if seen and is_unmoved and not took(seen.element.content, text) and not self.task.session.network.has_requested:
            await keyboard.write(self.control, text, append=False, erase=True, by_keys=True)
            await self.task.watch.poll()

    async def choose(self, option: str) -> Element | None:
        """Opens the control, and clicks the option among what that brings up."""
        chooser = Chooser(self.operator, self.target, self.control, option)
        return self.inspection.element if await chooser.is_chosen() else await self.make_choice(chooser.choose)

    async def set_date(self, value: str) -> Element | None:
        can_be_typed = self.spot.candidate.typable and not self.inspection.readonly
        write = self.write_checked if can_be_typed else None
        setter = DateSetter(self.operator, self.target, self.control, value, write)
        element = await self.make_choice(setter.set, Aim.SET)
        return element and replace(element, date_order=setter.order)

    async def make_choice(self, work: Work, aim: Aim = Aim.CHOOSE) -> Element | None:
        await self.operator.make(Move(work, self.control, is_read_back=True))
        return await self.operator.read_back(self.target, aim, self.control)
