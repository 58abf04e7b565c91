"""Holds back, in the page, what routing cannot catch: beacons, WebSocket frames and event streams."""

import json

from cuelog.actors.browser.page.bridge import call_each
from cuelog.actors.browser.session.session import Session

ANY_SOCKET = "*"


async def mute(session: Session, readers: list[str] | None, *, from_the_start: bool = False) -> bool:
    """`readers` are the sockets to which a page may still speak by itself; None ends the muting.

    With `from_the_start`, it holds for the pages that are still to load, before their own scripts run.
    Returns whether a frame that a page sent as it loaded has been held back.
    """
    if from_the_start:
        # Such a script cannot be taken back, but a later one runs after it.
        await session.context.add_init_script(f"window.__cuelog.call({json.dumps(json.dumps(['mute', readers]))})")
    session.muted = readers is not None
    frames = [frame for tab in session.tabs for frame in tab.frames if frame.url]
    return any(await call_each(frames, "mute", readers, bool))
