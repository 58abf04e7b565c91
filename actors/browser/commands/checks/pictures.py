"""One look for `to look like`: pictures the target, and compares that with the stored picture."""

from functools import partial

import anyio
from msgspec.structs import replace
from playwright.async_api import Error, FloatRect, ViewportSize

from cuelog.actors.browser.capture.comparison import Box, Comparison, Unusable, compare, painted_over
from cuelog.actors.browser.capture.screenshots import Masks, with_masks
from cuelog.actors.browser.locate.finder import Finder, Spot
from cuelog.actors.browser.page.bridge import Blocked
from cuelog.actors.browser.session.task import Task
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Sighting
from cuelog.schemas.facts.pictures import Likeness, Pictures
from cuelog.schemas.steps.conditions import LooksLike
from cuelog.schemas.steps.traits import Aim

_MILLISECONDS = 1000 * limits.OPENING_SECONDS


class Camera:
    def __init__(self, task: Task, wanted: LooksLike) -> None:
        self._session, self._wanted = task.session, wanted
        self._finder = Finder(task.session, task.sanitizer.carried)
        self._stored = task.session.request.uploads.get(wanted.key)
        self._last: tuple[bytes, Comparison] | None = None

    async def sight(self, spot: Spot | None) -> Sighting:
        """With no `spot`, of the whole page."""
        try:
            actual = await self._take(spot)
            if self._last is None or self._last[0] != actual:
                self._last = actual, await self._compare(actual)
            likeness = self._last[1].likeness
            is_alike = likeness == Likeness(likeness.size, likeness.size)
            if self._session.request.update_pictures and not is_alike:
                if await self._take(spot) != actual:
                    raise Unusable("it keeps changing. Leave out what moves with `ignoring`")
                likeness = replace(likeness, replaces=True)
            return Sighting(1, likeness=likeness)
        except Unusable as why:
            return Sighting(1, unseen=str(why))
        except (Error, Blocked) as error:  # It may have been drawn anew, and the next look finds it again.
            return Sighting(1, unseen=f"no picture could be taken ({str(error).splitlines()[0]})")

    async def pictures(self, likeness: Likeness | None) -> Pictures | None:
        """Puts those of the last look on the record, unless there was nothing to see in them."""
        if likeness is None or self._last is None:
            return None
        if likeness == Likeness(likeness.size, likeness.size):
            return Pictures(self._wanted.name)
        put, (actual, (_, difference)) = self._session.blobs.put, self._last
        shown = await put(difference) if difference else None
        return Pictures(self._wanted.name, await put(actual), self._stored, shown, likeness.replaces)

    async def _compare(self, actual: bytes) -> Comparison:
        stored = await self._session.blobs.get(self._stored) if self._stored else None
        try:
            return await anyio.to_thread.run_sync(compare, actual, stored, abandon_on_cancel=True)
        except Unusable:
            if not self._session.request.update_pictures:
                raise
            return compare(actual, None)

    async def _take(self, spot: Spot | None) -> bytes:
        page = self._session.page
        handle = await spot.handle(as_seen=True) if spot else None
        if handle:
            await handle.scroll_into_view_if_needed(timeout=_MILLISECONDS)
        across, down = await page.evaluate("[scrollX, scrollY]")
        area = _whole_pixels(await handle.bounding_box()) if handle else None
        left, top = (area["x"], area["y"]) if area else (-across, -down)
        is_beyond = area is None or not _fits(area, page.viewport_size)
        if area and is_beyond:
            area |= {"x": left + across, "y": top + down}
        # Playwright ends each finite animation, and holds each endless one at its start.
        shoot = partial(
            page.screenshot, full_page=is_beyond, clip=area, scale="css", animations="disabled", timeout=_MILLISECONDS
        )
        if (taken := await with_masks(self._session, shoot)) is None:
            raise Unusable("a secret on the page could not be hidden in a picture")
        hidden = await self._hidden(taken[1]) if is_beyond else []
        hidden, ignored = (
            [(x - left, y - top, w, h) for x, y, w, h in each] for each in (hidden, await self._ignored())
        )
        return await anyio.to_thread.run_sync(painted_over, taken[0], hidden, ignored)

    async def _hidden(self, masks: Masks) -> list[Box]:
        """Beyond the window a mask may not be drawn, and the frame of another site is not painted anew."""
        boxes: list[Box] = list(masks.get(self._session.page.main_frame) or ())
        for frame in (frame for frame, placed in masks.items() if placed and frame.parent_frame):
            boxes += _listed(await (await frame.frame_element()).bounding_box())
        return boxes

    async def _ignored(self) -> list[Box]:
        boxes = []
        for target in self._wanted.ignoring:
            for spot in (await self._finder.find(target, Aim.SEE)).spots:
                boxes += _listed(await (await spot.handle(as_seen=True)).bounding_box())
        return boxes


def _listed(box: FloatRect | None) -> list[Box]:
    return [(box["x"], box["y"], box["width"], box["height"])] if box else []


def _whole_pixels(box: FloatRect | None) -> FloatRect:
    if box is None or min(box["width"], box["height"]) < 1:
        raise Unusable("it takes up no room")
    return FloatRect(x=round(box["x"]), y=round(box["y"]), width=round(box["width"]), height=round(box["height"]))


def _fits(area: FloatRect, window: ViewportSize | None) -> bool:
    right, bottom = area["x"] + area["width"], area["y"] + area["height"]
    return bool(window and min(area["x"], area["y"]) >= 0 and right <= window["width"] and bottom <= window["height"])
