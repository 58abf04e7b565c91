"""Replaces a file so that a reader finds the old content or the new, never a part of either.

A file's draft always has the same name, so one that a killed command left behind goes with the next write. That is why
writers take turns, by a lock on the folder.
"""

import fcntl
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_NAME_CHARACTERS = 50
"""Of a file's name in its draft's, which must fit in 255 bytes."""


def replace_file(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # such as /dev/stdout
        return
    with sole_writer(path) as write:
        write(content)


@contextmanager
def sole_writer(path: Path) -> Iterator[Callable[[bytes], None]]:
    """Yields a function that replaces the file. Meanwhile no other command does, so it may be read and then changed."""
    from boltons.fileutils import atomic_save

    path = path.resolve()

    def write(content: bytes) -> None:
        with atomic_save(path, part_file=f".{path.name[:_NAME_CHARACTERS]}.part", overwrite_part=True) as draft:
            draft.write(content)

    folder = os.open(path.parent, os.O_RDONLY)
    try:
        with suppress(OSError):  # Some network file systems have no locks.
            fcntl.flock(folder, fcntl.LOCK_EX)
        yield write
    finally:
        os.close(folder)
