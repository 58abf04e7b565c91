"""What goes wrong around runs: servers that die, damaged events, closed pipes, other versions and backups."""

import json
import os
import shutil

import msgspec
import nats
import psutil
import pytest

from cuelog.events.store import presence
from cuelog.schemas.terms import Actor
from tests.support.command import eventually, finish
from tests.support.fleet import ORDER, nats_server, outcome, submitter

SLOW = '1. Expect "Home" to be visible\n2. Expect "Never" to be visible within 60 seconds'


def server_of(home):
    (ports,) = (home / "nats").glob("*.ports")
    return psutil.Process(int(ports.stem.rpartition("_")[2]))


def test_serve_stops_when_its_server_dies(cuelog):
    with cuelog.start("serve", "--port=0") as serving:
        assert "CUELOG_NATS_URL" in serving.stdout.readline()
        server_of(cuelog.folder / ".cuelog").kill()
        done = finish(serving)
    assert (done.returncode, "nats-server has stopped" in done.stderr) == (3, True), done.stderr


def test_a_run_whose_private_server_is_killed_says_so(cuelog, site):
    site.page("<p>Home</p>")
    with cuelog.start("run", cuelog.write(SLOW), "--url", site.url) as running:
        assert any("Home" in line for line in running.stdout)
        server_of(cuelog.folder / ".cuelog").kill()
        done = finish(running)
    assert (done.returncode, "NATS server" in done.stderr, "Traceback" in done.stderr) == (3, True, False), done.stderr


def test_a_state_folder_that_is_deleted_under_a_run_is_named(cuelog, site):
    def delete(request):
        shutil.rmtree(cuelog.folder / ".cuelog", ignore_errors=True)
        return "<p>Home</p>"

    site.pages["/"] = delete
    done = cuelog("run", cuelog.write('1. Expect "Never" to be visible within 1 second'), "--url", site.url)
    assert (done.returncode, "state folder" in done.stderr, "Errno" in done.stderr) == (3, True, False), done.stderr


@pytest.mark.parametrize("is_used", [False, True])
def test_a_state_folder_that_is_read_only_is_named(cuelog, is_used):
    (home := cuelog.folder / ".cuelog").mkdir()
    if is_used:
        assert cuelog.json("runs") == []
    for path in (home, *home.rglob("*")):
        path.chmod(0o500 if path.is_dir() else 0o400)
    if os.geteuid() == 0:
        cuelog.program[:0] = ["setpriv", "--bounding-set=-dac_override"]  # Or root would write there all the same.
    done = cuelog("run", cuelog.write(SLOW), "--url", "http://127.0.0.1:9/")
    assert (done.returncode, "CUELOG_HOME" in done.stderr, "Errno" in done.stderr) == (3, True, False), done.stderr


def test_a_closed_pipe_ends_the_run_on_the_record(cuelog, site):
    site.page("<p>Home</p>")
    with cuelog.start("run", cuelog.write(SLOW), "--url", site.url) as running:
        running.stdout.close()
        assert (running.wait(50), running.stderr.read()) == (130, "")
    assert [row["status"] for row in cuelog.json("runs")] == ["cancelled"]


def test_a_damaged_run_blocks_neither_cancel_nor_prune(client, server, cuelog, site):
    fleet = {"CUELOG_NATS_URL": server[0]}
    damaged, waiting = client.submit(site.url, "Ada"), client.submit(site.url, "Bo")
    client.portal.call(client.log.jetstream.publish, client.log.layout.place_of(damaged).subject, b"junk")
    assert cuelog.json("cancel", damaged, **fleet)[0]["status"] == "damaged"
    assert cuelog.json("prune", "--keep=0", **fleet)[0]["pruned"] == [damaged]
    assert client.portal.call(client.log.runs) == [waiting]


def test_serve_prunes_what_is_past_its_retention(cuelog, site):
    site.page("<p>Home</p>")
    cuelog.json("run", cuelog.write('1. Expect "Home" to be visible'), "--url", site.url)
    for retention, is_kept in (("1d", True), ("1s", False)):
        with cuelog.start("serve", "--port=0", f"--retention={retention}") as serving:
            fleet = {"CUELOG_NATS_URL": serving.stdout.readline().partition("=")[2].strip()}
            assert eventually(lambda: bool(cuelog.json("runs", **fleet)) is is_kept, 30)  # noqa: B023
            serving.terminate()
            assert finish(serving).returncode == 0


def test_runs_that_wait_cost_no_consumer_and_no_decider(workers, client, server, cuelog, site):
    fleet = {"CUELOG_NATS_URL": server[0]}
    workers.start("--role=planner", "--role=verifier", "--role=diagnoser", "--role=acceptor")
    *_, last = (client.submit(site.url, f"n{number}") for number in range(20))
    (said,) = cuelog.json("fleet", **fleet)
    assert (said["queues"][0]["waiting"], set(said["workers"][0]["runs"].values())) == (20, {0})
    assert cuelog.json("cancel", last, **fleet)[0]["status"] == "cancelled"
    assert outcome(client.ending(last)) == "cancelled"
    assert cuelog.json("fleet", **fleet)[0]["queues"][0]["waiting"] == 19
    assert client.portal.call(client.log.jetstream.stream_info, "cuelog-runs-0").state.consumer_count == 0


def test_a_worker_of_another_version_is_named_and_is_given_nothing(client, server, cuelog, site):
    """It is played as the first release was: it says nothing of its rules, and takes the starts of `default`."""
    old = {"place": "old:1", "pool": "default", "runs": dict.fromkeys(Actor, 0), "capacity": 2, "draining": False}
    fleet = {"CUELOG_NATS_URL": server[0], "CUELOG_ABSENCE_SECONDS": "0.1"}
    with client.portal.wrap_async_context_manager(presence.present(client.log, lambda: old)):
        done = cuelog("run", cuelog.write(ORDER), "--url", site.url, "--var", "who=Ada", **fleet)
        assert (done.returncode, "old:1 is another version" in done.stderr) == (3, True)
        assert "another version" in cuelog("fleet", **fleet).stdout
    assert "cuelog-starts.default" not in client.portal.call(client.log.reader.subjects, "cuelog-starts")


async def copy_stream(source, target, name):
    """By the requests that `nats stream backup` and `nats stream restore` make."""
    inbox = await source.subscribe(source.new_inbox())
    asked = await source.request(
        f"$JS.API.STREAM.SNAPSHOT.{name}", msgspec.json.encode({"deliver_subject": inbox.subject}), 20
    )
    described = {key: json.loads(asked.data)[key] for key in ("config", "state")}
    answer = await target.request(f"$JS.API.STREAM.RESTORE.{name}", msgspec.json.encode(described), 20)
    subject = json.loads(answer.data)["deliver_subject"]
    while (chunk := await inbox.next_msg(20)).data:
        await target.request(subject, chunk.data, 20)
        if chunk.reply:
            await source.publish(chunk.reply, b"")
    assert "error" not in json.loads((await target.request(subject, b"", 20)).data)


@pytest.mark.parametrize("way", ["folder", "streams"])
def test_a_backup_is_restored_whole_and_its_runs_can_be_forked(workers, client, server, cuelog, site, tmp_path, way):
    worker = workers.start()
    run = client.submit(site.url, "Ada")
    before = [record.stored for record in client.ending(run).own]
    worker.terminate(), worker.wait(30)
    (folder := tmp_path / "restored").mkdir()
    if way == "folder":
        server[1](lambda: shutil.copytree(tmp_path / "store", folder / "store"))
    team = "" if way == "folder" else "accounts { shop: {jetstream: enabled, users: [{user: a, password: b}]} }"
    with nats_server(folder, team) as (port, _):
        url = f"nats://{'a:b@' if team else ''}127.0.0.1:{port}"
        if way == "streams":
            target = client.portal.call(nats.connect, url)
            for name in ("cuelog-runs-0", "cuelog-starts", "cuelog-calls", "OBJ_cuelog-blobs"):
                client.portal.call(copy_stream, client.log.client, target, name)
            client.portal.call(target.close)
        with submitter(tmp_path, url) as restored:
            assert [record.stored for record in restored.ending(run).own] == before
        workers.start(CUELOG_NATS_URL=url)
        assert cuelog.json("fork", f"{run}@step:3", CUELOG_NATS_URL=url)[0]["status"] == "passed"
    assert len(site.writes) == 1
