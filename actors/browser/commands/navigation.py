"""Actions on tabs and addresses."""

from collections.abc import Awaitable
from contextlib import suppress

import anyio
from playwright.async_api import Error, Page, TimeoutError as PlaywrightTimeout

from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.bridge import Blocked
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.actors.browser.session.session import Session
from cuelog.judgement.text import same, shows
from cuelog.schemas import limits
from cuelog.schemas.addresses import origin_of, resolve
from cuelog.schemas.facts.failures import failure_in, is_distrust
from cuelog.schemas.facts.observations import Obstacle
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.template import codes_in, fill_text, secrets_in

# The server answered, though not with a page.
_ANSWERED = (
    "Download is starting",
    "ERR_ABORTED",
    "NS_BINDING_ABORTED",
    "ERR_HTTP_RESPONSE_CODE_FAILURE",
    "interrupted by another navigation",
)


def address_of(session: Session, command: c.Open, secrets: list[str]) -> str:
    base = _start_of(session) or (session.page.url if origin_of(session.page.url) else None)
    if (address := resolve(command.address, base)) is None:
        raise Blocked(Obstacle.IMPOSSIBLE, f"{quote(command.address)} is not an http or https address.")
    if not session.secrets.may_send(secrets, address):
        raise Blocked(Obstacle.FORBIDDEN, f"A secret may not be sent to {origin_of(address)}.")
    return address


def _start_of(session: Session) -> str | None:
    """The run's `url`, which names a secret in place of each token that it was given."""
    url = session.request.url
    if url is None or not (secrets := secrets_in(url)):
        return url
    if missing := [name for name in (*secrets, *codes_in(url)) if name not in session.secrets.usable]:
        raise Blocked(Obstacle.IMPOSSIBLE, f"The `url` needs CUELOG_SECRET_{missing[0]}, which the Browser cannot use.")
    if not session.secrets.may_send(secrets, url):
        raise Blocked(Obstacle.FORBIDDEN, f"A secret may not be sent to {origin_of(url)}.")
    return fill_text(url, {}, session.secrets.usable.__getitem__)  # Each is spelt as it stood in the address.


async def open_address(session: Session, address: str, deadline: Deadline) -> None:
    await _load(session.page.goto(address, wait_until="commit", timeout=deadline.milliseconds), address, deadline)


async def move(session: Session, how: c.Move, deadline: Deadline) -> None:
    page, before = session.page, session.page.url
    go = {c.Move.BACK: page.go_back, c.Move.FORWARD: page.go_forward, c.Move.RELOAD: page.reload}[how]
    await _load(go(wait_until="commit", timeout=deadline.milliseconds), before, deadline)
    if how is not c.Move.RELOAD and (page.url == "about:blank" or (page.url == before and not session.network.own)):
        raise Blocked(Obstacle.IMPOSSIBLE, f"{how}: there is no page to go to.")


async def _load(loading: Awaitable[object], address: str, deadline: Deadline) -> None:
    try:
        await loading
    except PlaywrightTimeout:
        raise Blocked(Obstacle.UNREACHABLE, f"{address} did not answer in {deadline.seconds:g} seconds.") from None
    except Error as error:
        if any(sign in error.message for sign in _ANSWERED):
            return
        if (failure := failure_in(error.message)) is None:
            raise
        raise unreachable(address, failure) from None


def unreachable(address: str, failure: str) -> Blocked:
    if is_distrust(failure):
        return Blocked(Obstacle.DISTRUSTED, f"The certificate of {origin_of(address)} is not trusted ({failure}).")
    return Blocked(Obstacle.UNREACHABLE, f"Could not reach {address} ({failure}).")


async def _titles(session: Session) -> dict[Page, str]:
    return {tab: await calls.title(tab.main_frame, None) or "" for tab in list(session.tabs.all)}


def _titled(titles: dict[Page, str], wanted: str) -> list[Page]:
    whole = [tab for tab, title in titles.items() if same(title, wanted)]
    return whole or [tab for tab, title in titles.items() if shows(title, wanted)]


async def other_tab_meant(session: Session, click: c.Click) -> Page | None:
    """The browser's tab that `Switch to the "Help" tab` means, if it does not mean one of the page."""
    if click.gesture is not c.Gesture.SWITCH or not click.target.name or len(session.tabs.all) == 1:
        return None
    tabs = _titled(await _titles(session), click.target.name)
    return tabs[0] if len(tabs) == 1 and tabs[0] is not session.page else None


async def find_tab(session: Session, command: c.SwitchTab, deadline: Deadline) -> Page:
    while True:
        titles = await _titles(session)
        if command.ordinal:
            tabs = session.tabs.all[command.ordinal - 1 : command.ordinal]
        elif command.title is None:
            tabs = [tab for tab in session.tabs.all if tab not in session.tabs.visited][-1:]
        else:
            tabs = _titled(titles, command.title)
        if len(tabs) == 1:
            return tabs[0]
        if deadline.passed:
            obstacle, count = (Obstacle.AMBIGUOUS, "several") if tabs else (Obstacle.NOT_FOUND, "no")
            advice = (
                f" For a tab in the page, write: Click the {quote(command.title)} tab."
                if command.title and not tabs
                else ""
            )
            raise Blocked(
                obstacle, f"{command}: there are {count} such tabs.{advice}", tuple(map(quote, titles.values()))
            )
        await anyio.sleep(limits.POLL_SECONDS)


async def switch_to(session: Session, tab: Page, deadline: Deadline) -> None:
    session.tabs.switch_to(tab)
    await tab.bring_to_front()
    with suppress(PlaywrightTimeout):
        await tab.wait_for_load_state("domcontentloaded", timeout=deadline.milliseconds)
