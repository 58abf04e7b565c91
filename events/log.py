"""The connection to the log. A run is one subject of one stream."""

import logging
import re
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from ssl import SSLContext

import anyio
import msgspec
import nats
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.js import JetStreamContext, api
from nats.js.errors import APIError, NotFoundError

from cuelog.events.blobs import Blobs
from cuelog.events.persistence import persistently, refusal
from cuelog.events.record import Record, open_envelope, open_record
from cuelog.schemas import limits
from cuelog.schemas.errors import InfrastructureError, first_of

RUNS = "cuelog"
STARTS = "cuelog-starts"
RUN_ID = re.compile(r"[0-9a-z]{1,32}")
_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_READ_TRIES = 3
_ANSWER_SECONDS = 3
_CONFLICTS = (10071, 10158, 10164)

logger = logging.getLogger("cuelog")


def new_run_id() -> str:
    """All random, so that a few characters tell it from the others."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(12))


class Log:
    def __init__(self, client: Client, blobs: Blobs) -> None:
        self.client = client
        self.jetstream = client.jetstream(timeout=_ANSWER_SECONDS)
        self.blobs = blobs
        self.appended = 0
        self.append_seconds = 0.0
        self.inherited: dict[str, list[Record]] = {}
        """The last few prefixes that were read, by their hash. They never change, and six followers need each."""
        self.inheriting = anyio.Lock()

    async def publish(self, run: str, seq: int, stored: bytes, after: int) -> int | None:
        """Store a run's next event if its last is still at stream position `after`.

        Returns the new position, or None if that is not known to have happened: catch up and look again.
        """
        # Without the id, a replicated stream lets several writers win the same race.
        headers = {"Nats-Expected-Last-Subject-Sequence": str(after), "Nats-Msg-Id": f"{run}:{seq}"}
        began = time.monotonic()
        try:
            ack = await self.jetstream.publish(f"{RUNS}.{run}", stored, headers=headers)
        except APIError as error:
            if error.err_code in _CONFLICTS or not (refused := refusal(error)):
                return None
            raise refused from None
        except (TimeoutError, nats.js.errors.NoStreamResponseError):
            return None
        self.appended += not ack.duplicate
        self.append_seconds += time.monotonic() - began
        return None if ack.duplicate else ack.seq

    async def last(self, run: str) -> api.RawStreamMsg | None:
        try:
            ask = partial(self.jetstream.get_last_msg, RUNS, f"{RUNS}.{run}")
            return await persistently(ask) if RUN_ID.fullmatch(run) else None
        except NotFoundError:
            return None

    async def stored(self, run: str, most: int | None = None) -> list[bytes]:
        """The run's events as they are stored, unchecked."""
        if (last := await self.last(run)) is None:
            return []
        for _ in range(_READ_TRIES):
            if found := await self._read_through(run, last, most):
                return found
        raise InfrastructureError(f"NATS keeps breaking off the events of run {run}.")

    async def _read_through(self, run: str, last: api.RawStreamMsg, most: int | None) -> list[bytes] | None:
        """None if any went astray. Counting them once is much quicker than an ordered consumer's check of each."""
        found: list[bytes] = []
        complete, whole = anyio.Event(), False

        async def receive(message: Msg) -> None:
            nonlocal whole
            if not complete.is_set():
                found.append(message.data)
                if len(found) == most or (message.data == last.data and message.metadata.sequence.stream == last.seq):
                    whole = message.metadata.sequence.consumer == len(found)
                    complete.set()

        async with self.subscription(run, receive, ordered=False):
            count = -1
            while not complete.is_set() and len(found) > count:
                count = len(found)
                with anyio.move_on_after(limits.LEASE_SECONDS):
                    await complete.wait()
        return found if whole else None

    async def runs(self) -> list[str]:
        """Every run that has events."""
        found: list[str] = []
        while True:
            question = msgspec.json.encode({"subjects_filter": f"{RUNS}.*", "offset": len(found)})
            answer = msgspec.json.decode((await self.client.request(f"$JS.API.STREAM.INFO.{RUNS}", question, 10)).data)
            page = answer["state"].get("subjects") or {}
            found += [subject.removeprefix(f"{RUNS}.") for subject in page]
            if not page or len(found) >= answer.get("total", 0):
                return found

    async def open(self, stored: bytes) -> Record:
        envelope = open_envelope(stored)
        return open_record(stored, envelope, await self.blobs.get(envelope.blob) if envelope.blob else None)

    @asynccontextmanager
    async def subscription(
        self, run: str, receive: Callable[[Msg], Awaitable[None]], *, ordered: bool = True
    ) -> AsyncIterator[None]:
        """Deliver the run's events from the first. An `ordered` subscription mends any gap."""

        async def subscribe() -> JetStreamContext.PushSubscription:
            return await self.jetstream.subscribe(
                f"{RUNS}.{run}",
                stream=RUNS,
                cb=receive,
                config=api.ConsumerConfig(ack_policy=api.AckPolicy.NONE, mem_storage=True, num_replicas=1),
                ordered_consumer=ordered,
                flow_control=True,
                idle_heartbeat=1,
                manual_ack=True,
            )

        subscription = await persistently(subscribe)
        try:
            yield
        finally:
            with anyio.CancelScope(shield=True), suppress(nats.errors.Error):
                await subscription.unsubscribe()


async def _note(error: Exception) -> None:
    logger.log(logging.WARNING if "permissions violation" in str(error).lower() else logging.DEBUG, "NATS: %s", error)


@asynccontextmanager
async def connect(
    url: str, token: str | None = None, tls: SSLContext | None = None, replicas: int = 1
) -> AsyncIterator[Log]:
    client = Client()
    shown = re.sub(r"[^/,]*@", "", url)
    try:
        await client.connect(
            url.split(","),
            token=token,
            tls=tls,
            error_cb=_note,
            max_reconnect_attempts=1,
            reconnect_time_wait=1,
            ping_interval=10,
        )
    except (OSError, ValueError, nats.errors.Error):
        raise InfrastructureError(
            f"No NATS server lets us in at {shown}. Check CUELOG_NATS_URL, or unset it to use a private server."
        ) from None
    # A first connection fails fast; a lost one is tried for a minute, or a fleet's for ten.
    client.options["max_reconnect_attempts"] = 60 if token else 600
    try:
        yield Log(client, await (_prepare(client, 1) if token else persistently(partial(_prepare, client, replicas))))
    except* (nats.errors.Error, TimeoutError) as errors:
        raise InfrastructureError(f"The NATS server at {shown} failed us: {first_of(errors) or 'timeout'}") from None
    finally:
        with anyio.move_on_after(2, shield=True), suppress(OSError, nats.errors.Error):
            await client.close()


async def _prepare(client: Client, replicas: int) -> Blobs:
    jetstream = client.jetstream(timeout=_ANSWER_SECONDS)
    for name in (RUNS, STARTS):
        try:
            await jetstream.stream_info(name)
        except NotFoundError:
            # Purging stays allowed, for whole runs are pruned by it.
            config = api.StreamConfig(
                name,
                subjects=[f"{name}.*"],
                deny_delete=name == RUNS,
                discard=api.DiscardPolicy.NEW,
                num_replicas=replicas,
            )
            await jetstream.add_stream(config)
    return await Blobs.open(jetstream, replicas)


def timestamp() -> str:
    now = time.time()
    return f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(now))}.{int(now % 1 * 1000):03}Z"
