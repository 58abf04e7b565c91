"""While a healed action runs, a write that its recipe does not know is stopped."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress

import anyio
from playwright.async_api import Error, Route

from cuelog.actors.browser.scripts import call_each
from cuelog.actors.browser.session import Session
from cuelog.schemas.effects import is_among
from cuelog.schemas.observations import READ_METHODS, SOCKET_FRAME


@asynccontextmanager
async def only_writing(session: Session, known: Collection[str] | None) -> AsyncIterator[None]:
    """With None, anything goes. Routing turns the browser's cache off, so it lasts no longer than it must."""
    if known is None:
        yield
        return

    async def decide(route: Route) -> None:
        request = route.request
        is_unknown = request.method not in READ_METHODS and not is_among(request.method, request.url, known)
        with suppress(Error):  # The page may have moved on.
            await (route.abort("aborted") if is_unknown and session.traffic.hold(request) else route.fallback())

    was_muted = session.muted
    session.traffic.holds_frames = SOCKET_FRAME not in known
    session.muted = was_muted or session.traffic.holds_frames
    await session.context.route("**/*", decide)
    try:
        yield
    finally:
        muted_here, session.muted, session.traffic.holds_frames = session.muted != was_muted, was_muted, False
        with anyio.move_on_after(1, shield=True), suppress(Error):
            await session.context.unroute("**/*", decide)
            if muted_here and session.tabs:
                await call_each(session.frames, "unmute", None, bool)
