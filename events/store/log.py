"""The connection to the log. A run is one subject of one of its streams."""

import asyncio
import logging
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from ssl import SSLContext

import anyio
import nats
from nats.aio.client import Client
from nats.js import JetStreamContext, api
from nats.js.errors import APIError

from cuelog.events.store import blobs
from cuelog.events.store.record import Record, open_envelope, open_record
from cuelog.events.store.retry import refusal
from cuelog.events.store.server_address import read_servers
from cuelog.events.store.streams.feed import Feed
from cuelog.events.store.streams.layout import Layout, prepare
from cuelog.events.store.streams.reader import IDENTITY, PREVIOUS, Reader
from cuelog.schemas.errors import InfrastructureError, first_of

RUN_ID = re.compile(r"[0-9a-z]{1,32}")
_OPENED_KEPT = 8
_ANSWER_SECONDS = 3
_CLOSING_SECONDS = 2
_PING_SECONDS = 10
# They are a second apart. Nothing starts the private server again while we use it.
_RECONNECTS_TO_OWN_SERVER, _RECONNECTS_TO_A_FLEET = 2, 600
# JetStream's codes for a wrong last sequence, and for a message id or a sequence that it is still storing.
_CONFLICTS = (10071, 10158, 10163, 10164)

logger = logging.getLogger("cuelog")
# The NATS client makes asyncio warn of this, to no purpose, as each TLS connection closes.
logging.getLogger("asyncio").addFilter(lambda record: "eof_received()" not in str(record.msg))


class Log:
    def __init__(self, client: Client, jetstream: JetStreamContext, layout: Layout) -> None:
        self.client, self.jetstream, self.layout = client, jetstream, layout
        self.reader, self.blobs = Reader(client, jetstream), blobs.Blobs(jetstream)
        self.feed = Feed(client, self.reader, layout)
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
        # Without the id, a replicated stream of NATS 2.9 lets several writers win the same race.
        headers = {PREVIOUS: str(after), IDENTITY: f"{run}:{seq}"}
        began = time.monotonic()
        try:
            ack = await self.jetstream.publish(self.layout.place_of(run).subject, stored, headers=headers)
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
        return await self.reader.last(self.layout.place_of(run)) if RUN_ID.fullmatch(run) else None

    async def stored(self, run: str, most: int | None = None) -> list[bytes]:
        """The run's events as they are stored, unchecked."""
        found = await self.reader.after(self.layout.place_of(run), most=most) if RUN_ID.fullmatch(run) else []
        return [each.data for each in found]

    async def runs(self) -> list[str]:
        """Every run that has events."""
        subjects = [subject for stream in self.layout.holders for subject in await self.reader.subjects(stream)]
        named = {subject: subject.rpartition(".")[2] for subject in subjects}
        return [
            run
            for subject, run in named.items()
            if RUN_ID.fullmatch(run) and self.layout.place_of(run).subject == subject
        ]

    async def open(self, stored: bytes) -> Record:
        if stored not in self._opened:
            envelope = open_envelope(stored)
            body = await self.blobs.get(envelope.blob) if envelope.blob else None
            # Another follower may have opened it meanwhile.
            self._opened[stored] = self._opened.get(stored) or open_record(stored, envelope, body)
            if len(self._opened) > _OPENED_KEPT:
                del self._opened[next(iter(self._opened))]
        return self._opened[stored]


async def _note(error: Exception) -> None:
    logger.log(logging.WARNING if "permissions violation" in str(error).lower() else logging.DEBUG, "NATS: %s", error)


@asynccontextmanager
async def connect(
    url: str, token: str | None = None, tls: SSLContext | None = None, replicas: int = 1, run_streams: int = 1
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
    version = client.connected_server_version
    is_2_9 = (version.major, version.minor) == (2, 9)
    try:
        jetstream = client.jetstream(timeout=_ANSWER_SECONDS)
        log = Log(client, jetstream, await prepare(jetstream, replicas, run_streams, is_2_9=is_2_9))
        # Not in a task group, which would wrap every error that passes through here.
        watching = asyncio.create_task(log.feed.watch_silences())
        try:
            yield log
        finally:
            watching.cancel()
    except* (nats.errors.Error, TimeoutError) as errors:
        raise InfrastructureError(
            f"The NATS server at {shown} failed us: {str(first_of(errors)) or 'timeout'}"
        ) from None
    finally:
        with anyio.move_on_after(_CLOSING_SECONDS, shield=True), suppress(OSError, nats.errors.Error):
            await client.close()


def timestamp() -> str:
    now = time.time()
    return f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(now))}.{int(now % 1 * 1000):03}Z"
