"""Puts the private server's store on disk. The server writes each event at once, but syncs only every two minutes."""

import os
from contextlib import suppress
from pathlib import Path

# Some file systems keep times only to two seconds.
_CLOCK_SLACK_SECONDS = 2


def sync_store(home: Path, since: float) -> None:
    """Sync each file and folder that has changed since then, and the folders that lead to the store."""
    home = home.expanduser()
    if not (store := home / "nats" / "store").is_dir():
        return
    for folder, subfolders, files in os.walk(store):
        if "msgs" in subfolders:
            subfolders[:] = ["msgs"]  # The rest of a stream's folder is its consumers, which hold no part of a run.
        for path in (os.path.join(folder, name) for name in files):
            with suppress(FileNotFoundError):  # The server has replaced it meanwhile.
                is_description = os.path.basename(path).startswith("meta.")
                if is_description or os.stat(path).st_mtime >= since - _CLOCK_SLACK_SECONDS:
                    _sync(path)
        _sync(folder)
    _sync(store.parent)
    _sync(home)


def _sync(path: str | Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
