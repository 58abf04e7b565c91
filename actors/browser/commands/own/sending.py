"""Carries out a `Send`. Each hop of a redirect is a request of its own, and is held to the same rules."""

import codecs
import re
from collections.abc import Sequence
from http import HTTPStatus

from msgspec.structs import replace
from playwright.async_api import Error, TimeoutError as PlaywrightTimeout

from cuelog.actors.browser.commands.navigation import address_of
from cuelog.actors.browser.launch.sender import Received
from cuelog.actors.browser.page.bridge import Blocked
from cuelog.actors.browser.session.redaction.tokens import without_named_values
from cuelog.actors.browser.session.setup.standing import Reply
from cuelog.actors.browser.session.task import Task
from cuelog.judgement import payloads
from cuelog.schemas import limits
from cuelog.schemas.addresses import origin_of, resolve
from cuelog.schemas.events import ActionStarted
from cuelog.schemas.facts.observations import READ_METHODS, Obstacle, Request
from cuelog.schemas.steps.commands import Open, Send
from cuelog.schemas.steps.escapes import content_type_of

_REDIRECTS, _KEEPING_THE_METHOD = (301, 302, 303, 307, 308), (307, 308)
_NEVER_CONNECTED = re.compile(r"\b(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH)\b")
_DISTRUSTED = re.compile(r"self.signed|certificate", re.IGNORECASE)
_PASSWORD_FIELD = re.compile(r"""<input[^<>]*type=["']?password""", re.IGNORECASE)


async def send(task: Task, command: Send) -> None:
    sending = Sending(task, command, task.secrets, confined=task.started.confined)
    await task.announce(ActionStarted(confidence=task.started.confidence))
    await task.announcer.fence()
    task.session.set_up(reply=None)
    try:
        task.session.set_up(reply=await sending.reply())
    finally:
        task.sent += sending.sent
    await task.watch.poll(whole_frame=False)  # The record must still say whether the action before has left a timer.


class Sending:
    def __init__(self, task: Task, command: Send, secrets: Sequence[str], *, confined: bool) -> None:
        """Raises if the request may not be sent at all."""
        self._session, self._deadline = task.session, task.deadline
        self._command, self._secrets, self._confined = command, tuple(secrets), confined
        self._url = address_of(task.session, Open(command.address), list(secrets))
        self._check(self._url)
        if any(re.search(r"[^\t\x20-\x7e\x80-\xff]", header) for header in command.headers):
            raise Blocked(Obstacle.IMPOSSIBLE, "A header may hold no line break, and only Latin-1 characters.")
        self.sent: list[Request] = []

    def _check(self, url: str) -> None:
        session, origin = self._session, origin_of(url)
        if session.bounds.browser and origin not in session.bounds.browser:
            raise Blocked(Obstacle.IMPOSSIBLE, f"This worker may not go to {origin}: it is not in its CUELOG_ORIGINS.")
        if self._confined and origin not in session.request.origins:
            raise Blocked(Obstacle.FORBIDDEN, f"It leads to {origin}, outside the scenario's origins.")

    async def reply(self) -> Reply | None:
        """None if a write got no answer."""
        command, url = self._command, self._url
        method, body = command.method, command.body
        headers = {name.lower(): value.strip() for name, _, value in (x.partition(":") for x in command.headers)}
        self._session.secrets.credentials.tokens.learn_headers(headers)
        for _ in range(limits.REDIRECTS):
            if (received := await self._hop(method, url, headers, body)) is None:
                return None
            onward = received.headers.get("location") if received.status in _REDIRECTS else None
            if not onward or (onward := resolve(onward, url)) is None:
                return self._reply_of(received, body or "")
            self._check(onward)
            if received.status not in _KEEPING_THE_METHOD and method != "HEAD":
                method, body = "GET", None
            if origin_of(onward) != origin_of(url):
                headers = {name: value for name, value in headers.items() if name == "content-type"}
            # The server has been given the secrets, and may have put them in the address.
            if not self._session.secrets.may_send(self._secrets, onward):
                raise Blocked(Obstacle.FORBIDDEN, f"It was redirected, and a secret may not go to {origin_of(onward)}.")
            url = onward
        raise Blocked(Obstacle.IMPOSSIBLE, f"It was redirected {limits.REDIRECTS} times.")

    async def _hop(self, method: str, url: str, headers: dict[str, str], body: str | None) -> Received | None:
        session = self._session
        assert session.sender
        reads = method not in READ_METHODS and session.network.only_reads(method, url, body or "")
        request = Request(method, url, data=True, reads=reads, direct=True)
        if body is not None:
            headers = {"content-type": content_type_of(body)} | headers
        # Until it is answered it is in doubt, however this ends.
        self.sent.append(replace(request, failure="it was cut off"))
        try:
            data = None if body is None else body.encode(errors="replace")
            received = await session.sender.send(
                session.context, method, url, headers, data, self._deadline.milliseconds / 1000
            )
        except Error as error:
            self._note_failure(request, error)
            return None
        self.sent[-1] = replace(request, status=received.status)
        return received

    def _note_failure(self, request: Request, error: Error) -> None:
        """Raises, unless a write may have arrived. Only the first line is used: the others hold the headers."""
        said = error.message.splitlines()[0].partition(": ")[2]
        if _DISTRUSTED.search(said):
            self.sent.pop()
            raise Blocked(Obstacle.DISTRUSTED, f"The certificate of {origin_of(request.url)} is not trusted ({said}).")
        failure = "no answer in time" if isinstance(error, PlaywrightTimeout) else "the connection broke"
        if (refused := _NEVER_CONNECTED.search(said)) or not request.writes:
            self.sent.pop()
            raise Blocked(
                Obstacle.UNREACHABLE, f"Could not reach {request.url} ({refused[0] if refused else failure})."
            )
        self.sent[-1] = replace(request, failure=failure)

    def _reply_of(self, received: Received, sent: str) -> Reply:
        text, last = _text_of(received), self.sent[-1]
        self._session.secrets.credentials.learn_reply(received.headers, text or "")
        errors_only = payloads.is_graphql(last.url, sent) and payloads.has_errors_only(text or "")
        if errors_only or received.status >= HTTPStatus.BAD_REQUEST:
            words = payloads.words_of(without_named_values(text or ""), sent)
            self.sent[-1] = replace(last, errors_only=errors_only and last.succeeded, answer=words)
        return Reply(
            self._command,
            self._secrets,
            self._confined,
            not any(each.writes for each in self.sent),
            received.status,
            received.headers,
            text,
            is_log_in=len(self.sent) > 1 and bool(_PASSWORD_FIELD.search(text or "")),
        )


def _text_of(received: Received) -> str | None:
    if len(received.body) > limits.ANSWER_BYTES:
        return None
    named = re.search(r"""charset=["']?([\w-]+)""", received.headers.get("content-type", ""), re.IGNORECASE)
    try:
        return received.body.removeprefix(codecs.BOM_UTF8).decode(named[1] if named else "utf-8")
    except (LookupError, ValueError):
        return None
