"""Interim tapes: what a command that is still open has been answered so far, from its first write's answer on.

Each holds all that the one before it did, so a takeover needs only the last. They are stored beside the command, which
never waits for one, and news that comes while one is being stored goes on the next.
"""

import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus

import anyio
from msgspec.structs import replace
from playwright.async_api import Request

from cuelog.actors.browser.session.network.dialects import kind_of
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.tape.format import Answer, Contents, Tape, View
from cuelog.actors.browser.tape.key import StateKey
from cuelog.actors.browser.tape.likeness import contents_of
from cuelog.actors.browser.tape.listener import OF_THE_WIRE, Heard, Listener
from cuelog.judgement.address_lists import is_listed
from cuelog.schemas import limits
from cuelog.schemas.events import WriteAnswered
from cuelog.schemas.facts.observations import READ_METHODS

_FORM_BOUNDARY = re.compile(rb"WebKitFormBoundary\w{16}")
_REDIRECTS = (301, 302, 303, 307, 308)


def sent_by(request: Request) -> Contents:
    """The browser makes up a new boundary for each form that it sends."""
    return contents_of(request.url, _FORM_BOUNDARY.sub(b"", request.post_data_buffer or b""))


def only_reads(session: Session, request: Request) -> bool:
    if request.method in READ_METHODS:
        return True
    body = (request.post_data_buffer or b"")[: limits.ANSWER_BYTES].decode(errors="replace")
    return session.network.only_reads(request.method, request.url, body)


class InterimRecorder:
    def __init__(
        self, session: Session, listener: Listener, key: StateKey, append: Callable[[WriteAnswered], Awaitable[object]]
    ) -> None:
        self._session, self._listener, self._key, self._append = session, listener, key, append
        self._news = anyio.Event()

    @asynccontextmanager
    async def recording(self) -> AsyncIterator[None]:
        async with anyio.create_task_group() as tasks:
            self._listener.on_news = self._wake
            tasks.start_soon(self._record)
            try:
                yield
            finally:
                self._listener.on_news = None
                tasks.cancel_scope.cancel()

    def _wake(self) -> None:
        self._news.set()

    async def _record(self) -> None:
        stored: list[tuple[int, bool]] = []
        count = 0
        while count < limits.INTERIM_TAPES:
            await self._news.wait()
            self._news = anyio.Event()
            if self._listener.on_news is None:
                return  # The command's own tape has taken its answers.
            answers = self._answers()
            statuses = tuple(each.status for each in answers if each.writes and each.status)
            progress = [(each.status, each.lacks_body) for each in answers if is_owed(each)]
            if statuses and progress != stored:
                await self._store(answers, statuses)
                stored, count = progress, count + 1

    async def _store(self, answers: list[Answer], statuses: tuple[int, ...]) -> None:
        try:
            cookies = [dict(cookie) for cookie in await self._session.context.cookies()]
        except Exception:  # The browser has gone. Playwright raises a bare one if its driver has too.
            return
        # A blob that no event names would never be pruned.
        with anyio.CancelScope(shield=True):
            tape = self._key.lock(Tape(View(), tuple(answers), cookies))
            await self._append(WriteAnswered(statuses, await self._session.blobs.put(tape, is_new=True)))

    def _answers(self) -> list[Answer]:
        heard, ignored = self._listener.untaped, self._session.request.ignore_requests
        if not any(each.response and request.method not in READ_METHODS for request, each in heard.items()):
            return []
        firsts = (each for each in heard if not (each.redirected_from or is_listed(each.url, ignored)))
        return [answer for first in firsts for answer in self._chain(first, heard)]

    def _chain(self, first: Request, heard: dict[Request, Heard]) -> list[Answer]:
        """A request's answer. After a redirect to a GET, the answer to that follows."""
        last = first
        while last.redirected_to in heard:
            last = last.redirected_to
        if last is first or last.method != "GET":
            return [self._answer(first, heard[last])]
        response = heard[first].response
        lead = replace(self._unanswered(first), status=response.status if response else 0, leads_to=last.url)
        return [lead, self._answer(last, heard[last])]

    def _unanswered(self, request: Request) -> Answer:
        reads = request.method not in READ_METHODS and only_reads(self._session, request)
        is_page = _is_for_a_page(request)
        return Answer(request.method, request.url, contents=sent_by(request), reads=reads, is_page=is_page)

    def _answer(self, request: Request, heard: Heard) -> Answer:
        """One that went well counts once it has all come. A failure counts at once."""
        answer, response = self._unanswered(request), heard.response
        if response is None or response.status in _REDIRECTS:
            return answer
        is_empty = response.status == HTTPStatus.NO_CONTENT or response.headers.get("content-length") == "0"
        # A script may move on without waiting for a write's body, which is then never heard of.
        is_left = answer.writes and not answer.is_page and any(map(_is_for_a_page, self._listener.untaped))
        if not (heard.is_over or is_empty or is_left) and response.status < HTTPStatus.BAD_REQUEST:
            return answer
        headers = {name: value for name, value in response.headers.items() if name not in OF_THE_WIRE}
        lacks_body = heard.body is None and not is_empty
        return replace(answer, status=response.status, headers=headers, body=heard.body or b"", lacks_body=lacks_body)


def _is_for_a_page(request: Request) -> bool:
    return kind_of(request) == "document"


def is_owed(answer: Answer) -> bool:
    """A verdict may rest on it, so a page that is to stand for the lost one must ask for it too."""
    return answer.writes or answer.is_page or answer.status >= HTTPStatus.BAD_REQUEST
