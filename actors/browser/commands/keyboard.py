"""Real keyboard input."""

import sys
from contextlib import suppress

from playwright.async_api import Frame, Page

from cuelog.actors.browser.locate.finder import Control
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.bridge import Blocked, element_handle
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.judgement.text import normalise
from cuelog.schemas.facts.observations import Element, Obstacle
from cuelog.schemas.steps.targets import Role

_TO_THE_END = "Meta+ArrowDown" if sys.platform == "darwin" else "Control+End"
_SHORTCUT_KEYS = " /?"


async def press(control: Control, key: str, deadline: Deadline) -> None:
    spot = control.spot
    # Playwright's own way first loads its scripts into the page, which takes ten times as long.
    if control.inspection.element.focused and await calls.has_focus(spot.frame, spot.candidate.ref):
        await spot.frame.page.keyboard.press(key)
    else:
        await (await spot.handle()).press(key, no_wait_after=True, timeout=deadline.milliseconds)


async def press_at_focus(page: Page, key: str, left_field: tuple[Frame, str] | None) -> None:
    if left_field:
        with suppress(Blocked):  # It has gone.
            await (await element_handle(*left_field)).focus()
    await page.keyboard.press(key)


async def fill(control: Control, text: str, deadline: Deadline) -> None:
    """Puts the whole text into a native field at once."""
    await calls.key_down(control.spot.frame, control.spot.candidate.ref)
    await (await control.spot.handle()).fill(text, timeout=deadline.milliseconds, force=True)
    await calls.key_up(control.spot.frame, control.spot.candidate.ref)


async def write(control: Control, text: str, *, append: bool, erase: bool, by_keys: bool) -> None:
    """Writes into a control that has just been given the focus: over what it holds, or after it."""
    spot, keys = control.spot, control.spot.frame.page.keyboard
    held = control.inspection.element
    # In an empty block, a block editor takes "select all" for the whole document, and Backspace removes the block.
    is_blank = held.role is Role.EDITOR and not (normalise(held.content) or held.has_wordless_content)
    if not is_blank:
        await keys.press(_TO_THE_END if append else "ControlOrMeta+a")
    if erase and not (append or is_blank):
        await keys.press("Backspace")
    if await calls.has_focus(spot.frame, spot.candidate.ref) is not True:
        raise Blocked(Obstacle.IMPOSSIBLE, f"The page took the focus away from {control.inspection.element}.")
    if by_keys:
        await keys.type(text)
    else:
        await keys.insert_text(text)
        await calls.key_up(spot.frame, spot.candidate.ref)


async def refuse_if_untypable(control: Control, now: Element, text: str) -> None:
    """The text went in at once. A person types key by key, and on some pages could not."""
    frame, ref = control.spot.frame, control.spot.candidate.ref
    may_be_astray = len(text) > 1 and (now.role is Role.EDITOR or not now.focused)
    if may_be_astray and await calls.has_lost_caret(frame, None):
        raise Blocked(
            Obstacle.IMPOSSIBLE, "The page takes the caret away at each input, so a person could not type this."
        )
    keys = "".join(key for key in _SHORTCUT_KEYS if key in text)
    if keys and now.role is Role.FIELD and now.focused and await calls.loses_keys(frame, (ref, keys)):
        raise Blocked(
            Obstacle.IMPOSSIBLE, "A shortcut of the page takes a key of this text, so a person could not type it."
        )
