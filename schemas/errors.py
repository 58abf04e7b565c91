"""Errors, sorted by whose fault they are. Each has the exit code that the command ends with."""

import difflib
from collections.abc import Iterable, Sequence

from cuelog.schemas.printable import one_line, with_margin


class CuelogError(Exception):
    exit_code = 1

    def __str__(self) -> str:
        """Safe to print, whatever names and values it quotes."""
        return "\n".join(with_margin(super().__str__()))


class BadInput(CuelogError):
    """The user gave us something that we cannot use."""

    exit_code = 2


class BadInputs(BadInput):
    """Several faults, each of which starts a line."""

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))


class ScenarioError(BadInput):
    """A fault at one line of a file."""

    def __init__(self, message: str, line: int | None = None, file: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.file = file

    @property
    def faults(self) -> list["ScenarioError"]:
        return [self]

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (one_line(self.file), self.line) if part)
        return "\n".join(with_margin(f"{place}: {self.message}" if place else self.message))


class ScenarioErrors(ScenarioError):
    """Several faults. Its own message, line and file are the first's."""

    def __init__(self, faults: Sequence[ScenarioError]) -> None:
        super().__init__(faults[0].message, faults[0].line, faults[0].file)
        self._faults = faults

    @property
    def faults(self) -> list[ScenarioError]:
        return [ScenarioError(each.message, each.line, each.file or self.file) for each in self._faults]

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class NotUnderstood(ScenarioError):
    """The grammar has no reading of a sentence. A model might."""


class InfrastructureError(CuelogError):
    """The machine lacks something, or a server does not answer. The message gives the remedy."""

    exit_code = 3


class Cancelled(CuelogError):
    exit_code = 130


class DamagedRecord(CuelogError):
    """Stored bytes are not what was written."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to end an error with, or nothing if no known word is near."""
    nearest = difflib.get_close_matches(word, list(known), n=1, cutoff=0.5)
    return f' Did you mean "{nearest[0]}"?' if nearest else ""


def first_of(error: BaseException) -> BaseException:
    """The first error in a task group's nest of them."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return error
