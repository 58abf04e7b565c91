"""Answers one request of another actor: a command with an observation, a look with a summary."""

from collections.abc import Iterator
from contextlib import contextmanager

import anyio
from msgspec.structs import replace
from playwright.async_api import Error

from cuelog.actors.browser.capture import summaries
from cuelog.actors.browser.capture.snapshots import take_snapshot
from cuelog.actors.browser.commands.actions import AIMS, Performer
from cuelog.actors.browser.commands.check import Checker, aim_of_check
from cuelog.actors.browser.launch.credentials import sign_in_of
from cuelog.actors.browser.locate.obstacles import Announce, Clearer
from cuelog.actors.browser.locate.resolver import Resolver
from cuelog.actors.browser.page.bridge import Blocked, call, call_each
from cuelog.actors.browser.page.replies import Ending
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.actors.browser.session.sanitizer import Sanitizer
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.session.settle import Watch
from cuelog.actors.browser.tape.key import StateKey
from cuelog.actors.browser.tape.recorder import TapeRecorder
from cuelog.schemas import limits
from cuelog.schemas.events import ActionStarted, Looked, LookRequested, StepPerformed, StepStarted
from cuelog.schemas.facts.observations import Observation, Obstacle, Problem
from cuelog.schemas.plan import OPENING
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.commands import Expect, Read, fill
from cuelog.schemas.steps.template import secrets_in
from cuelog.schemas.terms import Source


class Guard:
    """Turns whatever stops the work, a page that never answers too, into a problem to report."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.problem: Problem | None = None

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
            lost = self._session.lost or "crashed" in said
            self.problem = (
                Problem(Obstacle.NO_BROWSER, "The browser crashed.") if lost else Problem(Obstacle.IMPOSSIBLE, said)
            )

    def _no_answer(self) -> Blocked:
        for exchange in self._session.network.own:
            if exchange.document and not exchange.status and not exchange.ended:
                return Blocked(Obstacle.UNREACHABLE, f"{exchange.url} did not answer in time.")
        if self._session.arriving:
            return Blocked(Obstacle.UNREACHABLE, "A download did not finish in time.")
        return Blocked(Obstacle.HUNG, "The page has hung: it answers nothing.")

    @property
    def page_answers(self) -> bool:
        return not self.problem or self.problem.obstacle not in (
            Obstacle.HUNG,
            Obstacle.NO_BROWSER,
            Obstacle.UNREACHABLE,
        )


async def perform(
    session: Session, recorder: TapeRecorder, key: StateKey, started: StepStarted, announce: Announce
) -> StepPerformed:
    async def announce_with_picture(action: ActionStarted) -> None:
        box = None if action.aid else await summaries.target_box(session)
        await announce(replace(action, screenshot=await summaries.screenshot(session), box=box))

    await anyio.sleep(started.delay)
    named = secrets_in(session.request.url if started.step == OPENING else started.command)
    pictured = session.request.all_screenshots
    performed = StepPerformed(
        await observe(session, started, announce_with_picture if pictured else announce),
        untrusted=True,
        secrets=key.digests({name: session.secrets[name] for name in named if name in session.secrets}),
    )
    guard = Guard(session)
    guard.problem = performed.observation.problem
    if guard.page_answers:
        with guard(started.seconds):
            if tape := await recorder.cut(started.command):
                blob = await session.blobs.put(key.lock(tape), is_new=True)
                performed = replace(performed, tape=blob, checkpoint=tape.checkpoint is not None)
    if isinstance(started.command, c.SaveSignIn) and not guard.problem:
        saved = key.lock_sign_in(await sign_in_of(session.context, session.request.origins))
        performed = replace(performed, sign_in=await session.blobs.put(saved, is_new=True))
    if guard.page_answers and pictured:
        performed = replace(
            performed, screenshot=await summaries.screenshot(session), box=await summaries.target_box(session)
        )
    return performed


async def observe(session: Session, started: StepStarted, announce: Announce) -> Observation:
    named = secrets_in(started.command)
    if lack := session.lack_of(named):
        return Observation(problem=Problem(Obstacle.NO_BROWSER, lack))
    watch, sanitizer, guard = Watch(session), Sanitizer(session, named), Guard(session)
    command = sanitizer.fill(started)
    redacted = sanitizer.redact(command)
    url_before, title_before = session.url, session.title
    seen, session.target, session.last_scene = Observation(), None, None

    async def announce_redacted(action: ActionStarted) -> None:
        element = action.element and replace(
            sanitizer.brief(action.element), value=sanitizer.redact(action.element.value)
        )
        await announce(replace(action, element=element))

    resolver, overdue = None, []
    if c.target_of(command):
        aim = aim_of_check(command) if isinstance(command, Expect | Read) else AIMS[type(command)]
        clearer = Clearer(session, started.recipe.aids if started.recipe else (), announce_redacted)
        resolver = Resolver(session, watch, sanitizer, clearer, started, command, aim)
    if isinstance(command, Expect | Read) and isinstance(redacted, Expect | Read):
        with guard(started.seconds):
            checker = Checker(session, watch, sanitizer, resolver, started.debt)
            seen = replace(
                seen, sighting=await checker.check(command, redacted, Deadline(started.seconds), started.optional)
            )
            overdue = checker.overdue
    elif isinstance(command, c.Action):
        # Finding the target and settling each have the step's time.
        with guard(2 * started.seconds):
            performer = Performer(session, watch, sanitizer, started, announce_redacted, resolver)
            seen = replace(seen, control=await performer.perform(command))
        stayed = session.url == url_before and not any(each.document for each in session.network.own)
        session.has_state |= watch.acted and stayed and not isinstance(command, c.PageAction | c.Hover | c.ScrollTo)
    if isinstance(command, c.Click | c.Press | c.Submit):
        seen = replace(seen, lost=tuple(sorted(watch.lost if watch.acted else ())))
    if guard.problem and guard.problem.obstacle is Obstacle.DISABLED:
        with guard(started.seconds):
            lost = await call_each(session.frames, "lostSteps", None, list[int])
            seen = replace(seen, lost=tuple(step for steps in lost for step in steps or ()))
    if resolver:
        seen = replace(seen, survey=resolver.survey, target=resolver.fingerprint)
        if resolver.fingerprint:
            seen = replace(seen, found_by=resolver.way, loose_scope=resolver.loose_scope)
    if guard.page_answers and watch.acted:
        with guard(started.seconds):
            await sanitizer.collect_downloads()
            told = watch.aftermath
            session.last_scene = told.scene if told else None
            ending = told.ending if told else await call(session.page.main_frame, "ending", limits.LISTED, Ending)
            if ending:
                session.title = ending.title
                seen = replace(seen, appeared=ending.appeared, vanished=ending.vanished)
    seen = replace(
        seen,
        url=session.url,
        title=session.title,
        url_before=None if url_before == session.url else url_before,
        title_before=None if title_before == session.title else title_before,
        problem=guard.problem,
        requests=session.network.report(acted=watch.acted, overdue=overdue),
        left=session.network.take_left(),
        reception=watch.reception if watch.acted else None,
        changes=tuple(sorted(watch.changes)) if watch.acted else (),
        dialogs=tuple(session.dialogs[: limits.LISTED]),
        downloads=tuple(sanitizer.downloads),
        errors=tuple(watch.errors[: limits.LISTED]),
        timer_pending=watch.acted and watch.timer_pending,
        console=tuple(session.console),
    )
    session.console.clear()
    session.dialogs, session.answer, session.may_leave = [], None, False
    await sanitizer.learn_from(seen)
    redacted, as_folded = sanitizer.redact(command), fill(started.command, started.values)
    return replace(sanitizer.observation(seen, redacted), compared_as=None if redacted == as_folded else redacted)


async def look(session: Session, asked: LookRequested) -> Looked:
    await anyio.sleep(asked.delay)
    if asked.check:
        check = StepStarted(0, asked.check, Source.GRAMMAR, asked.seconds, asked.values, debt=asked.debt)
        observation = await observe(session, check, _never_acts)
        failed = observation.sighting and not observation.sighting.steady
        return await _pictured(session, Looked(observation=observation, untrusted=True), wanted=bool(failed))
    sanitizer, guard, summary = Sanitizer(session), Guard(session), None
    snapshot = text = None
    with guard(asked.seconds):
        if asked.about is not None:
            await Watch(session).settle(Deadline(asked.seconds / 2), expects_effect=True)
            snapshot, text = await take_snapshot(session, asked.about)
        await summaries.wait_for_offer(session, Watch(session), asked.until, Deadline(asked.seconds), asked.optional)
        summary = sanitizer.brief(await summaries.summarise(session))
    looked = Looked(summary, problem=sanitizer.problem(guard.problem), snapshot=snapshot, text=text, untrusted=True)
    return await _pictured(session, looked, wanted=asked.with_screenshot and guard.page_answers)


async def _pictured(session: Session, looked: Looked, *, wanted: bool) -> Looked:
    if not wanted:
        return looked
    return replace(looked, screenshot=await summaries.screenshot(session), box=await summaries.target_box(session))


async def _never_acts(action: ActionStarted) -> None:
    raise AssertionError("A check does nothing to the page.")
