"""All that the sweep uses of cuelog: a session on a page, and one look for each sentence, and descriptions."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from enum import StrEnum
from typing import NamedTuple

from playwright.async_api import ElementHandle

from cuelog.actors.browser.commands.checks.checker import Checker, aim_of_check
from cuelog.actors.browser.launch.browser import open_engine
from cuelog.actors.browser.launch.origins import Bounds
from cuelog.actors.browser.locate.describe.batches import Batches
from cuelog.actors.browser.locate.describe.describer import Describer, Description
from cuelog.actors.browser.locate.finder import Finder
from cuelog.actors.browser.locate.resolver import Resolver, Wanted
from cuelog.actors.browser.page.bridge import Blocked
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.session.task import Task, Unannounced
from cuelog.judgement.checks import holds
from cuelog.language.grammar.steps import read_step
from cuelog.schemas.addresses import origin_of
from cuelog.schemas.errors import ScenarioError
from cuelog.schemas.events import StepStarted
from cuelog.schemas.settings import BrowserSettings
from cuelog.schemas.steps.commands import Expect, target_of
from cuelog.schemas.terms import Source
from tests.support.given import requested
from tests.support.shared_page import Blobs

ELEMENT_AT = "window.__cuelog.element"
"""The page's function from one of cuelog's references to its element."""

AT_ONCE = 80
"""Sentences in hand: enough to fill one batch while another is with the page."""


class Verdict(StrEnum):
    HELD = "held"
    DID_NOT_HOLD = "did not hold"
    UNTOLD = "could not be told"
    REFUSED = "refused by the grammar"


class Answer(NamedTuple):
    verdict: Verdict
    finding: str


class _BatchedResolver(Resolver):
    """Most of a look is the walk over the page. While the page stands still, many looks can share one."""

    def __init__(self, task: Task, batches: Batches) -> None:
        command = task.command
        target, aim = target_of(command), aim_of_check(command) if isinstance(command, Expect) else command.traits.aim
        assert target
        assert aim
        super().__init__(task, Wanted(target, target, aim, task.started))
        self._finder = Finder(task.session, task.sanitizer.carried, batches)


@asynccontextmanager
async def open_session(url: str) -> AsyncIterator[Session]:
    """Its browser can reach no other origin."""
    origins = (origin_of(url),)
    request, bounds = requested("- Reload the page", url=url, origins=origins), Bounds(origins)
    async with aclosing(await open_engine(BrowserSettings())) as engine:
        engine.contexts.expected = 1
        async with engine.context_for(request, None, bounds) as context:
            yield Session(context, request, {}, Blobs(), bounds)


async def ask(session: Session, batches: Batches, sentence: str) -> Answer:
    try:
        (command,) = read_step(sentence, 1).instructions
    except ScenarioError as error:
        return Answer(Verdict.REFUSED, error.message)
    task = Task(session, StepStarted(1, command, Source.GRAMMAR, 0), Unannounced(), None)
    try:
        finding = holds(command, await Checker(task, _BatchedResolver(task, batches), command).glance())
    except Blocked as blocked:
        return Answer(Verdict.UNTOLD, str(blocked))
    if finding.holds:
        return Answer(Verdict.HELD, finding.seen)
    return Answer(Verdict.DID_NOT_HOLD if finding.decidable else Verdict.UNTOLD, finding.seen)


async def described(session: Session, elements: list[ElementHandle]) -> list[Description | None]:
    describer = Describer(session)
    spots = [await describer.pointed_at(each) for each in elements]
    descriptions = iter(await describer.describe_each([spot for spot in spots if spot]))
    return [spot and next(descriptions) for spot in spots]


async def found_by(session: Session, batches: Batches, sentence: str) -> list[str]:
    """References to what a step would act on, or would list if it is several. Nothing is done to them."""
    try:
        (command,) = read_step(sentence, 1).instructions
    except ScenarioError:
        return []
    resolver = _BatchedResolver(Task(session, StepStarted(1, command, Source.GRAMMAR, 0), Unannounced(), None), batches)
    return [spot.candidate.ref for spot in (await resolver.look()).spots if not spot.candidate.behind]
