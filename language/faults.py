"""Gathers the faults of a file, so that one reading reports them all."""

from collections.abc import Iterator
from contextlib import contextmanager

from cuelog.schemas.errors import ScenarioError, ScenarioErrors

_MOST = 100
"""A file with more is no scenario at all, and its error should still be quick."""


class Faults:
    def __init__(self, file: str = "") -> None:
        self._file = file
        self._found: dict[tuple[str, int, str], ScenarioError] = {}

    def __len__(self) -> int:
        return len(self._found)

    def add(self, message: str, line: int | None, file: str = "") -> None:
        file = file or self._file
        self._found[file, line or 0, message] = ScenarioError(message, line, file)
        if len(self._found) >= _MOST:
            stop = ScenarioError(f"There may be more faults. Only the first {_MOST} are looked for.", file=self._file)
            raise ScenarioErrors([*self._in_order(), stop])

    @contextmanager
    def catching(self) -> Iterator[None]:
        """A fault inside is kept, and the reading goes on after the block."""
        try:
            yield
        except ScenarioError as error:
            if len(self._found) >= _MOST:
                raise
            for fault in error.faults:
                self.add(fault.message, fault.line, fault.file)

    def raise_any(self) -> None:
        if self._found:
            raise ScenarioErrors(self._in_order())

    def _in_order(self) -> list[ScenarioError]:
        """Those of other files come first, since they may be the cause of its own."""
        return sorted(self._found.values(), key=lambda fault: (fault.file == self._file, fault.file, fault.line or 0))
