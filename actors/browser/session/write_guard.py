"""Stops a write that a heal does not know or that a replan would repeat, and a model's leaving the origins."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress

import anyio
from playwright.async_api import Error, Request, Route

from cuelog.actors.browser.session.mute import ANY_SOCKET
from cuelog.actors.browser.session.session import Session
from cuelog.judgement.effects import is_among
from cuelog.schemas.addresses import origin_of
from cuelog.schemas.facts.observations import SOCKET_FRAME


@asynccontextmanager
async def guarded(
    session: Session, known: Collection[str] | None, barred: Collection[str] = (), *, confined: bool = False
) -> AsyncIterator[list[str]]:
    """With no `known`, any write goes that is not barred. Yields the addresses that it has kept the browser from.

    Routing turns the browser's cache off, so it lasts no longer than it must.
    """
    kept_from: list[str] = []
    if known is None and not barred and not confined:
        yield kept_from
        return

    def stops(request: Request) -> bool:
        leaves = confined and _is_for_a_tab(request) and origin_of(request.url) not in session.request.origins
        if leaves:
            kept_from.append(request.url)
        allowed = known is None or is_among(request.method, request.url, known)
        # The barred routes come from the record, where a credential in a path is a marker.
        forbidden = not allowed or is_among(request.method, session.secrets.redactor().text(request.url), barred)
        if leaves or (forbidden and session.network.is_write(request)):
            session.network.hold(request)
            return True
        return False

    async def decide(route: Route) -> None:
        with suppress(Error):  # The page may have moved on.
            await (route.abort("aborted") if stops(route.request) else route.fallback())

    holds_frames = known is not None and SOCKET_FRAME not in known
    mutes = holds_frames and not session.mute.is_on
    session.network.hold_frames(holds_frames)
    await session.context.route("**/*", decide)
    try:
        if mutes:
            await session.mute.set([ANY_SOCKET])
        yield kept_from
    finally:
        session.network.hold_frames(False)
        with anyio.move_on_after(1, shield=True), suppress(Error):
            await session.context.unroute("**/*", decide)
            if mutes:
                await session.mute.set(None)


def _is_for_a_tab(request: Request) -> bool:
    try:
        return request.is_navigation_request() and request.frame.parent_frame is None
    except Error:  # Its tab is only now opening.
        return True
