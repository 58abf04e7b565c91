"""`cuelog replay`, `export` and `audit`."""

from pathlib import Path

import msgspec

from cuelog.clients.history.lookup import find_run, is_export
from cuelog.clients.history.trust import distrust, with_trust_checked
from cuelog.clients.output.files import EXPORT, check_output
from cuelog.clients.output.terminal import say, say_json
from cuelog.clients.submit.patterns import load_patterns
from cuelog.clients.submit.workers import DECISIONS, open_log, signing_key
from cuelog.events.records.audit import Audit, audit, audit_export
from cuelog.events.records.bundle import Bundle, gather_bundle
from cuelog.events.records.export import write_export
from cuelog.events.records.replay import Decisions
from cuelog.events.store.signatures import read_public_key
from cuelog.judgement.text import excerpt
from cuelog.schemas import limits
from cuelog.schemas.errors import DamagedRecord
from cuelog.schemas.events import RULES, request_in
from cuelog.schemas.settings import load_settings


async def _bundle_of(name: str) -> Bundle:
    async with open_log(settings := load_settings()) as log:
        return await gather_bundle(log, await find_run(log, name, settings))


async def _audited(source: str, pinned: list[str], decisions: Decisions | None = None) -> Audit:
    """A file is read with no server and no state folder."""
    if is_export(source):
        return audit_export(Path(source), pinned, decisions)
    return audit(await _bundle_of(source), pinned, None, decisions)


async def audit_run(source: str, public_keys: tuple[str, ...], as_json: bool) -> int:
    pinned = [read_public_key(key) for key in public_keys]
    report = with_trust_checked(await _audited(source, pinned), load_settings(), pinned)
    status = report.status if report.history else None
    if as_json:
        counts = {"events": report.events, "blobs": report.blobs, "ancestors": report.ancestors}
        fault = {"reason": report.fault, "bad_run": report.bad_run, "seq": report.bad_seq}
        head = {"run": report.run or None, "ok": not report.fault, "status": status}
        say_json(head | counts | {"signers": report.signers, "pinned": bool(public_keys)} | fault)
    elif report.fault:
        say(f"FAILED the audit. {report.fault}")
    else:
        kin = f", with its ancestors {', '.join(report.ancestors)}" if report.ancestors else ""
        say(f"Run {report.run} ({status}) is intact{kin}: {report.events} events and {report.blobs} blobs.")
        say(f"Signed by the {'pinned' if pinned else 'trusted'} key {' and '.join(report.signers)}.")
    return int(report.fault is not None)


async def export_run(name: str, output: Path, as_json: bool) -> None:
    check_output(output, EXPORT)
    bundle = await _bundle_of(name)
    # Signing a damaged run would vouch for the damage.
    if fault := (report := audit(bundle)).fault:
        raise DamagedRecord(f"Nothing was exported. {fault}")
    key = signing_key(settings := load_settings())
    write_export(output, bundle, key.sign)
    if as_json:
        counts = {"events": report.events, "blobs": report.blobs, "ancestors": report.ancestors}
        say_json({"run": bundle.run, "file": str(output), "public_key": key.public} | counts)
    else:
        say(f"Wrote {report.events} events and {report.blobs} blobs of run {bundle.run} to {output}.")
        say(f"To check it anywhere: cuelog audit FILE --public-key {key.public}")
        if report.is_signed and (doubt := distrust(report, settings)):
            say(f"An audit will also ask for the key that signed the run's end. {doubt}")


async def replay_run(source: str, as_json: bool) -> int:
    settings = load_settings()
    load_patterns(settings.patterns)
    report = await _audited(source, [], DECISIONS)
    if report.history is None:
        raise DamagedRecord(f"The record cannot be replayed. {report.fault}")
    history, doubt = report.history, distrust(report, settings)
    found = report.differences
    # An ancestor may be older than the fork.
    numbers = [each.rules for each in map(request_in, (record.event for record in history.records)) if each]
    rules = next((number for number in numbers if number != RULES), RULES)
    decisions = sum(record.envelope.actor in DECISIONS for record in history.records)
    if as_json:
        head = {"run": history.run, "ok": not found, "events": len(history.records), "decisions": decisions}
        say_json(head | {"rules": rules, "current_rules": RULES, "differences": found, "trusted": not doubt})
        return int(bool(found))
    if rules != RULES:
        say(f"The run was decided by rules {rules}, and this cuelog has rules {RULES}, so they may differ.")
    for each in found if rules != RULES else found[:1]:
        say(f"Event {each.seq} of run {each.run}, {each.type} by the {each.actor}, differs in {each.field}:")
        for side, value in (("recorded:  ", each.recorded), ("recomputed:", each.recomputed)):
            say(f"  {side} {excerpt(msgspec.json.encode(value).decode(), limits.TEXT_CHARACTERS)}")
    verdict = f"{len(found)} of {decisions} decisions differ" if found else f"All {decisions} decisions are the same"
    say(f"{verdict} in run {history.run}.")
    if doubt:
        say(f"That does not show that the record is true, and an audit fails it. {doubt}")
    return int(bool(found))
