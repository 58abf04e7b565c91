"""Puts text into fields, editors and sliders."""

from decimal import Decimal

from playwright.async_api import ElementHandle

from cuelog.actors.browser.finder import Control
from cuelog.actors.browser.scripts import Blocked, call
from cuelog.actors.browser.session import Deadline
from cuelog.schemas.observations import Obstacle
from cuelog.schemas.targets import Role
from cuelog.schemas.text import numbers_in, quote

_SLIDER_PRESSES = 1000
_FORMATTED = ("date", "time", "datetime-local", "month", "week", "color", "range")


async def type_into(
    control: Control, text: str, deadline: Deadline, *, append: bool = False, by_keys: bool = False
) -> None:
    """Filling is quickest. Masks and some editors hear only keys, so a second try presses them."""
    spot, inspection = control
    handle = await spot.handle()
    keyboard = spot.frame.page.keyboard
    is_editor = inspection.element.role is Role.EDITOR
    # A pressed Enter or Tab would submit the form or leave the field: text stays text.
    by_keys = (by_keys or inspection.keyed) and inspection.native not in _FORMATTED and not {*"\n\r\t"} & {*text}
    if not (is_editor or by_keys or inspection.native is None):
        await handle.fill(
            (inspection.element.value or "") + text if append else text, timeout=deadline.milliseconds, force=True
        )
        await call(spot.frame, "keyUp", spot.candidate.ref, bool)
        return
    await _focus(handle, deadline, by_click=is_editor)
    if append:
        await keyboard.press("ControlOrMeta+End")
    else:
        await keyboard.press("ControlOrMeta+a")
        if inspection.element.content and not (inspection.keyed and text):
            await keyboard.press("Backspace")
    if await call(spot.frame, "hasFocus", spot.candidate.ref, bool) is not True:
        raise Blocked(Obstacle.IMPOSSIBLE, f"The page took the focus away from {inspection.element}.")
    await (keyboard.type(text) if by_keys else keyboard.insert_text(text))


async def _focus(handle: ElementHandle, deadline: Deadline, *, by_click: bool) -> None:
    await (handle.click(timeout=deadline.milliseconds) if by_click else handle.focus())


async def slide(control: Control, value: str) -> None:
    """Move a custom slider by its arrow keys, until it is there, stops moving or has passed the value."""
    if len(wanted := numbers_in(value)) != 1:
        raise Blocked(Obstacle.IMPOSSIBLE, f"A slider takes a number, not {quote(value)}.")
    handle = await control.spot.handle()
    gap: Decimal | None = None
    for _ in range(_SLIDER_PRESSES):
        now = numbers_in(await handle.get_attribute("aria-valuenow") or "")
        if not now or now[0] == wanted[0] or (gap is not None and abs(wanted[0] - now[0]) >= gap):
            return
        gap = abs(wanted[0] - now[0])
        await handle.press("ArrowRight" if wanted[0] > now[0] else "ArrowLeft")
