"""Errors, sorted by whose fault they are. Each has the exit code that the command ends with."""

import difflib
from collections.abc import Iterable


class CuelogError(Exception):
    exit_code = 1


class BadInput(CuelogError):
    """The user gave us something that we cannot use."""

    exit_code = 2


class ScenarioError(BadInput):
    """A fault at one line of a file."""

    def __init__(self, message: str, line: int | None = None, file: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.file = file

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{place}: {self.message}" if place else self.message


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
