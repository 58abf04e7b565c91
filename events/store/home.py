"""The state folder, `CUELOG_HOME`."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from cuelog.schemas.errors import InfrastructureError

_PRIVATE, _FOR_OTHERS = 0o700, 0o077
_RUN_DATA = ("nats", "runs", "detached", "sign-ins", "withheld")
"""These are private, whatever the mode of the folder that they are in."""


def prepare_home(home: Path) -> Path:
    home = home.expanduser().absolute()
    try:
        with suppress(FileExistsError):
            home.mkdir(mode=_PRIVATE, parents=True)
        # A folder that the user already had things in is not ours to hide from git.
        if not any(home.iterdir()):
            (home / ".gitignore").write_text("*\n")
        (home / "nats").mkdir(mode=_PRIVATE, exist_ok=True)
        for folder in (home / name for name in _RUN_DATA):
            if folder.is_dir() and folder.stat().st_mode & _FOR_OTHERS:
                folder.chmod(_PRIVATE)
    except OSError as error:
        raise InfrastructureError(
            f"Cannot use {home}: {error.strerror}. Set CUELOG_HOME to a writable folder."
        ) from None
    return home


def private_folder(home: Path, name: str) -> Path:
    (folder := prepare_home(home) / name).mkdir(mode=_PRIVATE, exist_ok=True)
    return folder


def create_once(path: Path, content: bytes) -> bytes:
    """What the file holds, after making it with `content` and mode 0600 if no one else has."""
    if not path.exists():
        with tempfile.NamedTemporaryFile(dir=path.parent) as draft:
            draft.write(content)
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_bytes()
