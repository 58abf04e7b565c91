"""The one guard on doing anything twice."""

from cuelog.events.state import RunState


def may_repeat(state: RunState, first: int | None = None) -> bool:
    """Whether the last attempt may be made again, or with `first`, every step from that one on.

    Nothing repeats or crosses a write, or an action that may have been one. A write from the page's own
    clock counts too: it may be carrying what the action queued.
    """
    attempt = state.attempt
    if attempt and (attempt.open or (attempt.acted and attempt.observation.writes)):
        return False
    return first is None or not any(state.traces[step].wrote for step in range(first, state.step + 1))
