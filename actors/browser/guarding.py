"""Stops a write that a heal does not know or that a replan would repeat, and a model's leaving the origins."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress

import anyio
from playwright.async_api import Error, Request, Route

from cuelog.actors.browser.scripts import call_each
from cuelog.actors.browser.session import Session
from cuelog.schemas.addresses import origin_of
from cuelog.schemas.effects import is_among
from cuelog.schemas.observations import READ_METHODS, SOCKET_FRAME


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
        if confined and _is_for_a_tab(request) and origin_of(request.url) not in session.request.origins:
            kept_from.append(request.url)
            return session.traffic.hold(request) or True
        allowed = known is None or is_among(request.method, request.url, known)
        forbidden = not allowed or is_among(request.method, request.url, barred)
        return request.method not in READ_METHODS and forbidden and session.traffic.hold(request)

    async def decide(route: Route) -> None:
        with suppress(Error):  # The page may have moved on.
            await (route.abort("aborted") if stops(route.request) else route.fallback())

    was_muted = session.muted
    session.traffic.holds_frames = known is not None and SOCKET_FRAME not in known
    session.muted = was_muted or session.traffic.holds_frames
    await session.context.route("**/*", decide)
    try:
        yield kept_from
    finally:
        muted_here, session.muted, session.traffic.holds_frames = session.muted != was_muted, was_muted, False
        with anyio.move_on_after(1, shield=True), suppress(Error):
            await session.context.unroute("**/*", decide)
            if muted_here and session.tabs:
                await call_each(session.frames, "unmute", None, bool)


def _is_for_a_tab(request: Request) -> bool:
    try:
        return request.is_navigation_request() and request.frame.parent_frame is None
    except Error:  # Its tab is only now opening.
        return True
