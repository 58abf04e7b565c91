"""Clicks, hovers and drags, with Playwright's own checks of the control."""

from itertools import cycle
from typing import Literal

from playwright.async_api import Mouse

from cuelog.actors.browser.locate.finder import Control, Spot
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.bridge import Blocked, element_handle
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.actors.browser.session.settle import Watch
from cuelog.schemas.facts.observations import Obstacle
from cuelog.schemas.steps.commands import Gesture

_PRESS_MILLISECONDS = 60
_LINGER_SECONDS = 0.3
_HELD: dict[Gesture, list[Literal["Shift", "ControlOrMeta"]]] = {
    Gesture.SHIFT: ["Shift"],
    Gesture.CONTROL: ["ControlOrMeta"],
}


async def click(control: Control, gesture: Gesture, attempt: int, deadline: Deadline, *, is_clear: bool) -> None:
    handle = await control.spot.handle(as_seen=True)
    if gap := control.inspection.gap:
        await control.spot.frame.page.mouse.move(*gap)
        if not await handle.is_visible():
            raise Blocked(Obstacle.IMPOSSIBLE, "Its menu closes as the pointer crosses the gap under the title.")
    # A native control's painted double may lie over it; the finder has seen that nothing else in its frame does.
    is_native = control.inspection.native in ("checkbox", "radio")
    is_forced = is_clear and is_native and await shows_through_page(control.spot, deadline)
    spot = control.spot
    offset = await calls.offset_beside_link(spot.frame, spot.candidate.ref) if control.inspection.hidden else None
    await handle.click(
        position={"x": offset[0], "y": offset[1]} if offset else None,
        button="right" if gesture is Gesture.RIGHT else "left",
        click_count=2 if gesture is Gesture.DOUBLE else 1,
        modifiers=_HELD.get(gesture),
        force=is_forced,
        # The ladder's alternative: some controls hear only a press that lasts, as a finger's does.
        delay=_PRESS_MILLISECONDS * min(attempt - 1, 2),
        no_wait_after=True,
        timeout=deadline.milliseconds,
    )


async def shows_through_page(spot: Spot, deadline: Deadline) -> bool:
    """False for a control in a frame, where the top page has laid a menu or a dialog of its own over it."""
    if spot.frame.parent_frame is None:
        return True
    handle = await spot.handle(as_seen=True)
    await handle.scroll_into_view_if_needed(timeout=deadline.milliseconds)
    box = await handle.bounding_box()
    middle = box and (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return bool(middle and await calls.is_frame_at(spot.frame.page.main_frame, middle))


async def hover(control: Control, deadline: Deadline) -> None:
    await (await control.spot.handle(as_seen=True)).hover(timeout=deadline.milliseconds)


async def drag(source: Control, destination: Control, watch: Watch, deadline: Deadline) -> None:
    mouse = source.spot.frame.page.mouse
    await hover(source, deadline)  # A grip may show only under the pointer.
    frame, ref = source.spot.frame, source.spot.candidate.ref
    grip = await element_handle(frame, await calls.grip(frame, ref) or ref, as_seen=True)
    await grip.hover(timeout=deadline.milliseconds)
    start = await grip.bounding_box()
    await mouse.down()
    try:
        # Libraries begin a drag only after a few pixels, and drop only where the pointer has moved about.
        if start:
            await mouse.move(start["x"] + start["width"] / 2 + 8, start["y"] + start["height"] / 2 + 8, steps=2)
        handle = await destination.spot.handle(as_seen=True)
        await handle.scroll_into_view_if_needed(timeout=deadline.milliseconds)
        if end := await handle.bounding_box():
            await _linger(mouse, end["x"] + end["width"] / 2, end["y"] + end["height"] / 2, watch)
    finally:
        await mouse.up()


async def _linger(mouse: Mouse, x: float, y: float, watch: Watch) -> None:
    """A zone may look at the pointer only now and then, or accept only what has stayed over it."""
    await mouse.move(x, y + 2, steps=4)
    staying = Deadline(_LINGER_SECONDS)
    for nudge in cycle((2, 0)):
        await mouse.move(x, y + nudge)
        await watch.poll()
        if staying.passed and not nudge:
            return
