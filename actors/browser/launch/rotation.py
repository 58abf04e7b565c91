"""Replaces a worker's browser and its driver now and then, since both grow with use. No run is cut short for it."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import anyio

from cuelog.actors.browser.launch.browser import Crashed, Engine, open_engine
from cuelog.actors.host import Unfit
from cuelog.schemas.errors import InfrastructureError


class Rotation:
    def __init__(self, first: Engine) -> None:
        self.settings = first.settings
        self._current = first
        self._runs = 0
        self._in_use = Counter[Engine]()
        self._changing = anyio.Lock()

    @asynccontextmanager
    async def engine(self) -> AsyncIterator[Engine]:
        async with self._changing:
            if self._runs >= self.settings.runs_before_restart:
                await self._replace()
            engine = self._current
            self._runs += 1
            self._in_use[engine] += 1
        try:
            yield engine
        except Crashed:
            # It may be the driver that has gone.
            if engine is self._current:
                self._runs = self.settings.runs_before_restart
            raise
        finally:
            self._in_use[engine] -= 1
            await self._retire(engine)

    async def _replace(self) -> None:
        worn, self._current, self._runs = self._current, await open_engine(self.settings), 0
        await self._retire(worn)
        try:
            await self._current.browser()
        except InfrastructureError as error:
            raise Unfit(str(error)) from None

    async def _retire(self, engine: Engine) -> None:
        if engine is not self._current and not self._in_use[engine]:
            del self._in_use[engine]
            await engine.aclose()

    async def aclose(self) -> None:
        await self._current.aclose()
