"""The summary of a page, and its screenshot."""

from contextlib import suppress
from typing import TypeVar

import anyio
from msgspec.structs import replace
from playwright.async_api import Error

from cuelog.actors.browser.capture.screenshots import masked_picture
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.bridge import Blocked, element_handle
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.session.settle import Watch
from cuelog.actors.browser.session.task import Located
from cuelog.schemas import limits
from cuelog.schemas.events import ActionStarted, Looked, StepPerformed
from cuelog.schemas.facts.observations import Box, PageSummary
from cuelog.schemas.steps.targets import Role

Pictured = TypeVar("Pictured", ActionStarted, StepPerformed, Looked)
_BOX_DECIMALS = 4
_KINDS = {Role.PASSWORD: "log-in", Role.DIALOG: "dialog"}


async def wait_for_offer(
    session: Session, watch: Watch, roles: tuple[Role, ...], deadline: Deadline, optional: bool
) -> None:
    """A link or button that only leads to what is wanted will do once the page is quiet."""
    while roles and not deadline.passed:
        offered = {role for offers in await calls.offers.in_each(session.frames, roles) for role in offers or ()}
        if offered - {Role.LOG_IN, Role.SEARCH_OPENER} or ((offered or optional) and watch.calm_for(deadline.quiet)):
            return
        await watch.poll()
        await anyio.sleep(limits.POLL_SECONDS)


async def summarise(session: Session) -> PageSummary:
    parts = [part for part in await calls.summarise.in_each(session.frames, None) if part]
    offers = tuple(dict.fromkeys(role for part in parts for role in part.offers))
    forms = tuple(form for part in parts for form in part.forms)[: limits.LISTED]
    summary = replace(
        parts[0] if parts else PageSummary(),
        url=session.page.url,
        title=await calls.title(session.page.main_frame, None) or "",
        kind=next((kind for role, kind in _KINDS.items() if role in offers), "form" if forms else "page"),
        forms=forms,
        errors=tuple(error for part in parts for error in part.errors)[: limits.LISTED],
        offers=offers,
        failed_requests=tuple(exchange.fact() for exchange in session.network.failed),
        script_errors=tuple(session.console.script_errors),
        console_errors=tuple(session.console.errors),
    )
    await session.secrets.credentials.learn_from(summary)
    return summary


async def screenshot(session: Session) -> str | None:
    """The blob of a picture with every secret masked; None if the page cannot be pictured, or not safely."""
    with anyio.move_on_after(limits.SCREENSHOT_SECONDS), suppress(Error, Blocked):
        if picture := await masked_picture(session):
            return await session.blobs.put(picture)
    return None


async def pictured(session: Session, event: Pictured, target: Located | None) -> Pictured:
    return replace(event, screenshot=await screenshot(session), box=await _box_of(session, target))


async def _box_of(session: Session, target: Located | None) -> Box | None:
    with anyio.move_on_after(limits.SCREENSHOT_SECONDS), suppress(Error, Blocked):
        if target and target[0].page is session.page and (window := session.page.viewport_size):
            found = await (await element_handle(*target, as_seen=True)).bounding_box()
            if found:
                across, down = window["width"], window["height"]
                parts = found["x"] / across, found["y"] / down, found["width"] / across, found["height"] / down
                return Box(*(round(part, _BOX_DECIMALS) for part in parts))
    return None
