"""`cuelog runs`, `show` and `events`: they only read and fold."""

from typing import get_args

import msgspec

from cuelog.clients.cli.event_lines import gist
from cuelog.clients.cli.progress import verdict_lines
from cuelog.clients.cli.terminal import say, say_json, warn
from cuelog.clients.hosting import open_log
from cuelog.clients.lookup import find_event, find_run
from cuelog.clients.results import plan_of, result_of
from cuelog.events import starts
from cuelog.events.fold import fold
from cuelog.events.journal import follow
from cuelog.events.milestones import milestones
from cuelog.events.record import Record
from cuelog.events.state import RunState
from cuelog.schemas.errors import BadInput, DamagedRecord, did_you_mean
from cuelog.schemas.events import Event, RunEnded, Status
from cuelog.schemas.settings import load_settings


async def list_runs(limit: int, status: str | None, as_json: bool) -> None:
    listed = 0
    async with open_log(load_settings()) as log:
        async for _, start in starts.latest_starts(log):
            if listed == limit:
                break
            if not (stored := await log.last(start.run)):
                continue
            try:
                last = await log.open(stored.data or b"")
            except (DamagedRecord, BadInput) as error:
                warn(f"The last event of run {start.run} cannot be read: {error}")
                continue
            ended = last.event if isinstance(last.event, RunEnded) else RunEnded(Status.RUNNING)
            if status not in (None, ended.status):
                continue
            listed += 1
            category = ended.failure.category if ended.failure else None
            if as_json:
                row = {"run": start.run, "scenario": start.scenario, "status": ended.status, "category": category}
                say_json(row | {"started": start.at, "events": last.seq, "forked_from": start.forked_from})
            else:
                outcome = f"{ended.status} ({category})" if category else ended.status
                lineage = f", forked from {start.forked_from}" if start.forked_from else ""
                say(f"{start.run}  {start.at[:19]}Z  {outcome:25} {last.seq:5} events  {start.scenario}{lineage}")
    if not listed and not as_json:
        say(f"There are no {status} runs." if status else "There are no runs yet.")


async def show_run(reference: str, as_json: bool) -> None:
    settings = load_settings()
    async with open_log(settings) as log:
        history, index = await find_event(log, reference)
        state, at = fold(record.event for record in history.records[: index + 1]), history.records[index]
        result = await result_of(history.run, state, len(history.own), log.blobs, settings.home)
    plan = plan_of(state).render()
    if as_json:
        say_json(msgspec.to_builtins(result) | {"seq": at.seq, "plan": plan})
        return
    say(plan)
    say("Memory:" if state.memory else "Memory: empty")
    for key, value in state.memory.items():
        say(f"  {key} = {msgspec.json.encode(value).decode()}")
    whose = len(history.own) if at.run == history.run else f"its ancestor {at.run}"
    say(f"At event {at.seq} of {whose}, {at.envelope.type}")
    say("\n".join(verdict_lines(result)))


async def print_events(
    name: str, following: bool, types: tuple[str, ...], actors: tuple[str, ...], step: int | None, as_json: bool
) -> None:
    known = {kind.__name__.lower(): kind.__name__ for kind in get_args(Event)}
    for kind in types:
        if kind.lower() not in known:
            raise BadInput(f'There is no event type "{kind}".{did_you_mean(kind, known.values())}')
    wanted = {known[kind.lower()] for kind in types}

    before = RunState()

    def print_event(record: Record, state: RunState) -> None:
        nonlocal before
        envelope, reached, before = record.envelope, milestones(before, record.event, state), state
        if (
            (wanted and envelope.type not in wanted)
            or (actors and envelope.actor not in actors)
            or step not in (None, state.step)
        ):
            return
        if as_json:
            head = {
                "seq": record.seq,
                "type": envelope.type,
                "actor": envelope.actor,
                "run": envelope.run,
                "at": envelope.at,
            }
            chain = {
                "place": envelope.place,
                "previous": envelope.previous,
                "hash": record.hash,
                "signature": envelope.signature,
            }
            say_json(
                head
                | chain
                | {
                    "format": envelope.format,
                    "event": record.event,
                    "milestones": [
                        {"kind": each.kind, "step": each.step, "group": each.group and each.group.prompt}
                        for each in reached
                    ],
                }
            )
        else:
            columns = f"{record.seq:4} {envelope.at[11:-1]} {envelope.actor:9} {envelope.type:18}"
            say(f"{columns} {gist(record.event, state)}".rstrip() + "".join(f" [{each.kind}]" for each in reached))

    async with open_log(load_settings()) as log, follow(log, await find_run(log, name), print_event) as journal:
        if following:
            await journal.until(lambda state: state.ended)
