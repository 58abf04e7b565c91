"""The summary of a page, and its screenshot."""

from contextlib import suppress

import anyio
from msgspec.structs import replace
from playwright.async_api import Error

from cuelog.actors.browser.capture.screenshots import masked_picture
from cuelog.actors.browser.page.bridge import Blocked, call, call_each, element_handle
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.session.settle import Watch
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Box, PageSummary
from cuelog.schemas.steps.targets import Role

_KINDS = {Role.PASSWORD: "log-in", Role.DIALOG: "dialog"}


async def wait_for_offer(
    session: Session, watch: Watch, roles: tuple[Role, ...], deadline: Deadline, optional: bool
) -> None:
    """A link or button that only leads to what is wanted will do once the page is quiet."""
    while roles and not deadline.passed:
        offered = {
            role for offers in await call_each(session.frames, "offers", roles, list[Role]) for role in offers or ()
        }
        if offered - {Role.LOG_IN, Role.SEARCH_OPENER} or ((offered or optional) and watch.calm_for(deadline.quiet)):
            return
        await watch.is_settled()
        await anyio.sleep(limits.POLL_SECONDS)


async def summarise(session: Session) -> PageSummary:
    parts = [part for part in await call_each(session.frames, "summarise", None, PageSummary) if part]
    offers = tuple(dict.fromkeys(role for part in parts for role in part.offers))
    forms = tuple(form for part in parts for form in part.forms)[: limits.LISTED]
    summary = replace(
        parts[0] if parts else PageSummary(),
        url=session.page.url,
        title=await call(session.page.main_frame, "title", None, str) or "",
        kind=next((kind for role, kind in _KINDS.items() if role in offers), "form" if forms else "page"),
        forms=forms,
        errors=tuple(error for part in parts for error in part.errors)[: limits.LISTED],
        offers=offers,
        failed_requests=tuple(exchange.fact() for exchange in session.network.failed),
        script_errors=tuple(session.script_errors),
        console_errors=tuple(session.console_errors),
    )
    await session.credentials.learn_from(summary)
    return summary


async def screenshot(session: Session) -> str | None:
    """The blob of a picture with every secret masked; None if the page cannot be pictured, or not safely."""
    with anyio.move_on_after(limits.SCREENSHOT_SECONDS), suppress(Error, Blocked):
        if picture := await masked_picture(session):
            return await session.blobs.put(picture)
    return None


async def target_box(session: Session) -> Box | None:
    with anyio.move_on_after(limits.SCREENSHOT_SECONDS), suppress(Error, Blocked):
        if session.target and (window := session.page.viewport_size):
            found = await (await element_handle(*session.target, as_seen=True)).bounding_box()
            if found and session.target[0].page is session.page:
                across, down = window["width"], window["height"]
                parts = found["x"] / across, found["y"] / down, found["width"] / across, found["height"] / down
                return Box(*(round(part, 4) for part in parts))
    return None
