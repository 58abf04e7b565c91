"""Starts and stops Playwright's driver. Starting takes as long as all the imports, so a command may do both at once."""

import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar

import anyio
from playwright.async_api import Playwright, async_playwright

from cuelog.events.store.programs import own_cache

_COMPILE_CACHE = "NODE_COMPILE_CACHE"
_UNCLAIMED_SECONDS = 5


async def _start() -> Playwright:
    was_set = _COMPILE_CACHE in os.environ
    with suppress(RuntimeError):  # There is no home folder.
        os.environ.setdefault(_COMPILE_CACHE, str(own_cache() / "node"))
    try:
        # Cancelling it would leave its process behind.
        with anyio.CancelScope(shield=True):
            playwright = await async_playwright().start()
    finally:
        if not was_set:
            os.environ.pop(_COMPILE_CACHE, None)
    return playwright


async def shut(close: Callable[[], Awaitable[None]], seconds: float = 5) -> None:
    """Close something of Playwright's, even when cancelled. It raises a bare Exception once its driver has gone."""
    with anyio.move_on_after(seconds, shield=True), suppress(Exception):
        await close()


class _Early:
    def __init__(self) -> None:
        self.started = anyio.Event()
        self.unclaimed: list[Playwright] = []

    async def keep(self) -> None:
        try:
            with suppress(Exception):  # Whoever wants a driver tries again, and hears why.
                self.unclaimed.append(await _start())
            self.started.set()
            await anyio.sleep(_UNCLAIMED_SECONDS)
        finally:
            if self.unclaimed:
                await shut(self.unclaimed.pop().stop)


_early = ContextVar[_Early | None]("early", default=None)


@asynccontextmanager
async def driver_started_early() -> AsyncIterator[None]:
    _early.set(early := _Early())
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(early.keep)
        await anyio.sleep(0.002)  # The few turns of the loop that it takes to make its process.
        yield
        tasks.cancel_scope.cancel()


async def start_driver() -> Playwright:
    if early := _early.get():
        await early.started.wait()
        if early.unclaimed:
            return early.unclaimed.pop()
    return await _start()
