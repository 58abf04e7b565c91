"""The state folder, `CUELOG_HOME`."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from cuelog.schemas.errors import InfrastructureError


def prepare_home(home: Path) -> Path:
    home = home.expanduser().absolute()
    try:
        with suppress(FileExistsError):
            home.mkdir(mode=0o700, parents=True)
        # A folder that the user already had things in is not ours to hide from git.
        if not any(home.iterdir()):
            (home / ".gitignore").write_text("*\n")
        (home / "nats").mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise InfrastructureError(
            f"Cannot use {home}: {error.strerror}. Set CUELOG_HOME to a writable folder."
        ) from None
    return home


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
