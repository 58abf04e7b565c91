"""Finds and starts the one browser of a worker."""

import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import anyio
from playwright.async_api import Browser, BrowserContext, Error, Playwright, async_playwright

from cuelog.actors.browser.scripts import page_script
from cuelog.events.programs import chosen_program, find_program
from cuelog.schemas.errors import BadInput, InfrastructureError, did_you_mean
from cuelog.schemas.scenario import FrontMatter
from cuelog.schemas.settings import BrowserSettings

_WINDOWED = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
_MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
_REMEDY = "Run `cuelog setup` to install one, or set CUELOG_BROWSER__EXECUTABLE."
_VIEWPORT = (1280, 720)


def find_browser(settings: BrowserSettings) -> str | None:
    """None leaves it to Playwright, whose own download is then the browser."""
    if settings.executable:
        return chosen_program(settings.executable, "CUELOG_BROWSER__EXECUTABLE")
    shell = find_program("chromium-headless-shell", "chrome-headless-shell") if settings.headless else None
    return (
        shell
        or find_program(*_WINDOWED)
        or (_MAC_CHROME if sys.platform == "darwin" and Path(_MAC_CHROME).exists() else None)
    )


class Engine:
    def __init__(self, playwright: Playwright, settings: BrowserSettings) -> None:
        self._playwright = playwright
        self._settings = settings
        self._browser: Browser | None = None
        self._starting = anyio.Lock()

    async def browser(self) -> Browser:
        """The running browser. One that has crashed is replaced."""
        async with self._starting:
            if self._browser is None or not self._browser.is_connected():
                self._browser = await self._launch()
            return self._browser

    async def _launch(self) -> Browser:
        executable = find_browser(self._settings)
        try:
            return await self._playwright.chromium.launch(
                executable_path=executable,
                headless=self._settings.headless,
                slow_mo=self._settings.slow_motion * 1000,
                # A signal is for the command, which must first end its runs on the record.
                handle_sigint=False,
                handle_sigterm=False,
                handle_sighup=False,
                env={name: value for name, value in os.environ.items() if not name.startswith("CUELOG_")},
            )
        except Error as error:
            if "Executable doesn't exist" in error.message:
                raise InfrastructureError(f"There is no browser. {_REMEDY}") from None
            said = error.message.splitlines()[0].partition(": ")[2]
            raise InfrastructureError(
                f"The browser {executable or 'of Playwright'} did not start: {said}. {_REMEDY}"
            ) from None

    def check_device(self, device: str | None) -> None:
        if device and device not in self._playwright.devices:
            raise BadInput(f'Unknown device "{device}".{did_you_mean(device, self._playwright.devices)}')

    async def new_context(self, front: FrontMatter) -> BrowserContext:
        self.check_device(front.device)
        options: dict[str, Any] = dict(self._playwright.devices[front.device]) if front.device else {}
        if front.viewport or not front.device:
            options["viewport"] = dict(zip(("width", "height"), front.viewport or _VIEWPORT, strict=True))
        browser = await self.browser()
        try:
            context = await browser.new_context(
                **options, locale=self._settings.locale, timezone_id=self._settings.time_zone
            )
        except Error as error:
            raise InfrastructureError(f"The browser would not open a window: {error.message.splitlines()[0]}") from None
        await context.add_init_script(page_script())
        return context

    async def close(self) -> None:
        if self._browser:
            await self._browser.close()


@asynccontextmanager
async def start_engine(settings: BrowserSettings) -> AsyncIterator[Engine]:
    # Cancelling the driver's start would leave its process behind.
    with anyio.CancelScope(shield=True):
        playwright = await async_playwright().start()
    engine = Engine(playwright, settings)
    try:
        yield engine
    finally:
        # Playwright raises a bare Exception once its driver has gone.
        with anyio.move_on_after(5, shield=True), suppress(Exception):
            await engine.close()
        with anyio.move_on_after(5, shield=True), suppress(Exception):
            await playwright.stop()
