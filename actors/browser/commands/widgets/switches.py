"""Adapters for the controls that are moved, not filled: a toggle and a painted slider."""

from decimal import Decimal
from functools import partial

import anyio

from cuelog.actors.browser.commands.operator import Move
from cuelog.actors.browser.commands.widgets.adapter import Adapter
from cuelog.actors.browser.page.bridge import Blocked
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.judgement.text import numbers_in
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Element, Obstacle
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.traits import Aim

_MOST_PRESSES = 1000
_POSITION_POLL_SECONDS = 0.005


class Toggle(Adapter):
    async def set(self, value: str) -> Element | None:
        if value.casefold() not in c.ON_WORDS + c.OFF_WORDS:
            said = f'Found {self.inspection.element}, which can only be set to "on" or "off".'
            raise Blocked(Obstacle.IMPOSSIBLE, said)
        return await self.check(value.casefold() in c.ON_WORDS)


class Slider(Adapter):
    async def set(self, value: str) -> Element | None:
        await self.operator.make(Move(partial(self._slide, value), self.control))
        return await self.operator.read_back(self.target, Aim.SET, self.control)

    async def _position(self) -> Decimal | None:
        seen = await self.spot.inspect()
        return next(iter(numbers_in(seen.element.value or "")), None) if seen else None

    async def _slide(self, value: str) -> None:
        """By its arrow keys, until it is there, stops moving or has passed the value."""
        if len(numbers := numbers_in(value)) != 1:
            raise Blocked(Obstacle.IMPOSSIBLE, f"A slider takes a number, not {quote(value)}.")
        wanted, gap, handle = numbers[0], Decimal("Infinity"), await self.spot.handle()
        for _ in range(_MOST_PRESSES):
            now = await self._position()
            if now is None or now == wanted or abs(wanted - now) >= gap:
                return
            gap = abs(wanted - now)
            await handle.press("ArrowRight" if wanted > now else "ArrowLeft")
            # Its value may follow a moment later, from a server.
            answer = Deadline(limits.QUIET_SECONDS)
            while await self._position() == now and not answer.passed:
                await anyio.sleep(_POSITION_POLL_SECONDS)
