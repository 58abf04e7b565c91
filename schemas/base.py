"""The two shapes of every stored value, and a way to rewrite the text in one."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


class Value(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Defaults are left out when stored, so a released default can never change."""


class Tagged(Value, frozen=True, tag=True):
    """One case of a union. Its class name is stored as `type`, so a released class keeps its name."""


def map_text(value: T, change: Callable[[str], str]) -> T:
    """Apply `change` to every free text in `value`. Enum members and keys are not free text."""
    result: Any = value
    if type(result) is str:
        result = change(result)
    elif isinstance(value, msgspec.Struct):
        result = type(value)(*(map_text(field, change) for field in msgspec.structs.astuple(value)))
    elif isinstance(value, tuple):
        result = tuple(map_text(item, change) for item in value)
    elif isinstance(value, dict):
        result = {key: map_text(item, change) for key, item in value.items()}
    mapped: T = result
    return mapped


def texts_in(value: object) -> list[str]:
    """Every free text in `value`, in order."""
    texts, waiting = [], [value]
    while waiting:
        item = waiting.pop()
        if type(item) is str:
            texts.append(item)
        elif item and isinstance(item, (msgspec.Struct, tuple)):
            waiting += reversed(item if isinstance(item, tuple) else msgspec.structs.astuple(item))
    return texts
