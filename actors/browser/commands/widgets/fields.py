"""Adapters for the controls that hold a text."""

import re

from cuelog.actors.browser.commands.widgets.adapter import Adapter
from cuelog.actors.browser.page.bridge import Blocked, element_handle
from cuelog.schemas.facts.observations import Element, Obstacle
from cuelog.schemas.quotes import quote

_DATE_UNITS = ("year", "month", "day")
_YEAR_DIGITS = 4


class Field(Adapter):
    async def set(self, value: str) -> Element | None:
        return await self.enter(value, commit=True)


class Suggestions(Field):
    async def choose(self, option: str) -> Element | None:
        """The browser draws the list outside the page, so the option is written instead."""

        async def fill() -> None:
            await (await self.spot.handle()).fill(option, timeout=self.task.deadline.milliseconds)

        return await self.make_choice(fill)


class CodeBoxes(Field):
    @property
    def wants_keys(self) -> bool:
        return True

    def must_erase(self, text: str) -> bool:
        """Backspace would move the focus to another box."""
        return not text and super().must_erase(text)


class Editor(Field):
    def is_filled_at_once(self, text: str) -> bool:
        return False

    async def focus(self) -> None:
        await (await self.spot.handle()).click(timeout=self.task.deadline.milliseconds)


class Segments(Field):
    def is_filled_at_once(self, text: str) -> bool:
        return False

    async def write(self, text: str, *, append: bool) -> None:
        """The parts go in as the field shows them, unless the year comes first."""
        frame, segments = self.spot.frame, self.inspection.segments
        parts, units = re.findall(r"\d+|[^\W\d]+", text), [unit for _, unit in segments]
        if len(parts) != len(segments):
            said = f"{self.inspection.element} has {len(segments)} parts, unlike {quote(text)}."
            raise Blocked(Obstacle.IMPOSSIBLE, said)
        if len(parts[0]) == _YEAR_DIGITS and sorted(units) == sorted(_DATE_UNITS):
            parts = [parts[_DATE_UNITS.index(unit)] for unit in units]
        for (ref, _), part in zip(segments, parts, strict=True):
            await (await element_handle(frame, ref)).focus()
            await frame.page.keyboard.type(part.zfill(2) if part.isdigit() else part[0])
