"""The one guard on doing anything twice."""

from cuelog.events.state.run import Attempt, RunState
from cuelog.schemas.facts.observations import Obstacle, Reception


def may_repeat(state: RunState, first: int | None = None) -> bool:
    """Whether the last attempt may be made again, or with `first`, every step from that one on.

    Nothing repeats or crosses a write, or anything else that left the page. A write from the page's own
    clock counts too: it may be carrying what the action queued.
    """
    attempt = state.attempt
    if attempt and attempt.open:
        return False
    if attempt and attempt.acted:
        is_asked_for = bool(state.current and state.current.tries)
        if attempt.observation.writes or attempt.observation.left or (_may_be_at_work(attempt) and not is_asked_for):
            return False
    return first is None or not any(state.traces[step].wrote for step in range(first, state.step + 1))


def _may_be_at_work(attempt: Attempt) -> bool:
    """Seeing nothing is no proof that an action was lost: the page may have queued its work."""
    seen = attempt.observation
    if seen.had_effect or seen.reception is Reception.LOST:
        return False
    never_began = seen.problem is not None and seen.problem.obstacle in (Obstacle.REPLACED, Obstacle.COVERED)
    return seen.reception is Reception.HEARD or not (never_began or seen.control)
