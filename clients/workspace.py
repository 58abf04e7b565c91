"""Answers the Acceptor's questions about the files beside a scenario, and runs the user's own checks."""

import glob
import hashlib
from pathlib import Path

from cuelog.events.record import digest
from cuelog.events.state import RunState
from cuelog.schemas import limits
from cuelog.schemas.events import FileFact, RunRequested, WorkspaceAnswered, WorkspaceAsked
from cuelog.schemas.own_checks import CHECKS, Outcome, load_installed_checks
from cuelog.schemas.scenario import FileExists, OwnCheck


def answer(folder: Path, asked: WorkspaceAsked, state: RunState) -> WorkspaceAnswered:
    """The checks run first, so that the seals also cover what they do."""
    objections = tuple(
        _objection(check, Outcome(folder, dict(state.memory), dict(state.request.values))) for check in asked.checks
    )
    return WorkspaceAnswered(describe_files(folder, asked.paths, state.request), objections)


def _objection(check: OwnCheck, outcome: Outcome) -> str | None:
    """Only True is a yes."""
    try:
        load_installed_checks()
        if (known := CHECKS.get(check.phrase)) is None:
            return "no such check is registered here"
        result = known.function(outcome, **dict(zip(known.phrase.parameters, check.arguments, strict=True)))
    except Exception as error:  # The user's code may raise anything.
        result = f"it raised {error!r}"
    return (
        None
        if result is True
        else (result if isinstance(result, str) and result else "it does not hold")[: limits.TEXT_CHARACTERS]
    )


def describe_files(folder: Path, paths: tuple[str, ...], request: RunRequested) -> tuple[FileFact, ...]:
    """A path that the scenario spells out may lie anywhere. One made from a value must stay in its folder."""
    seals = request.scenario.seals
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
