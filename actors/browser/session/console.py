"""What a run's pages log and throw."""

from collections import deque

from playwright import async_api as playwright
from playwright.async_api import BrowserContext, Page

from cuelog.schemas import limits


class Console:
    def __init__(self, context: BrowserContext) -> None:
        self._lines: deque[str] = deque(maxlen=limits.CONSOLE_LINES)
        self.errors: deque[str] = deque(maxlen=limits.LISTED)
        self.script_errors: deque[str] = deque(maxlen=limits.LISTED)
        """Both since the page loaded."""
        context.on("console", self._on_message)

    def watch(self, page: Page) -> None:
        page.on("pageerror", lambda error: self.script_errors.append(f"{error.name or 'Error'}: {error.message}"))

    def forget_page(self) -> None:
        self.errors.clear()
        self.script_errors.clear()

    def take_lines(self) -> tuple[str, ...]:
        lines = tuple(self._lines)
        self._lines.clear()
        return lines

    def _on_message(self, message: playwright.ConsoleMessage) -> None:
        self._lines.append(f"{message.type}: {message.text}")
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.errors.append(message.text)
