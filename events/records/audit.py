"""Audit: checks a bundle's hash chains, blobs, signatures and turn order, with no server."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from cuelog.events.records.bundle import Bundle
from cuelog.events.records.export import Header, Manifest, read_export
from cuelog.events.records.replay import Decisions, Difference, difference
from cuelog.events.state.fold import NOTHING_YET
from cuelog.events.store.history import History, advance
from cuelog.events.store.record import Record, Signature, digest
from cuelog.events.store.signatures import is_valid
from cuelog.schemas.errors import BadInput, DamagedRecord
from cuelog.schemas.events import RunEnded, RunForked, TakenOver
from cuelog.schemas.terms import Status

_RULES_WITHOUT_PICTURE = 2
"""Up to these rules, an export left out the screenshot of a takeover."""


@dataclass
class Audit:
    run: str
    events: int = 0
    blobs: int = 0
    ancestors: list[str] = field(default_factory=list)
    signers: list[str] = field(default_factory=list)
    is_signed: bool = False
    """A signature covers its last event: its end's, or an export's."""
    fault: str | None = None
    bad_run: str | None = None
    bad_seq: int | None = None
    history: History | None = None
    """Only if nothing is wrong."""
    status: Status | None = None
    differences: list[Difference] = field(default_factory=list)
    """Only if it was also replayed."""


class _Auditor:
    def __init__(
        self, bundle: Bundle, manifest: Manifest | None, pinned: Collection[str], decisions: Decisions
    ) -> None:
        self.decisions = decisions
        self.bundle = bundle
        self.manifest = manifest
        self.pinned = pinned
        self.report = Audit(bundle.run, ancestors=[run for run in bundle.events if run != bundle.run])
        self.sound_blobs: set[str] = set()

    def check_signature(self, signature: Signature | None, message: bytes) -> None:
        if signature is None:
            raise DamagedRecord("it is not signed")
        if not is_valid(signature, message):
            raise DamagedRecord("its signature is not valid")
        if self.pinned and signature.key not in self.pinned:
            raise DamagedRecord(f"it is signed by {signature.key}, which is not a pinned key")
        if signature.key not in self.report.signers:
            self.report.signers.append(signature.key)

    def check_runs(self) -> History:
        history = History([], [])
        for run, stored in self.bundle.events.items():
            self.report.bad_run = run
            history = self._check_run(run, stored, history)
        return history

    def _check_run(self, run: str, stored: list[bytes], parent: History) -> History:
        signed = self.manifest.hashes[run] if self.manifest else None
        history, state = History([], []), NOTHING_YET
        for index in range(max(len(stored), len(signed or ()), 1)):
            self.report.bad_seq = index + 1
            if index >= len(stored):
                raise DamagedRecord("it is missing")
            if signed is not None and (index >= len(signed) or signed[index] != digest(stored[index])):
                raise DamagedRecord("it is not the event that was exported" if index < len(signed) else "it was added")
            record = self.bundle.open(stored[index])
            if index and _earlier_is_altered(record, history.own[-1], stored[index + 1 : index + 2]):
                self.report.bad_seq = index
                raise DamagedRecord("the next event holds another hash for it")
            if index == 0:
                history = History(_inherited(record, parent), [])
            before, state = state, advance(state, history.own[-1] if index else None, record, run, history.inherited)
            if self.decisions and (found := difference(before, record, self.decisions)):
                self.report.differences.append(found)
            self._check_blobs(record, state.request.rules)
            if isinstance(record.event, RunEnded):
                self.check_signature(record.envelope.signature, record.envelope.signed_bytes())
            history.own.append(record)
            self.report.events += 1
        self.report.status = state.status
        return history

    def _check_blobs(self, record: Record, rules: int) -> None:
        for name in record.blobs(tapes=False):
            if (
                name not in self.bundle.blobs
                and isinstance(record.event, TakenOver)
                and rules <= _RULES_WITHOUT_PICTURE
            ):
                continue
            if name not in self.bundle.blobs:
                raise DamagedRecord(f"its blob {name} is missing")
            if name not in self.sound_blobs and digest(self.bundle.blobs[name]) != name:
                raise DamagedRecord(f"its blob {name} has been changed")
            self.sound_blobs.add(name)


def _earlier_is_altered(record: Record, before: Record, following: list[bytes]) -> bool:
    """Which side of a broken link was changed: the earlier, if `record` is in its place and the next has its hash."""
    broken = record.envelope.previous != before.hash and record.seq == before.seq + 1
    return broken and all(record.hash.encode() in each for each in following)


def _inherited(first: Record, parent: History) -> list[Record]:
    forked = first.event
    if not isinstance(forked, RunForked):
        if parent.own:
            raise DamagedRecord("it is no fork, and yet comes with an ancestor")
        return []
    named = (forked.parent, forked.at, forked.parent_hash)
    if not parent.own or (parent.run, len(parent.own), parent.own[-1].hash) != named:
        raise DamagedRecord(f"it was forked from {forked.parent}@{forked.at}, which is missing or has been changed")
    return [] if forked.restarts else parent.records


def audit(
    bundle: Bundle,
    pinned: Collection[str] = (),
    export: tuple[Header, Manifest] | None = None,
    decisions: Decisions | None = None,
) -> Audit:
    """With `pinned` keys, every signature must be by one of them; with none, the caller must judge the `signers`.

    With `decisions`, the same pass replays it.
    """
    auditor = _Auditor(bundle, export[1] if export else None, pinned, decisions or {})
    report = auditor.report
    try:
        if export:
            auditor.check_signature(export[0].signature, export[0].signed_bytes())
        history = auditor.check_runs()
    except DamagedRecord as error:
        place = f"Event {report.bad_seq} of run {report.bad_run}" if report.bad_seq else "The export's header"
        report.fault = f"{place} is bad: {error}."
        return report
    except BadInput as error:
        raise BadInput(f"Event {report.bad_seq} of run {report.bad_run}: {error}") from None
    report.bad_run = report.bad_seq = None
    report.blobs = len(auditor.sound_blobs)
    report.is_signed = bool(export) or isinstance(history.own[-1].event, RunEnded)
    if strays := set(bundle.blobs) - auditor.sound_blobs:
        report.fault = f"The blob {min(strays)[:64]} was added: no event names it."
    elif pinned and not report.is_signed:
        report.fault = "The run has not ended, so no key has signed it."
    else:
        report.history = history
    return report


def audit_export(path: Path, pinned: Collection[str] = (), decisions: Decisions | None = None) -> Audit:
    try:
        header, manifest, bundle = read_export(path)
    except DamagedRecord as error:
        return Audit("", fault=str(error))
    return audit(bundle, pinned, (header, manifest), decisions)
