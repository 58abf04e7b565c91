"""Every request and every line of the console, since the last command ended. Past a limit, errors are kept first."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Generic, TypeVar

import anyio
from msgspec.structs import replace
from playwright import async_api as playwright

from cuelog.actors.browser.session.console import text_of
from cuelog.actors.browser.session.network.dialects import kind_of
from cuelog.actors.browser.session.redaction.redactor import Redactor, text_encoding
from cuelog.schemas import limits
from cuelog.schemas.facts.footage import ConsoleEntry, RequestEntry

T = TypeVar("T")
_MOST_OPEN = 5_000
_BODY_SECONDS = 0.1
"""How long the end of a command waits for the body of a failed answer."""
_WITH_BODIES = ("document", "fetch", "xhr")
_PLACE_IN_STACK = re.compile(r"\w+://[^\s)]+:\d+(?=:\d+)")
_DECIMALS = 3


class Capped(Generic[T]):
    """Entries by number. When it is full, an error takes the place of the latest entry that is none."""

    def __init__(self, most: int, is_error: Callable[[T], bool]) -> None:
        self._most, self._is_error = most, is_error
        self._errors: dict[int, T] = {}
        self._others: dict[int, T] = {}
        self._cut: set[int] = set()

    def put(self, number: int, entry: T) -> None:
        self._others.pop(number, None)
        self._cut.discard(number)
        (self._errors if self._is_error(entry) else self._others)[number] = entry
        if len(self._errors) + len(self._others) > self._most:
            self._cut.add((self._others or self._errors).popitem()[0])

    def take(self) -> tuple[list[T], int]:
        """The entries in order, and how many were cut."""
        entries, cut = self._errors | self._others, len(self._cut)
        self._errors, self._others, self._cut = {}, {}, set()
        return [entries[number] for number in sorted(entries)], cut


def _has_failed(entry: RequestEntry) -> bool:
    return bool(entry.failure) or (entry.status or 0) >= HTTPStatus.BAD_REQUEST


def _short(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}… ({len(text) - most:,} more characters)"


class RequestList:
    """It keeps no header, and nothing that was sent."""

    def __init__(self, context: playwright.BrowserContext) -> None:
        self._count = 0
        self._open: dict[playwright.Request, tuple[RequestEntry, playwright.Response | None]] = {}
        self._entries = Capped(limits.FOOTAGE_REQUESTS, _has_failed)
        self._awaited: set[playwright.Request] = set()
        context.on("request", self._on_request)
        context.on("response", self._on_response)
        context.on("requestfinished", self._on_finished)
        context.on("requestfailed", self._on_failed)

    def _note(self, request: playwright.Request, entry: RequestEntry, answer: playwright.Response | None) -> None:
        self._open[request] = entry, answer
        self._entries.put(entry.number, entry)

    def _on_request(self, request: playwright.Request) -> None:
        if request.url.startswith(("data:", "blob:")):
            return
        self._count += 1
        began = round(time.time(), _DECIMALS)
        self._note(request, RequestEntry(self._count, request.method, request.url, kind_of(request), began), None)
        if len(self._open) > _MOST_OPEN:
            del self._open[next(iter(self._open))]

    def _on_response(self, response: playwright.Response) -> None:
        if known := self._open.get(response.request):
            entry = replace(known[0], status=response.status, seconds=_since(known[0]))
            self._note(response.request, entry, response)
            if _has_failed(entry) and entry.kind in _WITH_BODIES:
                self._awaited.add(response.request)
            else:
                del self._open[response.request]

    def _on_failed(self, request: playwright.Request) -> None:
        self._awaited.discard(request)
        if (known := self._open.pop(request, None)) and not known[0].status:
            self._entries.put(known[0].number, replace(known[0], failure=request.failure, seconds=_since(known[0])))

    async def _on_finished(self, request: playwright.Request) -> None:
        entry, answer = self._open.pop(request, (None, None))
        if entry and answer:
            with suppress(Exception):  # It went with its page. Playwright raises a bare one once its driver has gone.
                data = await answer.body()
                if len(data) <= limits.ANSWER_BYTES and (encoding := text_encoding(data)):
                    self._entries.put(entry.number, replace(entry, body=data.decode(encoding, errors="replace")))
        self._awaited.discard(request)

    async def take(self) -> tuple[list[RequestEntry], int]:
        """They are still to be redacted."""
        with anyio.move_on_after(_BODY_SECONDS):
            while self._awaited:
                await anyio.sleep(0.002)
        self._awaited.clear()
        return self._entries.take()


def _since(entry: RequestEntry) -> float:
    return round(max(time.time() - entry.began, 0), _DECIMALS)


def redacted_request(entry: RequestEntry, redactor: Redactor) -> RequestEntry:
    body = entry.body and _short(redactor.logged(entry.body), limits.FAILED_BODY_CHARACTERS)
    return replace(entry, url=_short(redactor.text(entry.url), limits.TEXT_CHARACTERS), body=body)


def _matters(entry: ConsoleEntry) -> bool:
    """The note that lines were left out comes after a flood, which may have filled the list."""
    return entry.level == "error" or entry.text.startswith("cuelog left out")


class ConsoleList:
    def __init__(self, context: playwright.BrowserContext) -> None:
        self._count = 0
        self._entries = Capped[ConsoleEntry](limits.FOOTAGE_CONSOLE_LINES, _matters)
        context.on("console", self._on_message)
        context.on("weberror", self._on_error)

    def _note(self, level: str, text: str, source: str) -> None:
        self._count += 1
        self._entries.put(self._count, ConsoleEntry(level, text, source, round(time.time(), _DECIMALS)))

    def _on_message(self, message: playwright.ConsoleMessage) -> None:
        url, line = message.location["url"], message.location["lineNumber"]
        is_of_a_load = message.text.startswith("Failed to load resource")
        self._note(message.type, text_of(message), f"{url} line {line + 1}" if url and not is_of_a_load else url)

    def _on_error(self, thrown: playwright.WebError) -> None:
        error = thrown.error
        place = _PLACE_IN_STACK.search(error.stack or "")
        source = " line ".join(place[0].rsplit(":", 1)) if place else ""
        self._note("error", f"Uncaught {error.stack or error.message}", source)

    def take(self) -> tuple[list[ConsoleEntry], int]:
        """They are still to be redacted."""
        return self._entries.take()


def redacted_line(entry: ConsoleEntry, redactor: Redactor) -> ConsoleEntry:
    text = _short(redactor.logged(entry.text), limits.TEXT_CHARACTERS)
    return replace(entry, text=text, source=_short(redactor.text(entry.source), limits.TEXT_CHARACTERS))
