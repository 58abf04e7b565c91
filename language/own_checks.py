"""Checks that users register for `Done when`. The client runs them, in the scenario's folder."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from cuelog.language.own_patterns import Phrase
from cuelog.schemas.errors import BadInput
from cuelog.schemas.steps.scenario import OwnCheck


class Outcome(NamedTuple):
    """What a run has come to, for a check to judge."""

    folder: Path
    memory: Mapping[str, str]
    values: Mapping[str, str]


Function = Callable[..., bool | str]
F = TypeVar("F", bound=Function)


class Registration(NamedTuple):
    phrase: Phrase
    function: Function
    seals: tuple[str, ...]


CHECKS: dict[str, Registration] = {}


def check(phrase: str, *, seal: Iterable[str] = ()) -> Callable[[F], F]:
    """Register a function of an `Outcome` and the phrase's parameters. It returns True, or says what is lacking.

    The files in `seal`, and the function's own, may not change during a run.
    """

    def register(function: F) -> F:
        read, own = Phrase(phrase), inspect.getsourcefile(function)
        files = [seal] if isinstance(seal, str) else list(seal)
        CHECKS[read.text] = Registration(read, function, (*files, *([str(Path(own).absolute())] if own else [])))
        return function

    return register


@cache
def load_installed_checks() -> None:
    """Each entry point of the group `cuelog.checks` is a module that registers checks as it is imported."""
    from importlib.metadata import entry_points

    for point in entry_points(group="cuelog.checks"):
        try:
            point.load()
        except Exception as error:  # Another package's code may raise anything.
            raise BadInput(f'Cannot load the checks of "{point.name}": {error}') from None


def own_check_in(sentence: str) -> OwnCheck | None:
    for each in CHECKS.values():
        if (arguments := each.phrase.arguments_in(sentence)) is not None:
            return OwnCheck(each.phrase.text, tuple(arguments.values()), each.seals)
    return None
