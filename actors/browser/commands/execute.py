"""Answers one request of another actor: a command with an observation, a look with a summary."""

from typing import NamedTuple

import anyio
from msgspec.structs import replace

from cuelog.actors.browser.capture import summaries
from cuelog.actors.browser.capture.footage.recorder import FootageRecorder
from cuelog.actors.browser.capture.picks import numbers_drawn, targets_of
from cuelog.actors.browser.capture.snapshots import Snapshot, take_snapshot
from cuelog.actors.browser.commands.actions import act
from cuelog.actors.browser.commands.checks.checker import Checker, aim_of_check
from cuelog.actors.browser.commands.guard import Guard
from cuelog.actors.browser.commands.own.codes import renew_codes
from cuelog.actors.browser.commands.own.functions import Call
from cuelog.actors.browser.commands.own.people import is_as_left, turn_to
from cuelog.actors.browser.commands.own.responses import sight_response
from cuelog.actors.browser.commands.own.sending import send
from cuelog.actors.browser.commands.own.stubbing import change_stubs
from cuelog.actors.browser.launch.credentials import sign_in_of
from cuelog.actors.browser.locate.resolver import Resolver, Wanted
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.replies import Scene
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.actors.browser.session.network.exchange import Exchange
from cuelog.actors.browser.session.sanitizer import Sanitizer
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.session.settle import Watch
from cuelog.actors.browser.session.task import Announcer, Located, Task, Unannounced
from cuelog.actors.browser.tape.key import StateKey
from cuelog.actors.browser.tape.recorder import TapeRecorder
from cuelog.schemas import limits
from cuelog.schemas.events import Looked, LookRequested, StepPerformed, StepStarted
from cuelog.schemas.facts.footage import Footage
from cuelog.schemas.facts.items import digest_of
from cuelog.schemas.facts.observations import Observation, Obstacle, Problem
from cuelog.schemas.plan import OPENING
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.template import codes_in, secrets_in
from cuelog.schemas.steps.traits import Proof
from cuelog.schemas.terms import Actor, Source


class Observed(NamedTuple):
    observation: Observation
    target: Located | None = None
    scene: Scene | None = None
    """Of the page as the command left it, if that came with its last poll."""


async def perform(
    session: Session,
    recorder: TapeRecorder,
    footage: FootageRecorder,
    key: StateKey,
    started: StepStarted,
    announcer: Announcer,
) -> StepPerformed:
    await anyio.sleep(started.delay)
    observed = await observe(session, started, announcer, recorder.scene_taken)
    guard = Guard(session, observed.observation.problem)
    cut: Footage | None = None

    async def cut_footage() -> None:
        nonlocal cut
        cut = await footage.cut(observed.observation.problem, has_target=True)

    # Both mostly wait, for the page and for the store.
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(cut_footage)
        performed = await _with_tape(session, recorder, key, started, observed, guard)
    performed = replace(performed, footage=cut)
    if guard.page_answers and session.request.all_screenshots:
        return await summaries.pictured(session, performed, observed.target)
    return performed


async def _with_tape(
    session: Session, recorder: TapeRecorder, key: StateKey, started: StepStarted, observed: Observed, guard: Guard
) -> StepPerformed:
    named = secrets_in(session.request.url if started.step == OPENING else started.command)
    digests = key.digests({name: value for name, value in session.secrets.usable.items() if name in named})
    performed = StepPerformed(observed.observation, untrusted=True, secrets=digests)
    if guard.page_answers:
        with guard(started.seconds):
            if tape := await recorder.cut(started.command, observed.scene):
                blob = await session.blobs.put(key.lock(tape), is_new=True)
                performed = replace(performed, tape=blob, checkpoint=tape.checkpoint is not None)
    if isinstance(started.command, c.SaveSignIn) and not guard.problem:
        saved = key.lock_sign_in(await sign_in_of(session.context, session.request.origins))
        performed = replace(performed, sign_in=await session.blobs.put(saved, is_new=True))
    return performed


async def observe(
    session: Session, started: StepStarted, announcer: Announcer, scene_taken: str | None = None
) -> Observed:
    if lack := session.secrets.lack_of(secrets_in(started.command)):
        return Observed(Observation(problem=Problem(Obstacle.NO_BROWSER, lack)))
    if fault := await renew_codes(session, codes_in(started.command)):
        return Observed(Observation(problem=Problem(Obstacle.IMPOSSIBLE, fault)))
    execution = _Execution(Task(session, started, announcer, scene_taken))
    await execution.run()
    return await execution.report()


class _Execution:
    """Runs one task, and gathers its observation."""

    def __init__(self, task: Task) -> None:
        self._task, self._session, self._watch = task, task.session, task.watch
        self._guard = Guard(task.session)
        self._resolver = resolver_for(task)
        self._url_before, self._title_before = task.session.url, task.session.leftovers.title
        self._seen = Observation()
        self._overdue: list[Exchange] = []

    async def run(self) -> None:
        match command := self._task.command:
            case c.Expect() if c.is_about_response(command):
                with self._guard(2 * self._task.started.seconds):
                    self._seen = Observation(sighting=await sight_response(self._task, command))
            case c.Send():
                with self._guard(2 * self._task.started.seconds):
                    await send(self._task, command)
                self._seen = Observation(timer_pending=self._watch.timer_pending)
            case c.Stub() | c.Unstub():
                with self._guard(self._task.started.seconds):
                    await change_stubs(self._task, command)
            case c.ActAs() if is_as_left(self._session):
                with self._guard(self._task.started.seconds):
                    await turn_to(self._task)
                    await self._watch.settle(self._task.started.seconds)
            case c.OwnStep():
                call = Call(self._task, command)
                with self._guard(3 * self._task.started.seconds):
                    await call.make()
                self._seen = Observation(returned=call.returned)
                self._note_action()
            case c.Expect() | c.Read():
                await self._check(command)
            case c.SaveSignIn():
                pass  # It does nothing to the page, and `perform` saves it.
            case _:
                await self._act(command)
        await self._note_lost_fields()
        if self._guard.page_answers and self._watch.acted:
            await self._end_action()

    async def _end_action(self) -> None:
        seconds = self._task.started.seconds
        with self._guard(seconds):
            await self._task.sanitizer.collect_downloads()
            await self._note_ending()
        if self._guard.page_answers and self._watch.has_late_write:
            with self._guard(2 * seconds):
                await self._watch.settle(seconds)
                await self._note_ending()

    async def _check(self, check: c.Expect | c.Read) -> None:
        with self._guard(self._task.started.seconds):
            checker = Checker(self._task, self._resolver, check)
            sighting = await checker.run()
            self._seen = Observation(sighting=sighting, pictures=await checker.pictures(sighting))
            self._overdue = checker.overdue

    async def _act(self, action: c.Action) -> None:
        session = self._session
        # Finding the target and settling each have the step's time.
        with self._guard(2 * self._task.started.seconds):
            control = await act(self._task, self._resolver, action)
            self._seen = Observation(control=control, pick=self._task.pick, arrival=self._task.arrival)
        stayed = session.url == self._url_before and not any(each.document for each in session.network.own)
        if self._watch.acted and stayed and action.traits.proof is not Proof.COMPLETION:
            session.leftovers.note_state()
        self._note_action()

    def _note_action(self) -> None:
        session = self._session
        if self._watch.acted:
            session.leftovers.end_action(
                str(self._task.started.command),
                had_log_in=self._watch.had_log_in,
                blocked=self._watch.blocked,
                wrote=any(each.writes and not each.background for each in session.network.own),
                requested=session.network.has_requested,
            )

    async def _note_lost_fields(self) -> None:
        """A field that has lost its value explains a submit that goes wrong, or a button that stays disabled."""
        problem = self._guard.problem
        if problem and problem.obstacle is Obstacle.DISABLED:
            with self._guard(self._task.started.seconds):
                lost = await calls.lost_steps.in_each(self._session.frames, None)
                self._seen = replace(self._seen, lost=tuple(step for steps in lost for step in steps or ()))
        elif self._watch.acted and isinstance(self._task.command, c.Click | c.Press | c.Submit):
            lost_in, reverted_in = tuple(sorted(self._watch.lost)), tuple(sorted(self._watch.reverted))
            self._seen = replace(self._seen, lost=lost_in, reverted=reverted_in)

    async def _note_ending(self) -> None:
        told = self._watch.aftermath
        ending = told.ending if told else await calls.ending(self._session.page.main_frame, limits.LISTED)
        if ending:
            self._session.leftovers.note_title(ending.title)
            if isinstance(self._task.command, c.Expand) and (target := self._task.target) and target[0].parent_frame:
                ending = await calls.ending(target[0], limits.LISTED) or ending  # Its lines are its proof.
            lines = self._task.sanitizer.lines
            came, went = await lines(ending.appeared), await lines(ending.vanished)
            self._seen = replace(self._seen, appeared=came, vanished=went, reordered=ending.is_reordered)

    async def report(self) -> Observed:
        task, sanitizer = self._task, self._task.sanitizer
        seen = self._with_page(self._with_action(self._with_search(self._seen)))
        await sanitizer.learn_from(seen)
        redacted, as_folded = sanitizer.redact(task.command), c.fill(task.started.command, task.started.values)
        seen = replace(sanitizer.observation(seen, redacted), compared_as=None if redacted == as_folded else redacted)
        self._session.leftovers.note_target(task.target)
        told = self._watch.aftermath if self._watch.acted else None
        return Observed(seen, task.target, told.scene if told else None)

    def _with_search(self, seen: Observation) -> Observation:
        if (resolver := self._resolver) is None:
            return seen
        seen = replace(seen, survey=resolver.survey, target=resolver.fingerprint)
        return replace(seen, found_by=resolver.way, loose_scope=resolver.loose_scope) if resolver.fingerprint else seen

    def _with_action(self, seen: Observation) -> Observation:
        watch = self._watch
        if not watch.acted:
            return seen
        changes = tuple(sorted(watch.changes))
        return replace(seen, changes=changes, reception=watch.reception, timer_pending=watch.timer_pending)

    def _with_page(self, seen: Observation) -> Observation:
        session, title = self._session, self._session.leftovers.title
        return replace(
            seen,
            url=session.url,
            title=title,
            url_before=None if self._url_before == session.url else self._url_before,
            title_before=None if self._title_before == title else self._title_before,
            problem=self._guard.problem,
            requests=(*session.network.report(acted=self._watch.acted, overdue=self._overdue), *self._task.sent),
            left=session.network.take_left(),
            stubs=session.stubs.take_used(),
            dialogs=session.dialogs.take(),
            downloads=tuple(self._task.sanitizer.downloads),
            failed_downloads=session.downloads.take_failed(session.request.ignore_requests),
            errors=tuple(self._watch.errors[: limits.LISTED]),
            console=session.console.take_lines(),
        )


def resolver_for(task: Task) -> Resolver | None:
    command, started = task.command, task.started
    target, template = c.target_of(command), c.target_of(started.command)
    aim = aim_of_check(command) if isinstance(command, c.Expect) else command.traits.aim
    if target is None or template is None or aim is None:
        return None
    return Resolver(task, Wanted(target, template, aim, started))


async def look(session: Session, asked: LookRequested) -> Looked:
    await anyio.sleep(asked.delay)
    if asked.check:
        check = StepStarted(0, asked.check, Source.GRAMMAR, asked.seconds, asked.values, debt=asked.debt)
        seen, target, _ = await observe(session, check, Unannounced())
        looked = Looked(observation=seen, untrusted=True)
        return (
            await summaries.pictured(session, looked, target) if seen.sighting and not seen.sighting.steady else looked
        )
    sanitizer, guard, summary = Sanitizer(session), Guard(session), None
    looked, snapshot = Looked(untrusted=True), Snapshot("", None)
    with guard(asked.seconds):
        if asked.about is not None:
            await Watch(session).settle(asked.seconds / 2, expects_effect=not asked.picks)
            snapshot = await take_snapshot(session, asked.about, numbered=asked.asker is Actor.PLANNER)
            looked = replace(looked, snapshot=snapshot.lines, text=snapshot.text, items=snapshot.items)
        if asked.picks:
            is_unchanged = digest_of(snapshot.lines) == asked.picked_from
            if targets := await targets_of(session, asked.picks, snapshot, is_unchanged=is_unchanged):
                return Looked(targets=targets, untrusted=True)
        await summaries.wait_for_offer(session, Watch(session), asked.until, Deadline(asked.seconds), asked.optional)
        seen_of_page = await summaries.summarise(session)
        await sanitizer.learn_parts()
        summary = sanitizer.brief(seen_of_page)
    looked = replace(looked, summary=summary, problem=sanitizer.problem(guard.problem))
    if asked.with_screenshot and guard.page_answers:
        async with numbers_drawn(snapshot):
            return await summaries.pictured(session, looked, session.leftovers.target)
    return looked
