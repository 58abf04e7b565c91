import json
import subprocess
from urllib.request import urlopen

from deploy.local_fleet import Fleet
from tests.support.command import eventually
from tests.support.django_site import ROOT


def test_a_node_starts_with_its_own_store_and_syncs_each_event_if_it_can(tmp_path):
    fleet = Fleet(tmp_path)
    try:
        node = fleet.start_node(0)
        assert eventually(lambda: "Server is ready" in (tmp_path / "nats-0.log").read_text(), 30)
        with urlopen(f"http://127.0.0.1:{fleet.ports[6]}/jsz") as answer:
            config = json.load(answer)["config"]
    finally:
        fleet.stop()
    assert config["store_dir"].startswith("nats-0")
    assert "sync_interval: always" in (ROOT / "deploy/nats.conf").read_text()
    version = subprocess.run([node.args[0], "--version"], capture_output=True, text=True, check=True).stdout
    assert config.get("sync_always", False) == ("v2.9." not in version)
