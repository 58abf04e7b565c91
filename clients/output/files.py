"""Which files an export or a report may replace. A slip of the shell must not cost the user a scenario."""

import os
from pathlib import Path
from typing import NamedTuple

from cuelog.schemas.errors import BadInput

_OPENING_BYTES = 1_000


class Kind(NamedTuple):
    flag: str
    suffixes: tuple[str, ...]
    mark: bytes
    """It stands near the start of every file of this kind that cuelog writes."""


EXPORT = Kind("-o", (".jsonl",), b'{"cuelog_export":')
JUNIT = Kind("--junit", (".xml",), b"<testsuites")
HTML = Kind("--html", (".html", ".htm"), b"<title>cuelog")


def check_output(path: Path, kind: Kind) -> None:
    """A file may be replaced if it is empty, or is of that kind by its name or its content."""
    real = Path(os.path.realpath(path))
    is_ours = any(each.name.lower().endswith((".cue.md", ".cue.lock", ".steps.md")) for each in (path, real))
    if is_ours or not _is_replaceable(real, kind):
        raise BadInput(
            f"That would overwrite {path}. Give {kind.flag} a file of its own, such as run{kind.suffixes[0]}."
        )


def _is_replaceable(path: Path, kind: Kind) -> bool:
    try:
        if not path.is_file() or path.suffix.lower() in kind.suffixes:
            return True
        with path.open("rb") as file:
            opening = file.read(_OPENING_BYTES)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
    return not opening or kind.mark in opening
