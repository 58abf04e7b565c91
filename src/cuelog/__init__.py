"""cuelog runs browser scenarios written in plain English, and keeps each run as a log of events."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cuelog.schemas.observations import PageSummary
    from cuelog.schemas.own_checks import Outcome, check
    from cuelog.schemas.own_patterns import pattern

__all__ = ["Outcome", "PageSummary", "check", "pattern"]

_HOMES = {
    "Outcome": "cuelog.schemas.own_checks",
    "check": "cuelog.schemas.own_checks",
    "PageSummary": "cuelog.schemas.observations",
    "pattern": "cuelog.schemas.own_patterns",
}


def __getattr__(name: str) -> object:
    """Each name is imported when it is first used, so that the command starts quickly."""
    from importlib import import_module

    if name not in _HOMES:
        raise AttributeError(f"module 'cuelog' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
