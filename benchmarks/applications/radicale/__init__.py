"""Radicale, a server of calendars and address books: one page of plain JavaScript, which speaks WebDAV."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.applications.installers import from_pypi, started
from benchmarks.sweep.applications.installed import free_port

SECRETS = {"PASSWORD": "sample-pass-4821"}
_VERSION = "3.9.0"
_SETTINGS = """\
[server]
hosts = 127.0.0.1:{port}
[auth]
type = htpasswd
htpasswd_filename = {folder}/users
htpasswd_encryption = plain
[storage]
filesystem_folder = {folder}/collections
[sharing]
type = csv
collection_by_token = true
collection_by_map = true
permit_create_token = true
permit_create_map = true
"""


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    """It has no update check and no telemetry."""
    radicale = from_pypi("radicale", _VERSION) / "radicale"
    port = free_port()
    (folder / "users").write_text("".join(f"{user}:{SECRETS['PASSWORD']}\n" for user in ("tester", "ada")))
    (folder / "config").write_text(_SETTINGS.format(port=port, folder=folder))
    with started(port, radicale, "--config", folder / "config") as url:
        yield url
