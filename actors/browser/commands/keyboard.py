"""Puts text into fields, editors and sliders."""

import re
from decimal import Decimal

import anyio
from playwright.async_api import ElementHandle

from cuelog.actors.browser.locate.finder import Control
from cuelog.actors.browser.page.bridge import Blocked, call, element_handle
from cuelog.actors.browser.page.replies import Inspection
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.judgement.text import numbers_in
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Obstacle
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps.targets import Role

_DATE_UNITS = ("year", "month", "day")
_SLIDER_PRESSES = 1000
_FORMATTED = ("date", "time", "datetime-local", "month", "week", "color", "range")


def _needs_keys(inspection: Inspection, text: str, by_keys: bool) -> bool:
    # A pressed Enter or Tab would submit the form or leave the field: text stays text.
    return (by_keys or inspection.keyed) and inspection.native not in _FORMATTED and not {*"\n\r\t"} & {*text}


def is_filled_whole(inspection: Inspection, text: str, *, by_keys: bool) -> bool:
    is_native = inspection.native is not None and inspection.element.role is not Role.EDITOR
    return is_native and not inspection.segments and not _needs_keys(inspection, text, by_keys)


async def type_into(
    control: Control, text: str, deadline: Deadline, *, append: bool = False, by_keys: bool = False
) -> None:
    """Filling is quickest. Masks and some editors hear only keys, so a second try presses them."""
    spot, inspection = control
    if inspection.segments:
        await _type_by_segment(control, text)
        return
    handle = await spot.handle()
    keyboard = spot.frame.page.keyboard
    if is_filled_whole(inspection, text, by_keys=by_keys):
        await handle.fill(
            (inspection.element.value or "") + text if append else text, timeout=deadline.milliseconds, force=True
        )
        await call(spot.frame, "keyUp", spot.candidate.ref, bool)
        return
    await _focus(handle, deadline, by_click=inspection.element.role is Role.EDITOR)
    if append:
        await keyboard.press("ControlOrMeta+End")
    else:
        await keyboard.press("ControlOrMeta+a")
        if inspection.element.content and not (inspection.keyed and text):
            await keyboard.press("Backspace")
    if await call(spot.frame, "hasFocus", spot.candidate.ref, bool) is not True:
        raise Blocked(Obstacle.IMPOSSIBLE, f"The page took the focus away from {inspection.element}.")
    await (keyboard.type(text) if _needs_keys(inspection, text, by_keys) else keyboard.insert_text(text))


async def _type_by_segment(control: Control, text: str) -> None:
    """The parts go in as the field shows them, unless the year comes first."""
    frame, segments = control.spot.frame, control.inspection.segments
    parts, units = re.findall(r"\d+|[^\W\d]+", text), [unit for _, unit in segments]
    if len(parts) != len(segments):
        raise Blocked(
            Obstacle.IMPOSSIBLE, f"{control.inspection.element} has {len(segments)} parts, unlike {quote(text)}."
        )
    if len(parts[0]) == 4 and sorted(units) == sorted(_DATE_UNITS):
        parts = [parts[_DATE_UNITS.index(unit)] for unit in units]
    for (reference, _), part in zip(segments, parts, strict=True):
        await (await element_handle(frame, reference)).focus()
        await frame.page.keyboard.type(part.zfill(2) if part.isdigit() else part[0])


async def _focus(handle: ElementHandle, deadline: Deadline, *, by_click: bool) -> None:
    await (handle.click(timeout=deadline.milliseconds) if by_click else handle.focus())


async def slide(control: Control, value: str) -> None:
    """Move a painted slider by its arrow keys, until it is there, stops moving or has passed the value."""
    if len(wanted := numbers_in(value)) != 1:
        raise Blocked(Obstacle.IMPOSSIBLE, f"A slider takes a number, not {quote(value)}.")
    handle = await control.spot.handle()

    async def position() -> list[Decimal]:
        seen = await control.spot.inspect()
        return numbers_in(seen.element.value or "") if seen else []

    gap: Decimal | None = None
    for _ in range(_SLIDER_PRESSES):
        now = await position()
        if not now or now[0] == wanted[0] or (gap is not None and abs(wanted[0] - now[0]) >= gap):
            return
        gap = abs(wanted[0] - now[0])
        await handle.press("ArrowRight" if wanted[0] > now[0] else "ArrowLeft")
        # Its value may follow a moment later, from a server.
        answer = Deadline(limits.QUIET_SECONDS)
        while await position() == now and not answer.passed:
            await anyio.sleep(0.005)
