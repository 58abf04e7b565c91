"""The requests of one run, and which of them the current action is still waiting for."""

import time
from collections import Counter, deque
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from msgspec.structs import replace
from playwright import async_api as playwright

from cuelog.schemas import limits
from cuelog.schemas.addresses import origin_of
from cuelog.schemas.events import RunRequested
from cuelog.schemas.observations import READ_METHODS, SOCKET_FRAME, Request

# Beacons, and what only decorates a page or stays open for good.
_LEFT_OUT = (
    "ping",
    "cspviolationreport",
    "image",
    "media",
    "font",
    "manifest",
    "eventsource",
    "websocket",
    "texttrack",
)
_DATA = ("fetch", "xhr", "document")


@dataclass(eq=False)
class Exchange:
    method: str
    url: str
    kind: str
    foreign: bool
    page: playwright.Page | None = None
    """The tab whose document it loads, if it does."""
    document: bool = False
    status: int | None = None
    failure: str | None = None
    ended: bool = False
    committed: bool = False
    background: bool = False
    late: bool = False
    held: bool = False
    started: float = field(default_factory=time.monotonic)

    @property
    def writes(self) -> bool:
        return self.method not in READ_METHODS

    @property
    def route(self) -> tuple[str, str]:
        return self.method, self.url.partition("?")[0]

    def fact(self) -> Request:
        origin = self.background, self.foreign, self.late
        return Request(
            self.method,
            self.url,
            self.status,
            self.failure,
            self.document,
            *origin,
            self.kind in ("fetch", "xhr"),
            self.held,
        )


class Traffic:
    def __init__(self, context: playwright.BrowserContext, request: RunRequested) -> None:
        self._origins = request.origins
        self._ignored = request.ignore_requests
        self._open: dict[playwright.Request, Exchange] = {}
        self._unreported: deque[Exchange] = deque(maxlen=5000)
        self._announced: Counter[tuple[str, str]] = Counter()
        self._standing: set[tuple[str, str]] = set()
        self.own: list[Exchange] = []
        """Those that began since the last action did."""
        self.failed: deque[Exchange] = deque(maxlen=limits.LISTED)
        self.documents: dict[playwright.Page, Exchange] = {}
        self.timed: set[tuple[str, str]] = set()
        """The methods and addresses that the action's timers asked for."""
        self.activity = 0
        self.wrote = False
        """Since the page loaded."""
        self.holds_frames = False
        context.on("request", self._on_request)
        context.on("response", self._on_response)
        context.on("requestfinished", self._on_end)
        context.on("requestfailed", self._on_end)

    def begin(self, since: int) -> None:
        """The action's own requests are those after the first `since` that had been made."""
        self.own = self.own[since:]
        self._announced.clear()
        self.timed.clear()

    def _is_ignored(self, url: str) -> bool:
        return any(
            pattern in url or fnmatchcase(url, pattern) or fnmatchcase(urlsplit(url).path, pattern)
            for pattern in self._ignored
        )

    def _add(self, exchange: Exchange) -> None:
        self._unreported.append(exchange)
        self.own.append(exchange)
        self.wrote = exchange.writes or (self.wrote and not exchange.page)

    def hold(self, request: playwright.Request) -> bool:
        """Note that a write is being stopped. False for one that is left out, such as a beacon."""
        if exchange := self._open.get(request):
            exchange.held = True
        return exchange is not None

    def _on_request(self, request: playwright.Request) -> None:
        if request.resource_type in _LEFT_OUT or not origin_of(request.url) or self._is_ignored(request.url):
            return
        exchange = Exchange(
            request.method, request.url, request.resource_type, origin_of(request.url) not in self._origins
        )
        if request.is_navigation_request():
            try:
                exchange.document = request.frame.parent_frame is None
                exchange.page = request.frame.page if exchange.document else None
            except playwright.Error:
                exchange.document = True  # of a tab that is only now opening
        if self._announced[exchange.method, exchange.url]:
            self._announced[exchange.method, exchange.url] -= 1
            exchange.background = True
        if exchange.page:
            self.failed.clear()
        self._open[request] = exchange
        self._add(exchange)
        self.activity += not exchange.background

    def _on_response(self, response: playwright.Response) -> None:
        if exchange := self._open.get(response.request):
            exchange.status = response.status
            if exchange.page and "attachment" not in response.headers.get("content-disposition", ""):
                self.documents[exchange.page] = exchange
            if response.status >= 400:
                self.failed.append(exchange)
            # A fetch whose body is never read never finishes, so the page itself says when it is reading one.
            exchange.ended = exchange.kind == "fetch" or "event-stream" in response.headers.get("content-type", "")
            self.activity += not exchange.background

    def _on_end(self, request: playwright.Request) -> None:
        if exchange := self._open.pop(request, None):
            exchange.ended = True
            exchange.failure = None if exchange.status else request.failure
            self.activity += not exchange.background
            if exchange.failure and "ERR_ABORTED" not in exchange.failure:
                self.failed.append(exchange)

    def abandon(self, page: playwright.Page) -> None:
        """The browser does not always say that the requests of a document that has gone are over."""
        loading = self.documents.get(page)
        for request, exchange in list(self._open.items()):
            left_behind = page.is_closed() or (loading and exchange.started < loading.started)
            if left_behind and not exchange.document and not request.service_worker and request.frame.page is page:
                exchange.ended = True
                exchange.failure = None if exchange.status else "net::ERR_ABORTED"
                del self._open[request]

    def note_background(self, method: str, url: str) -> None:
        """The page says that its own clock made such a request. It may say so before or after the browser does."""
        for exchange in reversed(self.own):
            if (exchange.method, exchange.url) == (method, url) and not exchange.background:
                exchange.background = True
                return
        if not any((each.method, each.url, each.background) == (method, url, False) for each in self._unreported):
            self._announced[method, url] += 1

    def note_frame(self, url: str) -> None:
        if not self._is_ignored(url) and not any(each.method == SOCKET_FRAME and each.url == url for each in self.own):
            foreign = origin_of(url) not in self._origins
            self._add(Exchange(SOCKET_FRAME, url, "websocket", foreign, ended=True, held=self.holds_frames))

    def pending(self) -> list[Exchange]:
        return [each for each in self.own if not each.ended and not each.background and self._worth_waiting(each)]

    def _worth_waiting(self, exchange: Exchange) -> bool:
        if exchange.writes:
            return True
        decoration = exchange.foreign and exchange.kind not in _DATA
        return exchange.route not in self._standing and not (
            decoration and time.monotonic() - exchange.started > limits.RESTLESS_SECONDS
        )

    def stop_waiting(self) -> None:
        """A read that outlasts a whole step is a long poll, and is not waited for again."""
        for exchange in self.pending():
            if not exchange.writes and not exchange.document:
                self._standing.add(exchange.route)
            elif exchange.status:
                exchange.ended = True

    def report(self, *, acted: bool) -> tuple[Request, ...]:
        """What the action caused, and any write that a timer of an earlier one has since had answered."""
        own = set(self.own) if acted else set()
        due = [each for each in self._unreported if each in own or each.ended]
        self._unreported = deque((each for each in self._unreported if each not in own and not each.ended), maxlen=5000)
        kept = [
            each
            for each in due
            if (each.writes and each in own) or (not each.background and (each in own or each.writes))
        ]
        for each in kept:
            each.late = each not in own

        def weight(exchange: Exchange) -> tuple[bool, ...]:
            failed = (exchange.status or 500) >= 500
            return (exchange.writes and failed, exchange.document, exchange.writes, failed, exchange.kind in _DATA)

        notable = [each for each in kept if any(weight(each))] or kept[:1]
        listed = set(sorted(notable, key=weight, reverse=True)[: limits.REQUESTS_LISTED])
        return tuple(
            replace(each.fact(), timed=(each.method, each.url) in self.timed) for each in notable if each in listed
        )
