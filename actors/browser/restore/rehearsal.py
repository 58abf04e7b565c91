"""Finds out how a lost Browser's open command came out, by performing it again where it can send no write.

Theory of operation

The page is restored as it was before the command, and stays cut off. The command is performed again, and its requests
get the answers on its last interim tape. If the page makes the recorded writes and no other, it has done all that the
lost page did or was about to do. It is then reconnected, and the Verifier judges what was seen, as for any command.
So an action that writes nothing, as most typing does, needs no tape at all.

The lost browser lived for a moment after its last event. Whatever else leaves the rehearsed page, at once or by a
timer, may have left that one too. It is held back, and the command is in doubt.
"""

from http import HTTPStatus

import anyio
from msgspec.structs import replace

from cuelog.actors.browser.capture.footage.recorder import FootageRecorder
from cuelog.actors.browser.commands import execute
from cuelog.actors.browser.commands.guard import Guard
from cuelog.actors.browser.restore.reconnection import forget_restore, reconnect
from cuelog.actors.browser.restore.stand_in import StandIn
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.actors.browser.session.sanitizer import Sanitizer
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.session.settle import Watch
from cuelog.actors.browser.session.task import Unannounced
from cuelog.actors.browser.tape.format import Answer, Tape
from cuelog.actors.browser.tape.interim import is_owed
from cuelog.actors.browser.tape.key import StateKey
from cuelog.actors.browser.tape.recorder import TapeRecorder
from cuelog.schemas import limits
from cuelog.schemas.addresses import origin_of
from cuelog.schemas.events import StepPerformed, StepStarted
from cuelog.schemas.facts.observations import SOCKET_FRAME, Observation
from cuelog.schemas.steps.template import secrets_in

_BEACON, _IGNORED = "a beacon to ", "an ignored "


class Rehearsal:
    def __init__(self, session: Session, started: StepStarted, tape: Tape, horizon: float) -> None:
        """The `tape` is empty if no write had been answered. Timers that are due within `horizon` are waited for."""
        self._horizon = horizon
        self._session, self._started, self._answers = session, started, tape.answers
        self._stand_in = StandIn(session, tape)
        self.doubt = ""
        """Why it does not show how the command came out, in words that are fit for the log."""

    @property
    def held(self) -> list[str]:
        return self._stand_in.held

    async def perform(self, recorder: TapeRecorder, footage: FootageRecorder, key: StateKey) -> StepPerformed | None:
        """None if there is a `doubt`, and then the page stays cut off."""
        guard, performed = Guard(self._session), None
        with guard(limits.TURN_SECONDS + 3 * self._started.seconds + self._horizon):
            performed = await self._perform(recorder, footage, key)
        if doubt := str(guard.problem or self.doubt):
            sanitizer = Sanitizer(self._session, secrets_in(self._started.command))
            await sanitizer.learn_from(doubt)
            self.doubt = sanitizer.brief(doubt, limits.TEXT_CHARACTERS)
            return None
        return performed

    async def _perform(self, recorder: TapeRecorder, footage: FootageRecorder, key: StateKey) -> StepPerformed | None:
        session = self._session
        await self._stand_in.begin()
        self.held.extend(f"{each.method} {each.url}" for each in session.network.report(acted=True) if each.in_doubt)
        await forget_restore(session, recorder)
        started = replace(self._started, delay=0.0, patient=True)
        performed = await execute.perform(session, recorder, footage, key, started, Unannounced())
        seen = performed.observation
        if not (self.held or seen.problem):
            seen = await self._with_sequel(seen)
        self.doubt = self._unsent(seen) or self._unlike(seen) or ""
        if self.doubt:
            return None
        await self._stand_in.end()
        await reconnect(session)
        # A write that is held while the route comes down is lost for good.
        self.doubt = self._unsent(seen) or ""
        return replace(performed, observation=seen)

    async def _with_sequel(self, seen: Observation) -> Observation:
        """Waits for the timers that could have fired while the command was open, and for a tick of the page's clock."""
        session, watch = self._session, Watch(self._session)
        page = session.network.documents.get(session.page)
        least, most = Deadline(limits.RESTLESS_SECONDS), Deadline(self._horizon)
        while not (most.passed or self.held):
            is_at_rest = await watch.poll()
            if is_at_rest and least.passed and watch.timer_due > most.left and not self._stand_in.owed:
                break
            await anyio.sleep(limits.POLL_SECONDS)
        later = Observation(
            requests=session.network.report(acted=False),
            left=session.network.take_left(),
            errors=tuple(watch.errors[: limits.LISTED]),
        )
        sanitizer = Sanitizer(session, secrets_in(self._started.command))
        await sanitizer.learn_from(later)
        later = sanitizer.observation(later, self._started.command)
        return replace(
            seen,
            requests=seen.requests + later.requests,
            left=seen.left + later.left,
            errors=seen.errors + later.errors,
            refetched=self._stand_in.has_refetched or session.network.documents.get(session.page) is not page,
        )

    def _unsent(self, seen: Observation) -> str | None:
        """What the lost page may have sent, with no answer on the record."""
        frames = [str(each) for each in seen.writes if each.method == SOCKET_FRAME]
        left = [each for each in seen.left if not (self._answers and self._is_beside_the_point(each))]
        unsent = [*self.held, *self._session.workers.held, *frames, *left]
        return f"It may have sent {unsent[0]}, to which the record has no answer." if unsent else None

    def _is_beside_the_point(self, left: str) -> bool:
        origin = origin_of(left.removeprefix(_BEACON)) if left.startswith(_BEACON) else None
        return left.startswith(_IGNORED) or origin not in (None, *self._session.request.origins)

    def _unlike(self, seen: Observation) -> str | None:
        """How the page may have gone another way than the lost one."""
        if seen.problem:
            return f"It could not be performed again: {seen.problem}"
        if seen.sighting and seen.refetched:
            return "The page that it led to is not on the record."
        if not self._answers:
            # A page may ask first and write only then, and the lost one's write may have changed the answer.
            has_asked = any(each.data and each.caused for each in seen.requests)
            is_plain = seen.had_effect and not (has_asked or seen.errors or seen.reception)
            return None if is_plain else "Performing it again did not show that it writes nothing."
        if owed := self._stand_in.owed:
            return f"The page did not ask again for {owed[0].method} {owed[0].url}."
        for at, answer in enumerate(self._answers):
            if answer.lacks_body and is_owed(answer) and not _is_done_with(answer, self._answers[at + 1 :], seen):
                return f"{answer.method} {answer.url} answered {answer.status}, and the rest of that was lost."
        return None


def _is_done_with(answer: Answer, later: tuple[Answer, ...], seen: Observation) -> bool:
    """Whether the page has no need of the body that an answer lacks."""
    if answer.is_page and answer.is_server_error:
        return True
    if not answer.writes:
        # It was asked for again. A failure that the lost Browser saw must not be covered up.
        return answer.status < HTTPStatus.BAD_REQUEST or any(each.status == answer.status for each in seen.requests)
    return not (answer.is_page or seen.errors) and any(each.is_page for each in later)
