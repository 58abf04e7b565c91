"""The requests of one run, and which of them the current action is still waiting for."""

import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Collection, Hashable
from contextlib import suppress
from http import HTTPStatus

import anyio
from msgspec.structs import replace
from playwright import async_api as playwright

from cuelog.actors.browser.page.replies import Pulse
from cuelog.actors.browser.session.network.dialects import has_unseen_body, kind_of
from cuelog.actors.browser.session.network.digest import most_telling, once_if_background, without_copies
from cuelog.actors.browser.session.network.echo import Echo
from cuelog.actors.browser.session.network.exchange import DATA_KINDS, Exchange
from cuelog.actors.browser.session.network.request_log import RequestLog
from cuelog.actors.browser.session.network.resends import Resends
from cuelog.actors.browser.session.network.worker_sockets import WorkerSockets
from cuelog.actors.browser.session.redaction.tokens import without_named_values
from cuelog.judgement import payloads
from cuelog.judgement.address_lists import is_listed
from cuelog.schemas import limits
from cuelog.schemas.addresses import origin_of
from cuelog.schemas.events import RunRequested
from cuelog.schemas.facts.failures import is_cancellation
from cuelog.schemas.facts.observations import READ_METHODS, SOCKET_FRAME, Request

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
_MOST_UNREPORTED = 5000
_QUERY_METHODS = ("QUERY", "PROPFIND", "REPORT", "SEARCH")
"""HTTP and WebDAV define these as safe."""


class Network:
    def __init__(self, context: playwright.BrowserContext, request: RunRequested) -> None:
        self._origins = request.origins
        self._ignored = request.ignore_requests
        self._reads = request.reads
        self._open: dict[Hashable, Exchange] = {}
        self._unreported: deque[Exchange] = deque(maxlen=_MOST_UNREPORTED)
        self._announced: Counter[tuple[str, str]] = Counter()
        self._standing: set[tuple[str, str]] = set()
        self._resends = Resends()
        self.log = RequestLog()
        self.echo = Echo()
        self._worker_sockets = WorkerSockets(context)
        self.left: dict[str, None] = {}
        """What has left the page and is not judged, in words and in order."""
        self.own: list[Exchange] = []
        """Those that began since the last action did."""
        self.failed: deque[Exchange] = deque(maxlen=limits.LISTED)
        self._failed_reads: dict[tuple[str, str], Exchange] = {}
        self.failed_before: set[Exchange] = set()
        """The reads that had failed by the time that the last action began."""
        self.documents: dict[playwright.Page, Exchange] = {}
        self._timed: set[tuple[str, str]] = set()
        """The methods and addresses that the action's timers asked for."""
        self._earlier: set[tuple[str, str]] = set()
        """Those that an earlier action's timers and answers have asked for since this one began."""
        self._polled: set[tuple[str, str]] = set()
        """The routes that this document's own clock asks for."""
        self._caused: set[tuple[str, str]] = set()
        """Those that the page says an action asked for, since this one began."""
        self.activity = 0
        self.wrote = False
        """Since the page loaded."""
        self._holds_frames = False
        context.on("request", self._on_request)
        context.on("response", self._on_response)
        context.on("requestfinished", self._on_end)
        context.on("requestfailed", self._on_end)

    def begin(self, since: int) -> None:
        """The action's own requests are those after the first `since` that had been made."""
        self.own = self.own[since:]
        self.failed_before = set(self._failed_reads.values())
        self.echo.begin(self._open.values())
        self._announced.clear()
        self._timed.clear()
        self._earlier.clear()
        self._caused.clear()

    def _add(self, exchange: Exchange) -> None:
        self._unreported.append(exchange)
        self.own.append(exchange)
        self.wrote = exchange.writes or (self.wrote and not exchange.page)

    def is_write(self, request: playwright.Request) -> bool:
        """False for one that is left out, such as a beacon."""
        return request in self._open and self._open[request].writes

    def hold(self, request: playwright.Request) -> None:
        """Note that a request is being stopped."""
        if exchange := self._open.get(request):
            exchange.held = True

    def note_stubbed(self, request: playwright.Request) -> None:
        if exchange := self._open.get(request):
            exchange.stubbed = True

    def _note_left(self, what: str) -> None:
        if len(self.left) < limits.LISTED:
            self.left[what.partition("?")[0]] = None

    def only_reads(self, method: str, url: str, body: str) -> bool:
        """Of a request with a body."""
        return method in _QUERY_METHODS or is_listed(url, self._reads) or payloads.is_graphql_query(body)

    def _on_request(self, request: playwright.Request) -> None:
        sent = None if request.method in READ_METHODS else request.post_data_buffer
        body = (sent or b"")[: limits.ANSWER_BYTES].decode(errors="replace")
        exchange = self.start(
            request, request.method, request.url, kind_of(request), None if has_unseen_body(request) else body
        )
        if exchange and request.service_worker:
            exchange.by_service_worker = True
        elif exchange and request.is_navigation_request():
            try:
                exchange.document = request.frame.parent_frame is None
                exchange.page = request.frame.page if exchange.document else None
            except playwright.Error:
                exchange.document = True  # of a tab that is only now opening
        if exchange and exchange.page:
            self.failed.clear()
            self.wrote = exchange.writes

    def start(self, key: Hashable, method: str, url: str, kind: str, sent: str | None) -> Exchange | None:
        """Note a request, which `key` names from now on. None for one that is left out.

        `sent` is None for a body that the browser did not report.
        """
        if not origin_of(url):
            return None
        self.log.add(method, url, body := sent or "", is_seen=sent is not None)
        is_background = self._announced[method, url] > 0
        self._announced[method, url] -= is_background
        is_ignored = is_listed(url, self._ignored)
        if kind == "ping":
            self._note_left(f"a beacon to {url}")
        elif is_ignored and (method not in READ_METHODS or (kind in DATA_KINDS and not is_background)):
            self._note_left(_ignored_request(method, url))
        if kind in _LEFT_OUT or is_ignored:
            return None
        exchange = Exchange(method, url, kind, origin_of(url) not in self._origins, body, background=is_background)
        if method not in READ_METHODS:
            exchange.body_unseen = sent is None
            exchange.reads = self.only_reads(method, url, body)
            exchange.on_load = any(each.committed for each in self.own)
        self._open[key] = exchange
        self._add(exchange)
        self.activity += not exchange.background
        return exchange

    async def _on_response(self, response: playwright.Response) -> None:
        if exchange := self._open.get(response.request):
            exchange.relayed = response.from_service_worker
            if exchange.page and "attachment" not in response.headers.get("content-disposition", ""):
                self.documents[exchange.page] = exchange
            await self.answer(
                response.request, response.status, response.headers.get("content-type", ""), response.body
            )

    async def answer(self, key: Hashable, status: int, kind: str, read: Callable[[], Awaitable[bytes]]) -> None:
        if (exchange := self._open.get(key)) is None:
            return
        exchange.status = status
        self.echo.note_answer(exchange)
        # A fetch whose body is never read never finishes, so the page itself says when it is reading one.
        exchange.ended = exchange.kind == "fetch" or "event-stream" in kind
        self.activity += not exchange.background
        is_refusal = HTTPStatus.BAD_REQUEST <= status < HTTPStatus.INTERNAL_SERVER_ERROR
        may_be_graphql = payloads.is_graphql(exchange.url, exchange.body) or (exchange.body_unseen and "json" in kind)
        may_refuse = status < HTTPStatus.MULTIPLE_CHOICES and may_be_graphql
        if status >= HTTPStatus.BAD_REQUEST:
            self._note_failure(exchange)
        if exchange.method not in READ_METHODS and not exchange.document and (is_refusal or may_refuse):
            await self._read_answer(exchange, read)
        if exchange.errors_only:
            self._note_failure(exchange)
        # One GraphQL query's success says nothing of another's, unless a later action asked for it.
        elif exchange.fact().succeeded and not (exchange.reads and self._failed_reads.get(exchange.route) in self.own):
            self._failed_reads.pop(exchange.route, None)
        self._resends.identify(exchange)
        exchange.body = ""

    def _note_failure(self, exchange: Exchange) -> None:
        if exchange.stubbed:
            return  # The scenario has asked for it.
        self.failed.append(exchange)
        self._resends.identify(exchange)
        if exchange.kind in DATA_KINDS and not (exchange.writes or exchange.document):
            self._failed_reads[exchange.route] = exchange

    @property
    def failed_reads(self) -> list[Exchange]:
        """Those of this address whose last try failed. A poll that fails leaves the page as it was."""
        return [each for each in self._failed_reads.values() if not each.background]

    def note_new_address(self) -> None:
        """What failed before the last action was for another view of the page."""
        own = set(self.own)
        self._failed_reads = {route: each for route, each in self._failed_reads.items() if each in own}

    async def _read_answer(self, exchange: Exchange, read: Callable[[], Awaitable[bytes]]) -> None:
        exchange.being_read, answer = True, ""
        # The body is lost with its page, and may never end.
        with anyio.move_on_after(limits.RESTLESS_SECONDS if exchange.fact().succeeded else limits.QUIET_SECONDS):
            with suppress(Exception):  # Playwright raises a bare one once its driver has gone.
                answer = (await read())[: limits.ANSWER_BYTES].decode(errors="replace")
        exchange.errors_only = exchange.fact().succeeded and payloads.has_errors_only(answer)
        # Without the request's body, the words of a refusal cannot be told from an echo.
        if exchange.writes and exchange.fact().refused and not exchange.body_unseen:
            words, unhidden = payloads.words_of(answer, exchange.body), without_named_values(answer)
            exchange.answer = tuple(each for each in words if each in unhidden or each not in answer)
        exchange.being_read = False

    def _on_end(self, request: playwright.Request) -> None:
        self.end(request, request.failure)

    def end(self, key: Hashable, failure: str | None) -> None:
        if exchange := self._open.pop(key, None):
            exchange.ended = True
            exchange.failure = None if exchange.status else failure
            self.activity += not exchange.background
            if exchange.failure and not is_cancellation(exchange.failure):
                self._note_failure(exchange)

    def end_worker_script(self, url: str) -> None:
        """A page asks for a shared worker's script, and neither it nor a later page is told that it has come."""
        self._standing.add(("GET", url.partition("?")[0]))
        for key, exchange in list(self._open.items()):
            if (exchange.kind, exchange.url) == ("script", url):
                exchange.status = HTTPStatus.OK.value
                self.end(key, None)

    def commit(self, page: playwright.Page) -> bool:
        """A tab has navigated. Returns whether that was to a new document."""
        loading = self.documents.get(page)
        if loading is None or loading.committed:
            return False
        loading.committed = True
        self._failed_reads.clear()
        self._polled.clear()
        self.echo = Echo()
        self.abandon(page)
        return True

    def abandon(self, page: playwright.Page) -> None:
        """The browser does not always say that the requests of a document that has gone are over."""
        loading = self.documents.get(page)
        for request, exchange in list(self._open.items()):
            left_behind = page.is_closed() or (loading and exchange.started < loading.started)
            if left_behind and not exchange.document and _is_made_by(request, page):
                exchange.ended = True
                exchange.failure = None if exchange.status else "net::ERR_ABORTED"
                del self._open[request]

    def _note_background(self, method: str, url: str) -> None:
        """The page says that its own clock made such a request. It may say so before or after the browser does."""
        if method in READ_METHODS and _ignored_request(method, url) in self.left:
            del self.left[_ignored_request(method, url)]  # Polling carries no action's work.
            return
        for exchange in reversed(self.own):
            if (exchange.method, exchange.url) == (method, url) and not exchange.background:
                exchange.background = True
                return
        if not any((each.method, each.url, each.background) == (method, url, False) for each in self._unreported):
            self._announced[method, url] += 1

    def note_frame(self, url: str, *, by_worker: bool = False) -> None:
        """What makes a worker send a frame cannot be told, so it counts as the page's own clock."""
        if is_listed(url, self._ignored) and not by_worker:
            self._note_left(f"a WebSocket frame to {url}")
        elif not any((each.method, each.url, each.unroutable) == (SOCKET_FRAME, url, by_worker) for each in self.own):
            exchange = Exchange(SOCKET_FRAME, url, "websocket", origin_of(url) not in self._origins, ended=True)
            exchange.held = self._holds_frames and not by_worker
            exchange.background = exchange.unroutable = by_worker
            exchange.reads = by_worker and is_listed(url, self._reads)
            self._add(exchange)

    def take(self, pulse: Pulse) -> None:
        """Adds what only the page knows: the causes of its requests, and what left it in other ways."""
        for method, url in pulse.background:
            self._note_background(method, url)
            self._polled.add((method, url.partition("?")[0]))
        self._caused.update((method, url.partition("?")[0]) for method, url in pulse.caused)
        for what in pulse.left:
            self._note_left(what)
        for url in pulse.frames:
            self.note_frame(url)
        self._timed.update(pulse.timed)
        self._earlier.update(pulse.earlier)
        self._worker_sockets.rule_out(pulse.sockets)

    def hold_frames(self, holds: bool) -> None:
        """Says whether the page is holding back the frames that it reports."""
        self._holds_frames = holds

    def _is_earlier(self, exchange: Exchange) -> bool:
        return (exchange.method, exchange.url) in self._earlier

    def _is_background(self, exchange: Exchange) -> bool:
        """On a busy machine a poll may be seen before the page has owned to it, and must not pass for an effect."""
        is_read = exchange.kind in ("fetch", "xhr") and not exchange.writes
        return exchange.background or (
            is_read and exchange.route in self._polled and exchange.route not in self._caused
        )

    @property
    def has_requested(self) -> bool:
        """Whether the last action caused any request."""
        return any(not (self._is_background(each) or self._is_earlier(each)) for each in self.own)

    def pending(self) -> list[Exchange]:
        return [each for each in self.own if not each.is_over and not each.background and self._worth_waiting(each)]

    def has_unheard(self, requests: Collection[tuple[str, str]]) -> bool:
        """Whether the browser has yet to tell of any of these, which the page says that it has made."""
        unheard = set(requests) - {(each.method, each.url) for each in self._open.values() if not each.is_over}
        return any(not is_listed(url, self._ignored) for _, url in unheard)

    def open_writes(self, *, background: bool) -> list[Exchange]:
        """Those since the last action that have no answer yet; with `background`, the page's own too."""
        writes = (each for each in self.own if each.writes and (background or not each.background))
        return [each for each in writes if each.being_read or not (each.ended or each.status)]

    @property
    def may_try_again(self) -> bool:
        """A write has failed in a way that pages answer by sending it again."""
        failed = {
            each.identity for each in self.own if each.identity and (each.status is None or each.fact().server_error)
        }
        return bool(failed - {each.identity for each in self.own if each.fact().succeeded})

    def _worth_waiting(self, exchange: Exchange) -> bool:
        if exchange.writes:
            return True
        decoration = exchange.foreign and exchange.kind not in DATA_KINDS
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

    def outlast(self, request: playwright.Request) -> None:
        """A restore keeps this read open past the command, as it was in the run. Waiting would take the step's time."""
        if exchange := self._open.get(request):
            exchange.background = True

    def report(self, *, acted: bool, overdue: Collection[Exchange] = ()) -> tuple[Request, ...]:
        """What the action caused, any other write that has since been answered, and those that are `overdue`."""
        for url in self._worker_sockets.take():
            self.note_frame(url, by_worker=True)
        own = set(self.own) if acted else set()
        due = [each for each in self._unreported if each in own or each.is_over or each in overdue]
        reported = set(due)
        self._unreported = deque((each for each in self._unreported if each not in reported), maxlen=_MOST_UNREPORTED)
        kept = [each for each in without_copies(due) if each.writes or (each in own and not self._is_background(each))]
        for each in kept:
            each.late = each not in own or self._is_earlier(each)

        facts = (replace(each.fact(), timed=(each.method, each.url) in self._timed) for each in most_telling(kept))
        return once_if_background(facts)

    def take_left(self) -> tuple[str, ...]:
        left, self.left = tuple(self.left), {}
        return left


def _ignored_request(method: str, url: str) -> str:
    return f"an ignored {method} to {url.partition('?')[0]}"


def _is_made_by(key: Hashable, page: playwright.Page) -> bool:
    return isinstance(key, playwright.Request) and not key.service_worker and key.frame.page is page
