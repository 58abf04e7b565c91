"""How work is handed out: a start on a second stream, which each role claims with a lease."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import anyio
import msgspec
import nats
from nats.aio.msg import Msg
from nats.js import JetStreamContext, api
from nats.js.errors import NotFoundError

from cuelog.events.log import RUN_ID, STARTS, Log, timestamp
from cuelog.schemas import limits
from cuelog.schemas.base import Value
from cuelog.schemas.events import Actor

_PRIVATE = "private-"
_FETCH_SECONDS = 5


class Start(Value, frozen=True):
    run: str
    scenario: str = ""
    at: str = ""
    forked_from: str | None = None


def private_pool(name: str) -> str:
    """A pool for one command alone. Its consumers expire once the command has gone."""
    return _PRIVATE + name


async def announce(log: Log, pool: str, run: str, scenario: str, forked_from: str | None = None) -> None:
    start = msgspec.json.encode(Start(run, scenario, timestamp(), forked_from))
    await log.jetstream.publish(f"{STARTS}.{pool}", start, headers={"Nats-Msg-Id": run})


def _read(data: bytes | None) -> Start | None:
    try:
        start = msgspec.json.decode(data or b"", type=Start)
    except msgspec.DecodeError:
        return None
    return start if RUN_ID.fullmatch(start.run) else None


async def latest_starts(log: Log) -> AsyncIterator[tuple[int, Start]]:
    """Newest first, with their positions. They are read one at a time, so the cost does not grow with the store."""
    state = (await log.jetstream.stream_info(STARTS)).state
    for position in range(state.last_seq, max(state.first_seq, 1) - 1, -1):
        with suppress(NotFoundError):
            if start := _read((await log.jetstream.get_msg(STARTS, position)).data):
                yield position, start


class Lease:
    """An unacknowledged start. It is no fence: only the log says who may write."""

    def __init__(self, message: Msg, run: str) -> None:
        self._message = message
        self.run = run
        self.deliveries = message.metadata.num_delivered

    async def keep_alive(self) -> None:
        while True:
            await anyio.sleep(limits.LEASE_SECONDS / 4)
            with suppress(nats.errors.Error):
                await self._message.in_progress()

    async def finish(self) -> None:
        """Only once the run has ended: a stale worker's acknowledgement would end the new worker's lease."""
        await self._message.ack()


class Queue:
    def __init__(self, subscription: JetStreamContext.PullSubscription) -> None:
        self._subscription = subscription

    async def next(self) -> Lease:
        while True:
            # `fetch` can turn a cancellation into a timeout.
            await anyio.lowlevel.checkpoint()
            with suppress(TimeoutError, nats.js.errors.ServiceUnavailableError):
                (message,) = await self._subscription.fetch(1, timeout=_FETCH_SECONDS)
                if start := _read(message.data):
                    return Lease(message, start.run)
                await message.term()


@asynccontextmanager
async def queue(log: Log, pool: str, role: Actor) -> AsyncIterator[Queue]:
    private = pool.startswith(_PRIVATE)
    name = f"{pool}-{role}"
    config = api.ConsumerConfig(
        durable_name=name,
        filter_subject=f"{STARTS}.{pool}",
        ack_wait=limits.LEASE_SECONDS,
        max_ack_pending=-1,
        inactive_threshold=limits.TURN_SECONDS if private else None,
        mem_storage=private or None,
    )
    # Added by hand, since `pull_subscribe` ignores these settings when the consumer exists.
    await log.jetstream.add_consumer(STARTS, config)
    subscription = await log.jetstream.pull_subscribe_bind(name, STARTS)
    try:
        yield Queue(subscription)
    finally:
        with anyio.move_on_after(1, shield=True), suppress(nats.errors.Error):
            await subscription.unsubscribe()
            if private:
                await log.jetstream.delete_consumer(STARTS, name)
