"""Replay: recompute every decision from the record, and compare. The Browser, clients and models give input."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from cuelog.events.state.run import RunState
from cuelog.events.state.turn import OUT_OF_TURN
from cuelog.events.store.record import Record
from cuelog.schemas.base import Value
from cuelog.schemas.events import Event, ModelAnswered, ModelFailed
from cuelog.schemas.terms import Actor


class Difference(Value, frozen=True, omit_defaults=False):
    run: str
    seq: int
    type: str
    actor: Actor
    field: str
    """The path of the first field that differs."""
    recorded: Any
    recomputed: Any


Decisions = Mapping[Actor, Callable[[RunState], Event]]


def difference(state: RunState, record: Record, decisions: Decisions) -> Difference | None:
    """`state` is the fold of the recorded events before, so each difference stands by itself."""
    actor, recorded = record.envelope.actor, record.event
    if actor not in decisions or type(recorded) in OUT_OF_TURN or isinstance(recorded, ModelAnswered | ModelFailed):
        return None
    recomputed: object
    try:
        recomputed = decisions[actor](state)
    except Exception as error:  # A record from other rules may hold a state that these never meet.
        recomputed = {"type": f"nothing, for the decision raised {error!r}"}
    if recomputed == recorded:
        return None
    field, was, now = _first_difference("", msgspec.to_builtins(recorded), msgspec.to_builtins(recomputed))
    return Difference(record.run, record.seq, record.envelope.type, actor, field, was, now)


def _first_difference(path: str, was: Any, now: Any) -> tuple[str, Any, Any]:
    if isinstance(was, dict) and isinstance(now, dict):
        for key in was | now:
            if was.get(key) != now.get(key):
                return _first_difference(f"{path}.{key}", was.get(key), now.get(key))
    if isinstance(was, list | tuple) and isinstance(now, list | tuple) and len(was) == len(now):
        for index, pair in enumerate(zip(was, now, strict=True)):
            if pair[0] != pair[1]:
                return _first_difference(f"{path}[{index}]", *pair)
    return path.removeprefix("."), was, now
