"""Answers the Acceptor's questions about the files beside a scenario."""

import glob
import hashlib
from pathlib import Path

from cuelog.events.record import digest
from cuelog.schemas.events import FileFact, RunRequested
from cuelog.schemas.scenario import FileExists


def describe_files(folder: Path, paths: tuple[str, ...], request: RunRequested) -> tuple[FileFact, ...]:
    """A path that the scenario spells out may lie anywhere. One made from a value must stay in its folder."""
    seals = request.scenario.front.seal
    written = {each.check.path for each in request.scenario.done_when if isinstance(each.check, FileExists)}
    facts = []
    for path in paths:
        try:
            if path in seals and not (folder / path).is_file():
                facts.append(_describe_many(folder, path))
            elif path in seals or path in written or (folder / path).resolve().is_relative_to(folder.resolve()):
                facts.append(_describe(folder / path, path))
            else:
                facts.append(FileFact(path))
        except (OSError, ValueError):
            facts.append(FileFact(path))
    return tuple(facts)


def _describe(file: Path, name: str) -> FileFact:
    if not file.is_file():
        return FileFact(name)
    with file.open("rb") as content:
        return FileFact(
            name, hashlib.file_digest(content, "sha256").hexdigest(), file.stat().st_size, file.stat().st_mtime
        )


def _describe_many(folder: Path, pattern: str) -> FileFact:
    """One digest for a folder or a pattern, which changes if any file in it is made, changed or deleted."""
    names = glob.glob(
        f"{glob.escape(pattern)}/**" if (folder / pattern).is_dir() else pattern, root_dir=folder, recursive=True
    )
    facts = [fact for name in sorted(names) if (fact := _describe(folder / name, name)).digest]
    listing = "".join(f"{fact.digest} {fact.path}\0" for fact in facts).encode(errors="surrogateescape")
    return FileFact(pattern, digest(listing) if facts else None, sum(fact.size for fact in facts))
