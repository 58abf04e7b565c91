"""The requests of shared workers, which Playwright neither reports nor routes. They are followed through DevTools."""

import base64
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from itertools import count
from typing import Any

import anyio
from playwright.async_api import BrowserContext, CDPSession, Error

from cuelog.actors.browser.launch.driver import shut
from cuelog.actors.browser.session.network.monitor import Network
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import READ_METHODS

Message = dict[str, Any]
_UNSEEN_METHOD = "A request to"


class SharedWorkers:
    def __init__(self, context: BrowserContext, network: Network) -> None:
        self._context = context
        self._network = network
        self._devtools: CDPSession | None = None
        self._context_id: str | None = None
        self._ours: dict[str, str] = {}
        """The id of each worker of this context, by the id of our session with it."""
        self._calls = count(1)
        self._replies: dict[int, tuple[anyio.Event, Message]] = {}
        self._sockets: dict[str, str] = {}
        self._started: set[str] = set()
        self.is_holding = False
        self.held: list[str] = []

    @asynccontextmanager
    async def watched(self) -> AsyncIterator[None]:
        browser = self._context.browser
        if browser is None or browser.browser_type.name != "chromium":
            yield
            return
        self._devtools = devtools = await browser.new_browser_cdp_session()
        devtools.on("Target.targetCreated", self._on_worker)
        devtools.on("Target.receivedMessageFromTarget", self._on_message)
        devtools.on("Fetch.requestPaused", self._on_paused)
        try:
            await devtools.send("Target.setDiscoverTargets", {"discover": True, "filter": [{"type": "shared_worker"}]})
            yield
        finally:
            if self.is_holding:  # What was held back must not get out between this and the context's end.
                await shut(self._context.close)
            await shut(devtools.detach, seconds=2)

    async def hold_writes(self) -> None:
        """It must come before any worker starts."""
        self.is_holding = True
        if self._devtools:
            await self._devtools.send("Fetch.enable", {"patterns": [{"resourceType": "XHR"}]})

    async def release(self) -> None:
        self.is_holding = False
        if self._devtools:
            await self._devtools.send("Fetch.disable")

    async def _is_ours(self, target: Message) -> bool:
        if self._context_id is None and self._context.pages:
            session = await self._context.new_cdp_session(self._context.pages[0])
            self._context_id = (await session.send("Target.getTargetInfo"))["targetInfo"]["browserContextId"]
            await session.detach()
        return bool(target["type"] == "shared_worker" and target["browserContextId"] == self._context_id)

    async def _on_worker(self, event: Message) -> None:
        assert self._devtools
        target = event["targetInfo"]
        with suppress(Error):  # It may have gone again.
            if await self._is_ours(target):
                attached = await self._devtools.send("Target.attachToTarget", {"targetId": target["targetId"]})
                self._ours[attached["sessionId"]] = target["targetId"]
                await self._call(attached["sessionId"], "Network.enable")
                self._network.end_worker_script(target["url"])

    async def _call(self, session: str, method: str, **parameters: object) -> Message:
        assert self._devtools
        number = next(self._calls)
        replied, reply = self._replies[number] = anyio.Event(), Message()
        message = json.dumps({"id": number, "method": method, "params": parameters})
        try:
            await self._devtools.send("Target.sendMessageToTarget", {"sessionId": session, "message": message})
            with anyio.move_on_after(limits.RESTLESS_SECONDS):
                await replied.wait()
        finally:
            del self._replies[number]
        return reply

    async def _on_message(self, event: Message) -> None:
        session, message = event["sessionId"], json.loads(event["message"])
        if waiting := self._replies.get(message.get("id")):
            waiting[1].update(message.get("result", {}))
            waiting[0].set()
        elif message.get("method") == "Inspector.targetReloadedAfterCrash":
            # A worker that is started again, as by a reload, stands still until whoever watches it says to go on.
            with suppress(Error):
                await self._call(session, "Runtime.runIfWaitingForDebugger")
        elif (facts := message.get("params", {})).get("requestId") not in (None, self._ours.get(session)):
            await self._on_network(session, message["method"], facts)

    async def _on_network(self, session: str, what: str, facts: Message) -> None:
        network, key = self._network, facts["requestId"]
        match what:
            case "Network.requestWillBeSent":
                request = facts["request"]
                if redirect := facts.get("redirectResponse"):
                    await network.answer(key, redirect["status"], "", partial(self._body, session, key))
                    network.end(key, None)
                self._start(key, request["method"], request["url"], facts["type"], request.get("postData", ""))
            case "Network.responseReceived":
                response = facts["response"]
                # A worker may send its first request before it can be watched. If that fails, it may have been a write.
                if key not in self._started and response["status"] >= HTTPStatus.BAD_REQUEST:
                    self._start(key, _UNSEEN_METHOD, response["url"], facts["type"], "")
                await network.answer(key, response["status"], response["mimeType"], partial(self._body, session, key))
            case "Network.loadingFinished" | "Network.loadingFailed":
                self._started.discard(key)
                network.end(key, facts.get("errorText"))
            case "Network.webSocketCreated":
                self._sockets[key] = facts["url"]
            case "Network.webSocketFrameSent":
                network.note_frame(self._sockets.get(key, "ws://shared-worker"), by_worker=True)
            case _:
                pass

    def _start(self, key: str, method: str, url: str, kind: str, body: str) -> None:
        self._started.add(key)
        if exchange := self._network.start(key, method, url, kind.lower(), body):
            exchange.unroutable = exchange.writes
            # What made the worker read cannot be told, and it often polls.
            exchange.background = not exchange.writes

    async def _body(self, session: str, key: str) -> bytes:
        while key in self._started:
            await anyio.sleep(limits.POLL_SECONDS)
        reply = await self._call(session, "Network.getResponseBody", requestId=key)
        body: str = reply.get("body", "")
        return base64.b64decode(body) if reply.get("base64Encoded") else body.encode()

    async def _on_paused(self, paused: Message) -> None:
        """The whole browser's requests come here, other runs' too."""
        assert self._devtools
        request, which = paused["request"], {"requestId": paused["requestId"]}
        reads = request["method"] in READ_METHODS or self._network.only_reads(
            request["method"], request["url"], request.get("postData", "")
        )
        with suppress(Error):  # The page may have moved on.
            if not reads and await self._is_a_workers(paused):
                self.held.append(f"{request['method']} {request['url']}")
                await self._devtools.send("Fetch.failRequest", which | {"errorReason": "Aborted"})
            else:
                await self._devtools.send("Fetch.continueRequest", which)

    async def _is_a_workers(self, paused: Message) -> bool:
        assert self._devtools
        try:
            found = await self._devtools.send("Target.getTargetInfo", {"targetId": paused["frameId"]})
        except Error:
            return False  # An inner frame is no target.
        return await self._is_ours(found["targetInfo"])
