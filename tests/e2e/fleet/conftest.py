import pytest

from tests.support.fleet import Workers, nats_server, serve_shop, submitter


@pytest.fixture
def server(tmp_path):
    with nats_server(tmp_path) as (port, restart):
        yield f"nats://127.0.0.1:{port}", restart


@pytest.fixture
def workers(server, tmp_path, site):
    """They have a folder of their own: nothing is shared but the server."""
    serve_shop(site)
    (folder := tmp_path / "workers").mkdir()
    with Workers(folder, server[0]) as workers:
        yield workers


@pytest.fixture
def client(server, tmp_path):
    with submitter(tmp_path, server[0]) as client:
        yield client
