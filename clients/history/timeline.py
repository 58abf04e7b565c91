"""A run's history with the state after each event, kept up to date while the run goes on."""

import math
from contextlib import suppress

import anyio
from anyio.abc import TaskGroup

from cuelog.events.records.bundle import Bundle
from cuelog.events.state.fold import NOTHING_YET
from cuelog.events.state.run import RunState
from cuelog.events.store.history import History, advance, inherited_records, states
from cuelog.events.store.journal import follow
from cuelog.events.store.log import Log
from cuelog.events.store.record import Record
from cuelog.schemas.errors import CuelogError, DamagedRecord, first_of
from cuelog.schemas.events import RunForked

_KEPT = 12


class Timeline:
    def __init__(self, run: str) -> None:
        self.run = run
        self.records: list[Record] = []
        self.states: list[RunState] = []
        self.inherited = 0
        """How many of the records are its ancestors'."""
        self.trouble: BaseException | None = None
        """Why no more can be read."""

    @property
    def history(self) -> History:
        return History(self.records[: self.inherited], self.records[self.inherited :])

    @property
    def is_whole(self) -> bool:
        return bool(self.states and self.states[-1].ended)

    def add(self, record: Record, state: RunState) -> None:
        self.records.append(record)
        self.states.append(state)

    def inherit(self, prefix: list[Record]) -> None:
        self.records[:0], self.states[:0] = prefix, [state for _, state in states(prefix)]
        self.inherited = len(prefix)


def timelines_in(bundle: Bundle) -> dict[str, Timeline]:
    """Each run of an export, as far as it can be read."""
    found: dict[str, Timeline] = {}
    for run, events in bundle.events.items():
        timeline, state, before = Timeline(run), NOTHING_YET, None
        try:
            for stored in events:
                record = bundle.open(stored)
                if before is None and isinstance(forked := record.event, RunForked) and not forked.restarts:
                    timeline.inherit(found[forked.parent].records if forked.parent in found else [])
                state, before = advance(state, before, record, run, timeline.records), record
                timeline.add(record, state)
        except DamagedRecord as error:
            timeline.trouble = DamagedRecord(
                f"Event {before.seq + 1 if before else 1} of run {run} is damaged: {error}."
            )
        if before:
            found[run] = timeline
    return found


class _Followed:
    def __init__(self, run: str) -> None:
        self.timeline = Timeline(run)
        self.scope = anyio.CancelScope()
        self.ready, self.grown = anyio.Event(), anyio.Event()
        self.waiters = 0

    def add(self, record: Record, state: RunState) -> None:
        self.timeline.add(record, state)
        self.grown.set()
        self.grown = anyio.Event()


class Timelines:
    """Those of the runs that were last asked for."""

    def __init__(self, log: Log, tasks: TaskGroup) -> None:
        self._log, self._tasks = log, tasks
        self._followed: dict[str, _Followed] = {}

    async def of(self, run: str, beyond: int = 0, seconds: float = math.inf) -> Timeline:
        """Of a run that exists. It waits some `seconds` for more records than `beyond`, if more can come."""
        if (followed := self._followed.pop(run, None)) is None:
            self._tasks.start_soon(self._follow, followed := _Followed(run))
        for stale in [name for name, each in self._followed.items() if not each.waiters][:-_KEPT]:
            self._followed.pop(stale).scope.cancel()
        self._followed[run], timeline = followed, followed.timeline
        followed.waiters += 1
        try:
            await followed.ready.wait()
            with anyio.move_on_after(seconds):
                while len(timeline.records) <= beyond and not (timeline.is_whole or timeline.trouble):
                    await followed.grown.wait()
        finally:
            followed.waiters -= 1
        if timeline.trouble and not (timeline.records and isinstance(timeline.trouble, DamagedRecord)):
            self._followed.pop(run, None)
            raise timeline.trouble
        return timeline

    async def _follow(self, followed: _Followed) -> None:
        timeline = followed.timeline
        try:
            with followed.scope:
                async with follow(self._log, timeline.run, followed.add) as journal:
                    timeline.inherit(journal.prefix)
                    followed.ready.set()
                    await journal.until(lambda state: state.ended)
        except Exception as raised:  # It is raised to whoever asks for this run, and must not stop the others.
            timeline.trouble = first_of(raised)
            if timeline.records and not followed.ready.is_set():
                await self._inherit_despite_damage(timeline)
        finally:
            followed.ready.set()
            followed.grown.set()

    async def _inherit_despite_damage(self, timeline: Timeline) -> None:
        with suppress(CuelogError):
            if isinstance(first := timeline.records[0].event, RunForked):
                timeline.inherit(await inherited_records(self._log, first))
