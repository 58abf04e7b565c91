"""Bounds the time that work on a page may take, and says what stopped it."""

from collections.abc import Iterator
from contextlib import contextmanager

import anyio
from playwright.async_api import Error

from cuelog.actors.browser.page.bridge import Blocked
from cuelog.actors.browser.session.session import Session
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Obstacle, Problem


class Guard:
    """Turns whatever stops the work, a page that never answers too, into a problem to report."""

    def __init__(self, session: Session, problem: Problem | None = None) -> None:
        self._session = session
        self.problem = problem

    @contextmanager
    def __call__(self, seconds: float) -> Iterator[None]:
        try:
            with anyio.move_on_after(seconds + limits.HUNG_SECONDS) as waiting:
                yield
            if waiting.cancelled_caught:
                raise self._no_answer()
        except Blocked as blocked:
            self.problem = self.problem or blocked.problem
        except Error as error:
            said = error.message.splitlines()[0]
            lost = self._session.tabs.lost or "crashed" in said
            self.problem = (
                Problem(Obstacle.NO_BROWSER, "The browser crashed.") if lost else Problem(Obstacle.IMPOSSIBLE, said)
            )

    def _no_answer(self) -> Blocked:
        for exchange in self._session.network.own:
            if exchange.document and not exchange.status and not exchange.ended:
                return Blocked(Obstacle.UNREACHABLE, f"{exchange.url} did not answer in time.")
        if self._session.downloads.arriving:
            return Blocked(Obstacle.UNREACHABLE, "A download did not finish in time.")
        return Blocked(Obstacle.HUNG, "The page has hung: it answers nothing.")

    @property
    def page_answers(self) -> bool:
        return not self.problem or self.problem.obstacle not in (
            Obstacle.HUNG,
            Obstacle.NO_BROWSER,
            Obstacle.UNREACHABLE,
            Obstacle.DISTRUSTED,
        )
