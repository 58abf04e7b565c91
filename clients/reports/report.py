"""What one command came to."""

import time
from dataclasses import dataclass, field
from typing import NamedTuple

from cuelog.clients.results import Result
from cuelog.events.state import RunState
from cuelog.schemas.events import RunRequested


class Entry(NamedTuple):
    result: Result
    started: float
    seconds: float
    tags: tuple[str, ...]


@dataclass
class Report:
    entries: list[Entry] = field(default_factory=list)
    expected: list[RunRequested] = field(default_factory=list)
    trouble: str | None = None
    """What stopped the command itself."""
    started: float = field(default_factory=time.time)

    def add(self, result: Result, state: RunState, seconds: float) -> None:
        self.entries.append(Entry(result, state.request.started, max(seconds, 0), state.request.scenario.front.tags))

    @property
    def in_order(self) -> list[Entry]:
        return sorted(self.entries, key=lambda entry: (entry.result.scenario, entry.result.example or 0))

    @property
    def not_run(self) -> list[RunRequested]:
        ran = {(entry.result.scenario, entry.result.example) for entry in self.entries}
        return [request for request in self.expected if (request.scenario.file, request.example) not in ran]
