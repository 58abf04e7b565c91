"""An Otter Wiki, which keeps its pages in Git: Flask, with Halfmoon's menus and dialogs and a CodeMirror editor."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.applications.installers import call, from_pypi, needed, started
from benchmarks.sweep.applications.installed import free_port

SECRETS = {"PASSWORD": "sample-pass-4821"}
_VERSION = "2.26.1"


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    """It has no update check and no telemetry. Anyone may write, and the first to register is its administrator."""
    flask = from_pypi("otterwiki", _VERSION) / "flask"
    call(needed("git"), "init", "--initial-branch=main", folder / "pages")
    env = {
        "REPOSITORY": str(folder / "pages"),
        "SQLALCHEMY_DATABASE_URI": f"sqlite:///{folder}/wiki.db",
        "SECRET_KEY": "sample-key-for-a-sample-wiki",
        "EMAIL_NEEDS_CONFIRMATION": "false",
    }
    port = free_port()
    with started(port, flask, "--app=otterwiki.server", "run", "--host=127.0.0.1", f"--port={port}", env=env) as url:
        yield url
