"""Opens a page as a run would have it: at an address, or as it stood at an event."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import aclosing, asynccontextmanager
from typing import cast

from cuelog.actors.browser.commands import execute
from cuelog.actors.browser.commands.guard import Guard
from cuelog.actors.browser.launch.browser import Crashed, open_engine
from cuelog.actors.browser.launch.credentials import SignIn, secrets_of
from cuelog.actors.browser.launch.origins import bounds_of
from cuelog.actors.browser.locate.describe.listing import list_page
from cuelog.actors.browser.restore.restorer import Past, restore_to_look_at
from cuelog.actors.browser.session.sanitizer import Sanitizer
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.session.task import Unannounced
from cuelog.actors.browser.tape.key import StateKey
from cuelog.events.state.fold import fold
from cuelog.events.store.blobs import Blobs
from cuelog.events.store.record import Record, digest
from cuelog.schemas import limits
from cuelog.schemas.errors import InfrastructureError
from cuelog.schemas.events import Restored, RunRequested, StepStarted
from cuelog.schemas.facts.listings import Listing
from cuelog.schemas.plan import OPENING
from cuelog.schemas.settings import Settings
from cuelog.schemas.steps.commands import Open
from cuelog.schemas.terms import Source


class _Unstored:
    """Reads the store's blobs, if there is a store, and adds none."""

    def __init__(self, stored: Blobs | None) -> None:
        self._stored = stored

    async def put(self, data: bytes, *, is_new: bool = False) -> str:
        return digest(data)

    async def get(self, name: str) -> bytes:
        assert self._stored
        return await self._stored.get(name)


@asynccontextmanager
async def open_window(
    settings: Settings,
    request: RunRequested,
    secrets: Mapping[str, str],
    sign_in: SignIn | None = None,
    blobs: Blobs | None = None,
) -> AsyncIterator[Session]:
    """It runs on the user's own machine, so a fleet's rule about secrets with no origins does not apply."""
    bounds = bounds_of(settings, secrets)._replace(unbound=frozenset())
    bounds.check(request.origins)
    async with aclosing(await open_engine(settings.browser)) as engine:
        engine.contexts.expected = 1
        try:
            async with engine.context_for(request, sign_in, bounds) as context:
                held = {**secrets_of(settings.browser), **secrets}
                session = Session(context, request, held, cast(Blobs, _Unstored(blobs)), bounds)
                async with session.workers.watched():
                    yield session
        except Crashed:
            raise InfrastructureError("The browser crashed.") from None


async def open_start(session: Session) -> None:
    seconds = max(session.request.timeout, limits.OPENING_SECONDS)
    opening = StepStarted(OPENING, Open(""), Source.GRAMMAR, seconds)
    if problem := (await execute.observe(session, opening, Unannounced())).observation.problem:
        raise InfrastructureError(str(problem))


async def bring_back(session: Session, key: StateKey, prefix: Sequence[Record]) -> Restored:
    """The page stays cut off, so the application gets no write."""
    state = fold(record.event for record in prefix)
    return await restore_to_look_at(session, Past(key, prefix, state))


async def whole_listing(session: Session) -> Listing:
    guard = Guard(session)
    with guard(limits.TURN_SECONDS):
        return await list_page(session, "", limits.OFFERS, checks=True)
    raise InfrastructureError(str(Sanitizer(session).problem(guard.problem)))
