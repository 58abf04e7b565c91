"""A forgery is not intact."""

import json
import urllib.request

import msgspec
import pytest
from msgspec.structs import replace

import cuelog as api
from cuelog.events.records.export import export_lines, read_export
from cuelog.events.store.record import open_envelope
from cuelog.events.store.signatures import SigningKey
from cuelog.schemas.events import RunEnded
from cuelog.schemas.terms import Status
from tests.e2e.clients.test_viewer import viewing
from tests.support.django_site import ROOT
from tests.support.fleet import nats_server


@pytest.fixture
def forgery(tmp_path):
    """A failed run, edited to `passed` and signed with a new key. Returns that key, and the run."""
    _, _, bundle = read_export(ROOT / "tests/recorded/2-failed.jsonl")
    forger, events = SigningKey(tmp_path / "forger.pem"), bundle.events[bundle.run]
    end = replace(open_envelope(events[-1]), body=msgspec.Raw(msgspec.json.encode(RunEnded(Status.PASSED))))
    events[-1] = msgspec.json.encode(replace(end, signature=forger.sign(end.signed_bytes())))
    (tmp_path / "run.jsonl").write_bytes(b"\n".join(export_lines(bundle, forger.sign)))
    return forger.public, bundle.run


def test_only_a_key_of_ones_own_or_a_trusted_or_pinned_one_passes(cuelog, forgery):
    key, _ = forgery
    done = cuelog("audit", "run.jsonl")
    assert done.returncode == 1
    assert "intact" not in done.stdout and "CUELOG_TRUSTED_KEYS" in done.stdout
    assert "an audit fails it" in cuelog("replay", "run.jsonl").stdout
    assert cuelog("audit", "run.jsonl", "--public-key", key).returncode == 0
    assert cuelog("audit", "run.jsonl", CUELOG_TRUSTED_KEYS=f"{'ab' * 32},{key}").returncode == 0
    assert cuelog("audit", "run.jsonl", CUELOG_SIGNING_KEY="forger.pem").returncode == 0
    assert cuelog("audit", "run.jsonl", "--public-key", "ab" * 32, CUELOG_TRUSTED_KEYS=key).returncode == 1
    assert "CUELOG_TRUSTED_KEYS must be" in cuelog("audit", "run.jsonl", CUELOG_TRUSTED_KEYS="nonsense").stderr


def test_the_api_and_the_viewer_refuse_it_too(forgery, tmp_path):
    with api.Client(home=tmp_path / "home") as client:
        assert "not a trusted key" in client.audit(tmp_path / "run.jsonl").fault
        assert client.audit(tmp_path / "run.jsonl", public_keys=[forgery[0]]).fault is None
    web = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with viewing(tmp_path, "run.jsonl") as url, web.open(f"{url.partition('#')[0]}api/runs/{forgery[1]}/audit") as got:
        assert "not a trusted key" in json.load(got)["fault"]


def test_a_run_with_no_end_is_signed_by_no_one(cuelog, site, tmp_path):
    with nats_server(tmp_path) as (port, _):
        fleet = {"CUELOG_NATS_URL": f"nats://127.0.0.1:{port}"}
        cuelog.json("run", cuelog.write("1. Go back"), "--url", site.url, "--detach", **fleet)
        assert "no key has signed it" in cuelog.json("audit", "last", code=1, **fleet)[0]["reason"]
