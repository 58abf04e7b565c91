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
from nats.aio.subscription import Subscription
from nats.js import JetStreamContext, api
from nats.js.errors import APIError, NotFoundError

from cuelog.events.store import blobs
from cuelog.events.store.record import Record, open_envelope, open_record
from cuelog.events.store.retry import refusal, with_retries
from cuelog.events.store.server_address import read_servers
from cuelog.schemas import limits
from cuelog.schemas.errors import InfrastructureError, first_of

RUNS = "cuelog"
STARTS = "cuelog-starts"
RUN_ID = re.compile(r"[0-9a-z]{1,32}")
_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_READ_TRIES = 3
_OPENED_KEPT = 8
_ANSWER_SECONDS = 3
_LISTING_SECONDS = 10
_CLOSING_SECONDS = 2
_PING_SECONDS = 10
_RUN_ID_CHARACTERS = 12
# They are a second apart.
_RECONNECTS_TO_OWN_SERVER, _RECONNECTS_TO_A_FLEET = 60, 600
# A message's reply subject holds its position. Newer servers put two more parts before that.
_SHORT_REPLY_PARTS, _POSITION_IN_SHORT_REPLY, _POSITION_IN_LONG_REPLY = 9, 5, 7
# JetStream's codes for a wrong last sequence, and for a message id that it is still storing.
_CONFLICTS = (10071, 10158, 10164)

logger = logging.getLogger("cuelog")


def new_run_id() -> str:
    """All random, so that a few characters tell it from the others."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(_RUN_ID_CHARACTERS))


class Log:
    def __init__(self, client: Client) -> None:
        self.client = client
        self.jetstream = client.jetstream(timeout=_ANSWER_SECONDS)
        self.blobs = blobs.Blobs(self.jetstream)
        self.appended = 0
        self.append_seconds = 0.0
        self.inherited: dict[str, list[Record]] = {}
        """The last few prefixes that were read, by their hash. They never change, and six followers need each."""
        self.inheriting = anyio.Lock()
        self._opened: dict[bytes, Record] = {}
        """The last few events that were decoded, since a run's six followers in one process all get each."""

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
        self.append_seconds += time.monotonic() - began
        if ack.duplicate:
            return None
        self.appended += 1
        return ack.seq

    async def last(self, run: str) -> api.RawStreamMsg | None:
        try:
            ask = partial(self.jetstream.get_last_msg, RUNS, f"{RUNS}.{run}")
            return await with_retries(ask) if RUN_ID.fullmatch(run) else None
        except NotFoundError:
            return None

    async def stored(self, run: str, most: int | None = None) -> list[bytes]:
        """The run's events as they are stored, unchecked."""
        if (last := await self.last(run)) is None:
            return []
        found: list[bytes] = []
        position, fruitless = 0, 0
        while position < (last.seq or 0) and len(found) != most:
            before, position = position, await self._read_on(run, found, position, last.seq or 0, most)
            if position == before:
                fruitless += 1
            if fruitless == _READ_TRIES:
                raise InfrastructureError(f"NATS keeps breaking off the events of run {run}.")
        return found

    async def _read_on(self, run: str, found: list[bytes], position: int, end: int, most: int | None) -> int:
        """Add to `found` until the end, a gap or a silence. Returns the position reached."""
        over, had = anyio.Event(), len(found)

        async def receive(message: Msg) -> None:
            nonlocal position
            if over.is_set():
                return
            stored_at, delivery = place_of(message)
            if is_next := delivery == len(found) - had + 1:
                found.append(message.data)
                position = stored_at
            if not is_next or position >= end or len(found) == most:
                over.set()

        async with self.subscription(run, receive, position):
            count = -1
            while not over.is_set() and len(found) > count:
                count = len(found)
                with anyio.move_on_after(limits.LEASE_SECONDS):
                    await over.wait()
            over.set()
        return position

    async def runs(self) -> list[str]:
        """Every run that has events."""
        found: list[str] = []
        while True:
            question = msgspec.json.encode({"subjects_filter": f"{RUNS}.*", "offset": len(found)})
            answer = msgspec.json.decode(
                (await self.client.request(f"$JS.API.STREAM.INFO.{RUNS}", question, _LISTING_SECONDS)).data
            )
            page = answer["state"].get("subjects") or {}
            found += [subject.removeprefix(f"{RUNS}.") for subject in page]
            if not page or len(found) >= answer.get("total", 0):
                return found

    async def open(self, stored: bytes) -> Record:
        if stored not in self._opened:
            envelope = open_envelope(stored)
            body = await self.blobs.get(envelope.blob) if envelope.blob else None
            # Another follower may have opened it meanwhile.
            self._opened[stored] = self._opened.get(stored) or open_record(stored, envelope, body)
            if len(self._opened) > _OPENED_KEPT:
                del self._opened[next(iter(self._opened))]
        return self._opened[stored]

    @asynccontextmanager
    async def subscription(
        self, run: str, receive: Callable[[Msg], Awaitable[None]], after: int = 0
    ) -> AsyncIterator[None]:
        """Deliver the run's events that stand after a stream position. The receiver must watch for gaps.

        The client library's own subscriptions each wake several times a second, which thousands cannot afford.
        """

        async def subscribe() -> Subscription:
            # A try that seemed to fail may have left a consumer, so each has its own inbox.
            inbox = await self.client.subscribe(self.client.new_inbox(), cb=receive)
            config = api.ConsumerConfig(
                deliver_subject=inbox.subject,
                filter_subject=f"{RUNS}.{run}",
                deliver_policy=api.DeliverPolicy.BY_START_SEQUENCE if after else api.DeliverPolicy.ALL,
                opt_start_seq=after + 1 if after else None,
                ack_policy=api.AckPolicy.NONE,
                mem_storage=True,
                num_replicas=1,
            )
            try:
                await self.jetstream.add_consumer(RUNS, config)
            except BaseException:
                await unsubscribe(inbox)
                raise
            return inbox

        inbox = await with_retries(subscribe)
        try:
            yield
        finally:
            await unsubscribe(inbox)


def place_of(message: Msg) -> tuple[int, int]:
    """Its position in the stream, and its number among those delivered. Reading all its metadata takes far longer."""
    parts = message.reply.split(".")
    at = _POSITION_IN_SHORT_REPLY if len(parts) == _SHORT_REPLY_PARTS else _POSITION_IN_LONG_REPLY
    return int(parts[at]), int(parts[at + 1])


async def unsubscribe(subscription: Subscription) -> None:
    with anyio.CancelScope(shield=True), suppress(nats.errors.Error):
        await subscription.unsubscribe()


async def _note(error: Exception) -> None:
    logger.log(logging.WARNING if "permissions violation" in str(error).lower() else logging.DEBUG, "NATS: %s", error)


@asynccontextmanager
async def connect(
    url: str, token: str | None = None, tls: SSLContext | None = None, replicas: int = 1
) -> AsyncIterator[Log]:
    client, servers = Client(), read_servers(url)
    shown = ",".join(servers.urls)
    try:
        await client.connect(
            servers.urls,
            user=servers.user,
            password=servers.password,
            token=token or servers.token,
            tls=tls,
            error_cb=_note,
            max_reconnect_attempts=1,
            reconnect_time_wait=1,
            ping_interval=_PING_SECONDS,
        )
    except (OSError, ValueError, nats.errors.Error):
        raise InfrastructureError(
            f"No NATS server lets us in at {shown}. Check CUELOG_NATS_URL, or unset it to use a private server."
        ) from None
    # A first connection fails fast; a lost one is tried again for longer.
    client.options["max_reconnect_attempts"] = _RECONNECTS_TO_OWN_SERVER if token else _RECONNECTS_TO_A_FLEET
    try:
        log = Log(client)
        if token:  # The private server, which holds no elections.
            await _prepare(log.jetstream, replicas=1)
        else:
            await with_retries(partial(_prepare, log.jetstream, replicas))
        yield log
    except* (nats.errors.Error, TimeoutError) as errors:
        raise InfrastructureError(f"The NATS server at {shown} failed us: {first_of(errors) or 'timeout'}") from None
    finally:
        with anyio.move_on_after(_CLOSING_SECONDS, shield=True), suppress(OSError, nats.errors.Error):
            await client.close()


async def _prepare(jetstream: JetStreamContext, replicas: int) -> None:
    for name, subjects in ((RUNS, [f"{RUNS}.*"]), (STARTS, [f"{STARTS}.*"]), (blobs.STREAM, blobs.SUBJECTS)):
        try:
            await jetstream.stream_info(name)
        except NotFoundError:
            # Purging stays allowed, for whole runs are pruned by it.
            config = api.StreamConfig(
                name,
                subjects=subjects,
                deny_delete=name != STARTS,
                discard=api.DiscardPolicy.NEW,
                num_replicas=replicas,
            )
            await jetstream.add_stream(config)


def timestamp() -> str:
    now = time.time()
    return f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(now))}.{int(now % 1 * 1000):03}Z"
