"""Answers the Acceptor's questions about the files beside a scenario, and runs the user's own checks."""

import glob
import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cuelog.clients.submit.withheld import Withheld
from cuelog.events.state.run import RunState
from cuelog.events.store.record import digest
from cuelog.events.store.server_address import read_servers
from cuelog.language.own_checks import CHECKS, Outcome, load_installed_checks
from cuelog.language.passwords import says_password, secret_for
from cuelog.schemas import limits
from cuelog.schemas.events import RunRequested, WorkspaceAnswered, WorkspaceAsked
from cuelog.schemas.settings import load_secrets, load_settings
from cuelog.schemas.steps.scenario import FileExists, OwnCheck
from cuelog.schemas.steps.template import secret_marker
from cuelog.schemas.terms import FileFact


class Workspace(NamedTuple):
    folder: Path
    withheld: Withheld | None = None
    secrets: Mapping[str, str] = {}
    """Those that the client was given beside the environment's."""


def answer(workspace: Workspace, asked: WorkspaceAsked, state: RunState) -> WorkspaceAnswered:
    """The checks run first, so that the seals also cover what they do."""
    objections = tuple(_objection(check, workspace, state) for check in asked.checks)
    return WorkspaceAnswered(_describe_files(workspace.folder, asked.paths, state.request), objections)


def _objection(check: OwnCheck, workspace: Workspace, state: RunState) -> str | None:
    """None only if the check returns True. The check sees the values that the run was given, on the record or not."""
    withheld = workspace.withheld or Withheld(load_settings())
    outcome = Outcome(workspace.folder, dict(state.memory), state.request.values | withheld.variables)
    arguments = list(check.arguments)
    for name, value in withheld.secrets.items():
        arguments = [each.replace(secret_marker(name), value) for each in arguments]
    try:
        load_installed_checks()
        if (known := CHECKS.get(check.phrase)) is None:
            return "no such check is registered here"
        result = known.function(outcome, **dict(zip(known.phrase.parameters, arguments, strict=True)))
    except Exception as error:  # The user's code may raise anything.
        result = f"it raised {error!r}"
    if result is True:
        return None
    said = result if isinstance(result, str) and result else "it does not hold"
    return _redacted(said, workspace.secrets, withheld)[: limits.TEXT_CHARACTERS]


def _redacted(text: str, given: Mapping[str, str], withheld: Withheld) -> str:
    from cuelog.actors.browser.session.redaction.redactor import Redactor

    secrets = _all_secrets(given, withheld)
    for name, value in secrets.items():
        for spelling in _python_spellings(value):
            text = text.replace(spelling, secret_marker(name))
    return Redactor(secrets).text(text)


def _all_secrets(given: Mapping[str, str], withheld: Withheld) -> dict[str, str]:
    """All that a check can reach in this process."""
    from cuelog.actors.browser.launch.credentials import secrets_of  # It imports Playwright, which is slow.

    settings = withheld.settings
    secrets = {**secrets_of(settings.browser), **load_secrets(), **given, **withheld.secrets}
    secrets |= {secret_for(name): value for name, value in withheld.variables.items() if says_password(name) and value}
    if settings.nats_url:
        servers = read_servers(settings.nats_url.get_secret_value())
        if credential := servers.password or servers.token:
            secrets["NATS_URL"] = credential
    return secrets


def _python_spellings(value: str) -> set[str]:
    """How `repr` may have escaped a value inside an error. The Redactor does not know these."""
    once = repr(value)[1:-1]
    twice = repr(once)[1:-1]
    beside_a_double_quote = repr(f'{value}"')[1:-2]  # Then its single quotes are escaped too.
    as_bytes = repr(value.encode(errors="surrogateescape"))[2:-1]
    return {once, twice, beside_a_double_quote, as_bytes} - {value}


def _describe_files(folder: Path, paths: tuple[str, ...], request: RunRequested) -> tuple[FileFact, ...]:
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
