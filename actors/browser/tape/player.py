"""Stands in for the application during a restore. A write is answered from the tapes or aborted, and never sent."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from playwright.async_api import Error, Request, Route

from cuelog.actors.browser.tape.format import Answer
from cuelog.actors.browser.tape.recorder import TAPED_KINDS
from cuelog.schemas.addresses import origin_of
from cuelog.schemas.facts.observations import READ_METHODS


class TapePlayer:
    def __init__(self, only_reads: Callable[[str, str], bool]) -> None:
        """`only_reads` says so of a POST, by its address and body."""
        self._only_reads = only_reads
        self._unused: list[Answer] = []
        self._latest: dict[str, Answer] = {}
        self.aborted: list[str] = []
        self.blank = False
        """Answer everything with an empty page, to get at an origin's storage."""

    @property
    def owed(self) -> list[Answer]:
        """The recorded writes that the page has not made again."""
        return [answer for answer in self._unused if answer.writes]

    def load(self, answers: Iterable[Answer]) -> None:
        """Move on to the next command. Of the reads that the last left unused, only the latest still holds."""
        self._latest |= {answer.url: answer for answer in self._unused if not answer.writes}
        self._unused = [*self.owed, *answers]

    def take(self, method: str, url: str) -> Answer | None:
        """A cache-buster or a made-up id may differ, so the address is matched ever more loosely."""
        tests: list[Callable[[str], object]] = [str, lambda address: address.partition("?")[0], origin_of]
        for strictness, key in enumerate(tests if method not in READ_METHODS else tests[:2]):
            for answer in self._unused:
                if answer.method == method and key(answer.url) == key(url):
                    self._unused.remove(answer)
                    self._latest |= {} if answer.writes else {url: answer}
                    return answer
            if strictness == 0 and method in READ_METHODS and url in self._latest:
                return self._latest[url]
        return None

    async def answer(self, route: Route) -> None:
        request = route.request
        taped = request.resource_type in TAPED_KINDS and not self.blank
        answer = self.take(request.method, request.url) if taped else None
        with suppress(Error):  # The page may have moved on.
            if self.blank:
                await route.fulfill(content_type="text/html", body="")
            elif answer and answer.leads_to:
                # What a redirect leads to is not routed, so it must be a GET: always 303, never 307.
                await route.fulfill(status=303, headers={"location": answer.leads_to})
            elif answer and answer.status:
                await route.fulfill(status=answer.status, headers=answer.headers, body=answer.body)
            elif answer or self._writes(request):
                self.aborted += [f"{request.method} {request.url}"] if taped and not answer else []
                await route.abort()
            else:
                await route.continue_()

    def _writes(self, request: Request) -> bool:
        body = (request.post_data_buffer or b"").decode(errors="replace")
        return request.method not in READ_METHODS and not self._only_reads(request.url, body)
