"""Hands a restored page back to the application."""

from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.tape.recorder import TapeRecorder


async def reconnect(session: Session) -> bool:
    """Lets the page reach the application. Returns whether a frame that it sent as it loaded was held back."""
    sockets_cut = await session.mute.set(None, from_the_start=True)
    await session.workers.release()
    await session.cutoff.end()
    return sockets_cut


async def forget_restore(session: Session, recorder: TapeRecorder) -> None:
    """What the page did as it was restored is no part of the next command."""
    session.network.report(acted=True)
    session.network.take_left()
    session.stubs.take_used()
    session.console.forget_failed_loads()
    await recorder.cut(None)
