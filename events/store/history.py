"""A run's history: the events that it inherits from its ancestors, and then its own."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cuelog.events.state.fold import NOTHING_YET, evolve, fold
from cuelog.events.state.run import RunState
from cuelog.events.state.turn import may_write
from cuelog.events.store.log import Log
from cuelog.events.store.record import Record, check_link
from cuelog.schemas import limits
from cuelog.schemas.errors import BadInput, DamagedRecord
from cuelog.schemas.events import RunForked

_PREFIXES_KEPT = 4


class History(NamedTuple):
    inherited: list[Record]
    own: list[Record]

    @property
    def run(self) -> str:
        return self.own[0].run

    @property
    def records(self) -> list[Record]:
        return self.inherited + self.own

    def state_at(self) -> RunState:
        return fold(record.event for record in self.records)


def states(records: Iterable[Record]) -> Iterator[tuple[Record, RunState]]:
    """Each record with the state after it."""
    state = NOTHING_YET
    for record in records:
        state = evolve(state, record.event)
        yield record, state


def advance(
    state: RunState, before: Record | None, record: Record, run: str, inherited: Sequence[Record] = ()
) -> RunState:
    """The state after a stored event, which must be linked to the one before and written in turn."""
    check_link(record.envelope, run, before)
    if not may_write(state, record.envelope.actor, record.event):
        raise DamagedRecord(f"the {record.envelope.actor} wrote it out of turn")
    try:
        return evolve(state if before else fold(each.event for each in inherited), record.event)
    except (AssertionError, LookupError):
        raise DamagedRecord("it speaks of a step that was not started") from None


async def read_run(log: Log, run: str, most: int | None = None) -> list[Record]:
    """The run's own events, with their chain checked."""
    records: list[Record] = []
    for stored in await log.stored(run, most):
        try:
            record = await log.open(stored)
            check_link(record.envelope, run, records[-1] if records else None)
        except DamagedRecord as error:
            raise DamagedRecord(f"Event {len(records) + 1} of run {run} is damaged: {error}.") from None
        records.append(record)
    if not records:
        raise BadInput(f"There is no run {run}.")
    return records


async def read_history(log: Log, run: str) -> History:
    own = await read_run(log, run)
    first = own[0].event
    return History(await inherited_records(log, first) if isinstance(first, RunForked) else [], own)


async def inherited_records(log: Log, forked: RunForked) -> list[Record]:
    if forked.restarts:
        return []
    async with log.inheriting:
        if forked.parent_hash not in log.inherited:
            log.inherited = dict(list(log.inherited.items())[1 - _PREFIXES_KEPT :])
            log.inherited[forked.parent_hash] = await _read_ancestors(log, forked)
        return log.inherited[forked.parent_hash]


async def _read_ancestors(log: Log, forked: RunForked) -> list[Record]:
    records: list[Record] = []
    for _ in range(limits.ANCESTORS):
        prefix = await read_run(log, forked.parent, forked.at)
        if prefix[-1].hash != forked.parent_hash:
            raise DamagedRecord(
                f"event {forked.at} of its parent {forked.parent} is not the one that it was forked from"
            )
        records = prefix + records
        if not isinstance(first := prefix[0].event, RunForked) or first.restarts:
            return records
        forked = first
    raise BadInput(f"A run may have at most {limits.ANCESTORS:,} ancestors. Fork it with --redo.")
