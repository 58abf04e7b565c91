"""The log, on a real nats-server."""

import json
from base64 import urlsafe_b64encode
from contextlib import asynccontextmanager

import anyio
import pytest
from nats.js.errors import APIError

from cuelog.actors import host
from cuelog.actors.leases import RoleWorker
from cuelog.clients.submit.workers import DECISIONS
from cuelog.events.store import work_queue
from cuelog.events.store.backlog import backlogs
from cuelog.events.store.blobs import BUCKET
from cuelog.events.store.embedded.server import embedded_server
from cuelog.events.store.history import read_run
from cuelog.events.store.home import prepare_home
from cuelog.events.store.journal import Journal, follow
from cuelog.events.store.log import connect
from cuelog.events.store.record import digest
from cuelog.events.store.signatures import SigningKey, is_valid
from cuelog.schemas import events as e, limits
from cuelog.schemas.errors import BadInput, DamagedRecord, InfrastructureError
from cuelog.schemas.terms import Actor, Status
from tests.support.given import requested

REQUEST = requested('- Click "Go"', pool="pool")


@asynccontextmanager
async def begun(home, request=REQUEST):
    with anyio.fail_after(60):
        async with (
            embedded_server(prepare_home(home), None) as server,
            connect(*server) as log,
            follow(log, "a") as journal,
        ):
            await journal.append(request, Actor.CLIENT)
            yield log, journal


async def test_events_are_chained_signed_and_kept_across_a_restart(tmp_path):
    key = SigningKey(tmp_path / "key.pem")
    async with begun(tmp_path) as (log, journal):
        await journal.append(e.CancelRequested(), Actor.CLIENT)
        await journal.append(e.RunEnded(Status.CANCELLED), Actor.ACCEPTOR, key.sign)
    async with embedded_server(tmp_path, None) as server, connect(*server) as log:
        records = await read_run(log, "a")
    assert [record.event for record in records] == [REQUEST, e.CancelRequested(), e.RunEnded(Status.CANCELLED)]
    assert [record.envelope.previous for record in records] == ["", *(digest(record.stored) for record in records[:2])]
    assert is_valid(records[2].envelope.signature, records[2].envelope.signed_bytes())
    assert not is_valid(records[2].envelope.signature, records[1].envelope.signed_bytes())
    assert (tmp_path / "key.pem").stat().st_mode & 0o777 == 0o600


async def test_of_many_writers_for_one_place_exactly_one_wins(tmp_path):
    winners, start = [], anyio.Event()

    async def race(log, name, *, task_status):
        async with follow(log, "a") as journal:
            task_status.started()
            await start.wait()
            if await journal.append(e.Claimed(name), Actor.BROWSER):
                winners.append((journal.length, name))

    async with begun(tmp_path) as (log, _):
        async with anyio.create_task_group() as tasks:
            for name in "abcdefgh":
                await tasks.start(race, log, name)
            start.set()
        records = await read_run(log, "a")
    assert [record.event.claim for record in records[1:]] == [name for _, name in winners]
    assert len(winners) == 1


async def test_a_large_body_becomes_a_blob(tmp_path):
    large = requested('- Click "Go"', values={"long": "x" * 2_000_000})
    async with begun(tmp_path, large) as (log, _):
        (record,) = await read_run(log, "a")
        assert await log.blobs.put(await log.blobs.get(record.envelope.blob)) == record.envelope.blob
    assert (record.event, len(record.stored) < 1000) == (large, True)


async def test_a_blob_is_an_ordinary_object_that_no_writer_can_replace_or_erase(tmp_path):
    content = bytes(range(256)) * 3000
    async with begun(tmp_path) as (log, _):
        name, other = await log.blobs.put(content), await log.blobs.put(b"other")
        store = await log.jetstream.object_store(BUCKET)
        assert (await store.get(name)).data == content
        with pytest.raises(APIError, match="rollup"):
            await log.jetstream.publish(f"$O.{BUCKET}.M.x", b"", headers={"Nats-Rollup": "all"})
        forged = json.dumps((await store.get_info(other)).as_dict()).encode()
        await log.jetstream.publish(f"$O.{BUCKET}.C.{(await store.get_info(name)).nuid}", b"more")
        for entry in (forged, b"nonsense"):
            await log.jetstream.publish(f"$O.{BUCKET}.M.{urlsafe_b64encode(name.encode()).decode()}", entry)
            assert await log.blobs.get(name) == content
        await log.blobs.delete(name)
        assert (await log.blobs.unchecked(name), await log.blobs.get(other)) == (None, b"other")
        assert (await log.jetstream.stream_info(f"OBJ_{BUCKET}")).state.messages == 2


async def test_no_one_writes_out_of_turn_or_deletes(tmp_path):
    async with begun(tmp_path) as (log, journal):
        with pytest.raises(ValueError, match="may not write"):
            await journal.append(e.PlanFinished(), Actor.PLANNER)
        with pytest.raises(APIError):
            await log.jetstream.delete_msg(log.layout.place_of("a").stream, 1)


@pytest.mark.parametrize(
    ("stored", "error", "said"),
    [(b"nonsense", DamagedRecord, "Event 2 of run a is damaged"), (b'{"format": 99}', BadInput, "Upgrade")],
)
async def test_what_cannot_be_read_is_named(tmp_path, stored, error, said):
    async with begun(tmp_path) as (log, _):
        await log.jetstream.publish(log.layout.place_of("a").subject, stored)
        with pytest.raises(error, match=said):
            await read_run(log, "a")


async def test_runs_are_spread_over_the_streams_that_the_first_comer_made(tmp_path):
    async with embedded_server(prepare_home(tmp_path), None) as server:
        async with connect(*server, run_streams=4) as log:
            for run in "0123456789az":
                await Journal(log, run, None).append(REQUEST, Actor.CLIENT)
        async with connect(*server) as log:
            held = [(await log.jetstream.stream_info(name)).state.messages for name in log.layout.holders[1:]]
            assert (held, sorted(await log.runs())) == ([3, 3, 3, 3], list("0123456789az"))
            assert [record.event for record in await read_run(log, "z")] == [REQUEST]


@pytest.mark.parametrize(("missed", "is_told"), [(1, False), (3, True), (30, True)])
async def test_a_follower_reads_what_it_did_not_hear_and_leaves_no_consumer(tmp_path, missed, is_told):
    async with begun(tmp_path) as (log, writer), anyio.create_task_group() as tasks:
        deaf = Journal(log, "a", None)
        await deaf.catch_up()
        for number in range(missed):
            await writer.append(e.Claimed(str(number)), Actor.BROWSER)
        tasks.start_soon(deaf.keep_up)
        async with log.feed.of("a", deaf):
            if is_told:
                await writer.append(e.Claimed("last"), Actor.BROWSER)
            await deaf.until(lambda state: state.claim == writer.state.claim)
        tasks.cancel_scope.cancel()
        assert deaf.state.claims == missed + is_told
        assert (await log.jetstream.stream_info(log.layout.place_of("a").stream)).state.consumer_count == 0


async def test_an_append_outlasts_a_server_that_remembers_its_id(tmp_path):
    """As a cluster of NATS 2.10 or 2.11 may, for an append that it has rejected."""
    async with begun(tmp_path) as (log, journal):
        await log.jetstream.publish(log.layout.place_of("b").subject, b"", headers={"Nats-Msg-Id": "a:2"})
        assert await journal.append(e.Claimed("a"), Actor.BROWSER)


async def test_every_pool_is_listed_however_many_there_are(tmp_path):
    async with begun(tmp_path) as (log, _):
        for number in range(300):
            async with work_queue.queue(log, f"p{number}", Actor.BROWSER, 10):
                pass
        assert len(await backlogs(log, [])) == 300


async def test_the_server_wants_its_token(tmp_path):
    async with embedded_server(prepare_home(tmp_path), None) as server:
        assert server.url.startswith("nats://127.0.0.1:")
        with pytest.raises(InfrastructureError, match="lets us in"):
            async with connect(server.url):
                pass


async def ended_with(tmp_path, conducts):
    async with begun(tmp_path) as (log, journal), anyio.create_task_group() as tasks:
        for role, handler in (
            {Actor.ACCEPTOR: host.deciding(Actor.ACCEPTOR, DECISIONS[Actor.ACCEPTOR], None)} | conducts
        ).items():
            await tasks.start(RoleWorker(log, "pool", role, handler).serve, 10)
        await journal.append(e.Claimed("a"), Actor.BROWSER)
        await host.call_deciders(journal)
        await journal.until(lambda state: state.ended)
        tasks.cancel_scope.cancel()
    return journal.state.ended.failure


async def test_a_decision_that_raises_ends_the_run(tmp_path):
    failure = await ended_with(tmp_path, {Actor.PLANNER: host.deciding(Actor.PLANNER, lambda state: 1 / 0, None)})
    assert (failure.category, "ZeroDivisionError" in failure.reason) == ("infrastructure", True)


async def test_a_turn_that_no_one_takes_ends_the_run(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TURN_SECONDS", 2)
    assert "planner did not answer" in (await ended_with(tmp_path, {})).reason


async def test_a_run_that_is_delivered_too_often_is_ended(tmp_path):
    handler = host.deciding(Actor.ACCEPTOR, DECISIONS[Actor.ACCEPTOR], None)
    async with begun(tmp_path) as (log, _):
        assert await host.attend(log, "a", Actor.ACCEPTOR, handler, deliveries=limits.DELIVERIES + 1)
        assert "none finished it" in (await read_run(log, "a"))[-1].event.failure.reason
