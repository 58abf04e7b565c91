"""The list of runs, with what only a run's own events can tell: its title, and whether it healed or is flaky."""

from collections import defaultdict
from typing import NamedTuple

import msgspec

from cuelog.clients.history.run_list import RunSummary, inputs_of
from cuelog.clients.viewer.overview import UNFINISHED, Json
from cuelog.clients.viewer.sources import Source
from cuelog.schemas import events as e, limits
from cuelog.schemas.terms import Status


class _About(NamedTuple):
    title: str = ""
    example: int | None = None
    inputs: str = ""
    pool: str = ""


class RunRows:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._about: dict[str, _About] = {}
        self._holds: dict[tuple[str, type], tuple[int, bool]] = {}

    async def page(self, words: list[str], status: str | None, most: int) -> tuple[list[Json], bool]:
        """The latest that match, and whether there are more."""
        summaries = await self._source.summaries(limits.RUNS_VIEWED if words or status else most + 1)
        found: list[tuple[RunSummary, Json]] = []
        for summary in summaries:
            if len(found) > most:
                break
            may_match = not status or summary.status == (Status.RUNNING if status == UNFINISHED else status)
            if may_match and (row := await self._row(summary))["status"] == (status or row["status"]):
                said = " ".join(row[name] or "" for name in ("run", "scenario", "title", "category", "reason"))
                found += [(summary, row)] if all(word in said.casefold() for word in words) else []
        flaky = self._flaky_inputs(summaries)
        for summary, row in found[:most]:
            row["flaky"] = not summary.forked_from and self._about[summary.run].inputs in flaky
            row["healed"] = summary.status is Status.PASSED and await self._has(summary, e.RecoveryStarted)
        return [row for _, row in found[:most]], len(found) > most

    async def _row(self, summary: RunSummary) -> Json:
        about = await self._about_run(summary.run)
        is_unfinished = summary.status is Status.RUNNING and await self._source.is_abandoned(about.pool)
        return msgspec.structs.asdict(summary) | {
            "scenario": f"{summary.scenario}[{about.example}]" if about.example else summary.scenario,
            "title": about.title,
            "status": UNFINISHED if is_unfinished else summary.status,
        }

    async def _about_run(self, run: str) -> _About:
        if run not in self._about:
            first = await self._source.first_record(run)
            self._about[run] = _About()
            if first and (request := e.request_in(first.event)):
                inputs = f"{inputs_of(request)} {request.example}"
                self._about[run] = _About(request.scenario.goal, request.example, inputs, request.pool)
        return self._about[run]

    async def _has(self, summary: RunSummary, kind: type[e.Event]) -> bool:
        events, answer = self._holds.get((summary.run, kind), (0, False))
        if events != summary.events:
            answer = await self._source.has_event(summary.run, kind.__name__)
            self._holds[summary.run, kind] = summary.events, answer
        return answer

    def _flaky_inputs(self, summaries: list[RunSummary]) -> set[str]:
        """As `cuelog runs --flaky` has it: the same steps, values and address have both passed and failed."""
        outcomes: dict[str, set[Status]] = defaultdict(set)
        for summary in summaries:
            if not summary.forked_from and (inputs := self._about.get(summary.run, _About()).inputs):
                outcomes[inputs].add(summary.status)
        return {inputs for inputs, seen in outcomes.items() if seen >= {Status.PASSED, Status.FAILED}}
