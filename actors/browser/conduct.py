"""The Browser's part in one run: claim it, keep its context, and answer whenever it is the Browser's turn."""

import secrets as randomness
from collections.abc import Mapping

import anyio

from cuelog.actors.browser import serving
from cuelog.actors.browser.engine import Engine
from cuelog.actors.browser.restoring import restore
from cuelog.actors.browser.session import Session
from cuelog.actors.browser.signing_in import SignIn, secrets_of, within
from cuelog.actors.browser.tape import StateKey
from cuelog.actors.browser.taping import Taper
from cuelog.events.journal import Journal
from cuelog.events.state import RunState
from cuelog.events.turn import turn
from cuelog.schemas import events as e
from cuelog.schemas.errors import DamagedRecord, InfrastructureError


class BrowserActor:
    def __init__(self, engine: Engine, secrets: Mapping[str, str], key: StateKey) -> None:
        self._key = key
        self._engine = engine
        self._secrets = {**secrets_of(engine.settings), **secrets}

    async def __call__(self, journal: Journal) -> None:
        if journal.state.claim and not journal.state.ended:
            raise InfrastructureError("The Browser that had this run was lost, and its page with it.")
        claim = randomness.token_hex(6)
        if not await journal.insist(e.Claimed(claim), e.Actor.BROWSER):
            return
        request = journal.state.request
        async with self._engine.context_for(request, await self._sign_in(journal)) as context:
            session = Session(context, request, self._secrets, journal.log.blobs)
            taper = Taper(session)
            await session.open_first_tab()
            while True:
                await journal.until(lambda state: state.claim != claim or turn(state) in (e.Actor.BROWSER, None))
                if journal.state.ended or journal.state.claim != claim:
                    return
                await _take_turn(journal, session, taper, self._key, claim)

    async def _sign_in(self, journal: Journal) -> SignIn | None:
        request = journal.state.request
        if (name := request.scenario.front.sign_in) is None:
            return None
        if request.sign_in is None:
            raise InfrastructureError(f'There is no saved sign-in "{name}": the scenario that saves it did not pass.')
        try:
            return within(self._key.unlock_sign_in(await journal.log.blobs.get(request.sign_in)), request.origins)
        except DamagedRecord as error:
            raise InfrastructureError(f'The saved sign-in "{name}" cannot be read: {error}. Save it again.') from None


async def _take_turn(journal: Journal, session: Session, taper: Taper, key: StateKey, claim: str) -> None:
    """The work stops at once if the run is cancelled, interrupted or claimed by another."""

    def is_ours(state: RunState) -> bool:
        return state.claim == claim and turn(state) is e.Actor.BROWSER

    async def announce(action: e.ActionStarted) -> None:
        if not await journal.insist(action, e.Actor.BROWSER, is_ours):
            await anyio.sleep_forever()

    async def work(scope: anyio.CancelScope) -> None:
        asked = journal.state.last
        answer: e.Event
        if isinstance(asked, e.LookRequested):
            answer = await serving.look(session, asked)
        elif isinstance(asked, e.StepStarted):
            answer = await serving.perform(session, taper, key, asked, announce)
        else:
            answer = await restore(session, taper, key, journal.prefix, journal.state)
        with anyio.CancelScope(shield=True):
            await journal.insist(answer, e.Actor.BROWSER, is_ours)
        scope.cancel()

    async with anyio.create_task_group() as tasks:
        tasks.start_soon(work, tasks.cancel_scope)
        await journal.until(lambda state: not is_ours(state))
        tasks.cancel_scope.cancel()
