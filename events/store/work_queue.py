"""How work is handed out, as messages that each role claims with a lease.

A run's start waits for a Browser. Only then are the deciders called to it, so a run that waits costs nobody anything.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import anyio
import msgspec
import nats
from nats.aio.msg import Msg
from nats.js import JetStreamContext, api
from nats.js.errors import NotFoundError

from cuelog.events.store.log import RUN_ID, Log, timestamp
from cuelog.events.store.retry import PAUSE_SECONDS, with_retries
from cuelog.events.store.streams.layout import CALLS, STARTS
from cuelog.schemas import limits
from cuelog.schemas.base import Value
from cuelog.schemas.events import RULES, RunRequested
from cuelog.schemas.terms import Actor

_PRIVATE = "private-"
_READ_AT_ONCE = 100
_HAND_BACK_SECONDS = 0.5
_PARTING_SECONDS = 1
"""How long a last message to the server may hold up a task that is being cancelled."""


class Start(Value, frozen=True):
    run: str
    scenario: str = ""
    at: str = ""
    forked_from: str | None = None
    submitter: str = ""
    asked_by: str = ""


def private_pool(name: str) -> str:
    """A pool for one command alone. Its consumers expire once the command has gone."""
    return _PRIVATE + name


def is_private(pool: str) -> bool:
    return pool.startswith(_PRIVATE)


def lane_of(pool: str, rules: int = RULES) -> str:
    """Each version has its own queue, so a worker never takes a run that it would decide by other rules."""
    return f"{pool}~{rules}"  # Not "@", which a cluster takes for its own in a consumer's name.


async def is_abandoned(log: Log, pool: str) -> bool:
    """Whether the command that had this pool to itself has gone, so that no one will take its runs further."""
    if not is_private(pool):
        return False
    try:
        await log.jetstream.consumer_info(STARTS, f"{lane_of(pool)}-{Actor.BROWSER}")
    except NotFoundError:
        return True
    return False


async def announce(log: Log, run: str, request: RunRequested, forked_from: str | None = None) -> None:
    start = Start(run, request.scenario.file, timestamp(), forked_from, request.submitter, request.asked_by)
    await _post(log, f"{STARTS}.{lane_of(request.pool, request.rules)}", run, msgspec.json.encode(start))


async def call_deciders(log: Log, run: str, request: RunRequested) -> None:
    """It does no harm to call them twice."""
    await _post(log, f"{CALLS}.{lane_of(request.pool, request.rules)}", run, msgspec.json.encode(Start(run)))


async def _post(log: Log, subject: str, run: str, message: bytes) -> None:
    await with_retries(partial(log.jetstream.publish, subject, message, headers={"Nats-Msg-Id": run}))


async def state_of_starts(log: Log) -> api.StreamState:
    return (await with_retries(partial(log.jetstream.stream_info, STARTS))).state


async def _start_at(log: Log, position: int, lane: str | None = None) -> Start | None:
    try:
        message = await with_retries(partial(log.jetstream.get_msg, STARTS, position))
    except NotFoundError:
        return None
    return _read(message.data) if lane is None or message.subject == f"{STARTS}.{lane}" else None


def _read(data: bytes | None) -> Start | None:
    try:
        start = msgspec.json.decode(data or b"", type=Start)
    except msgspec.DecodeError:
        return None
    return start if RUN_ID.fullmatch(start.run) else None


async def latest_starts(log: Log) -> AsyncIterator[tuple[int, Start]]:
    """Newest first, with their positions. They are read one at a time, so the cost does not grow with the store."""
    state = await state_of_starts(log)
    for position in range(state.last_seq, max(state.first_seq, 1) - 1, -1):
        if start := await _start_at(log, position):
            yield position, start


async def starts_between(log: Log, after: int, last: int, most: int, lane: str | None = None) -> list[Start]:
    """Newest first. They are asked for many at once."""
    found: dict[int, Start] = {}

    async def read(position: int) -> None:
        if start := await _start_at(log, position, lane):
            found[position] = start

    positions = range(last, max(after, last - most), -1)
    for offset in range(0, len(positions), _READ_AT_ONCE):
        async with anyio.create_task_group() as tasks:
            for position in positions[offset : offset + _READ_AT_ONCE]:
                tasks.start_soon(read, position)
    return [found[position] for position in positions if position in found]


class Lease:
    """An unacknowledged start or call. Holding it gives no right to write: only the log says who may."""

    def __init__(self, message: Msg, run: str) -> None:
        self._message = message
        self.run = run
        self.deliveries, self.position = message.metadata.num_delivered, message.metadata.sequence.stream

    async def renew(self) -> None:
        with suppress(nats.errors.Error):
            await self._message.in_progress()

    async def finish(self) -> None:
        """Only once the run has ended: a stale worker's acknowledgement would end the new worker's lease."""
        with anyio.move_on_after(_PARTING_SECONDS, shield=True), suppress(nats.errors.Error):
            await self._message.ack()

    async def hand_back(self) -> None:
        """So that another worker need not wait for it to lapse. The delay lets this one's pending fetch end first."""
        with anyio.move_on_after(_PARTING_SECONDS, shield=True), suppress(nats.errors.Error):
            await self._message.nak(delay=_HAND_BACK_SECONDS)


class Queue:
    def __init__(self, subscription: JetStreamContext.PullSubscription, lease_seconds: float) -> None:
        self._subscription = subscription
        self._seconds = lease_seconds

    async def next(self) -> Lease:
        while True:
            # `fetch` can turn a cancellation into a timeout.
            await anyio.lowlevel.checkpoint()
            try:
                # A request that outlived its worker's leases could swallow them as they are handed out again.
                (message,) = await self._subscription.fetch(1, timeout=self._seconds / 4)
            except TimeoutError:
                continue
            except (nats.errors.Error, ValueError):  # The server is electing a leader, or is not there.
                await anyio.sleep(PAUSE_SECONDS)
                continue
            if start := _read(message.data):
                return Lease(message, start.run)
            await message.term()


@asynccontextmanager
async def queue(log: Log, pool: str, role: Actor, lease_seconds: float) -> AsyncIterator[Queue]:
    stream, name, private = STARTS if role is Actor.BROWSER else CALLS, f"{lane_of(pool)}-{role}", is_private(pool)
    config = api.ConsumerConfig(
        durable_name=name,
        filter_subject=f"{stream}.{lane_of(pool)}",
        ack_wait=lease_seconds,
        max_ack_pending=-1,
        inactive_threshold=limits.TURN_SECONDS if private else None,
        mem_storage=private or None,
    )
    # Added by hand, since `pull_subscribe` ignores these settings when the consumer exists.
    await with_retries(partial(log.jetstream.add_consumer, stream, config))
    subscription = await log.jetstream.pull_subscribe_bind(name, stream)
    try:
        yield Queue(subscription, lease_seconds)
    finally:
        with anyio.move_on_after(_PARTING_SECONDS, shield=True), suppress(nats.errors.Error):
            await subscription.unsubscribe()
            if private:
                await log.jetstream.delete_consumer(stream, name)
