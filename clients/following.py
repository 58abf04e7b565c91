"""The client's part in a run: submit it, follow it, answer about files, and pass on a cancellation."""

from functools import partial
from pathlib import Path

import anyio

from cuelog.actors import host
from cuelog.clients import workspace
from cuelog.clients.locks import merge_recipes
from cuelog.clients.requesting import Order
from cuelog.clients.sign_ins import keep_sign_ins
from cuelog.events import starts
from cuelog.events.blobs import Blobs
from cuelog.events.journal import Journal, Listener, follow
from cuelog.events.log import Log
from cuelog.events.state import RunState
from cuelog.events.turn import turn
from cuelog.schemas.errors import BadInput
from cuelog.schemas.events import Actor, CancelRequested, Status, WorkspaceAsked


async def run_to_the_end(
    log: Log, pool: str, run: str, order: Order, listener: Listener, cancelled: anyio.Event
) -> Journal:
    async with follow(log, run, listener) as journal:
        await journal.append(await order.first_event(log.blobs), Actor.CLIENT)
        await starts.announce(log, pool, run, order.request.scenario.file, order.forked.asked if order.forked else None)
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(_cancel_when, cancelled, journal)
            tasks.start_soon(host.watch_deadlines, journal, Actor.CLIENT)
            await _answer_questions(journal, order.folder)
            tasks.cancel_scope.cancel()
    return journal


async def keep_what_was_learnt(order: Order, state: RunState, blobs: Blobs, home: Path) -> str | None:
    """Only a run that passed changes the lock file or a saved sign-in. Returns a warning if that failed."""
    if state.status is not Status.PASSED:
        return None
    try:
        await keep_sign_ins(home, state, blobs)
        if order.lock:
            await anyio.to_thread.run_sync(partial(merge_recipes, order.lock, state, prunes=order.is_current))
    except (OSError, BadInput) as error:
        return f"What {state.request.scenario.file} learnt was not kept: {error}"
    return None


async def _answer_questions(journal: Journal, folder: Path) -> None:
    while True:
        await journal.until(lambda state: turn(state) in (Actor.CLIENT, None))
        state = journal.state
        if not isinstance(state.last, WorkspaceAsked):
            return
        answer = await anyio.to_thread.run_sync(workspace.answer, folder, state.last, state, abandon_on_cancel=True)
        await journal.insist(answer, Actor.CLIENT)


async def _cancel_when(cancelled: anyio.Event, journal: Journal) -> None:
    await cancelled.wait()
    await request_cancel(journal, "Cancelled by a signal, such as Ctrl-C.")


async def request_cancel(journal: Journal, reason: str) -> None:
    await journal.insist(CancelRequested(reason), Actor.CLIENT, still=lambda state: not state.stops)
