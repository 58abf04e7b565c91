"""Secrets that a client in this process gave for one run, such as a password in `--var`.

They cannot reach the Browser through the log, since no event may hold them. So they serve only where the Browser
is in the client's process, and a fleet refuses them.
"""

from collections.abc import Iterator
from contextlib import contextmanager

_BY_RUN: dict[str, dict[str, str]] = {}


@contextmanager
def giving(run: str, secrets: dict[str, str]) -> Iterator[None]:
    _BY_RUN[run] = secrets
    try:
        yield
    finally:
        del _BY_RUN[run]


def given_for(run: str) -> dict[str, str]:
    """Not a copy: an open run's client adds to it, step by step."""
    return _BY_RUN.get(run, {})
