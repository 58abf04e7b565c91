"""Opens what a control brings up, and closes it again."""

from playwright.async_api import Position

from cuelog.actors.browser.locate.finder import Spot
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.bridge import Blocked, element_handle
from cuelog.actors.browser.page.replies import Opening, Popup
from cuelog.actors.browser.session.task import Task
from cuelog.schemas.facts.observations import Obstacle


class Opener:
    """Has one control's popup in hand for one command."""

    def __init__(self, task: Task, control: Spot) -> None:
        self.task, self.frame, self.ref = task, control.frame, control.candidate.ref
        self._opening: Opening | None = None

    async def open(self) -> None:
        if (opening := await calls.opening(self.frame, self.ref)) is None:
            raise Blocked(Obstacle.REPLACED, "The control left the page just as it was about to be used.")
        self._opening = opening
        if not opening.is_open:
            await self._press(opening)

    async def _press(self, opening: Opening) -> None:
        position = Position(x=opening.point[0], y=opening.point[1]) if opening.point else None
        await self.click(opening.surface, position)

    async def try_button(self) -> bool:
        """For a control that only the icon in its box opens. Returns whether it has one."""
        if button := self._opening and self._opening.button:
            await self.click(button)
        return bool(button)

    async def try_key(self) -> None:
        """For a list that a click opens and shuts at once. With Alt, the arrow opens it and moves to no option."""
        if await calls.has_focus(self.frame, self.ref):
            await self.frame.page.keyboard.press("Alt+ArrowDown")

    async def click(self, ref: str, position: Position | None = None) -> None:
        handle = await element_handle(self.frame, ref)
        await handle.click(position=position, timeout=self.task.deadline.milliseconds, no_wait_after=True)

    async def rest(self) -> None:
        while not await self.task.watch.poll() and not self.task.deadline.passed:
            pass

    async def look(self) -> Popup:
        return await calls.popup(self.frame, self.ref) or Popup()

    async def look_at_rest(self) -> Popup:
        """Once the page has answered, and what fades in or out has done so."""
        await self.rest()
        if await calls.animations_end(self.frame, None):
            await self.rest()
        return await self.look()

    async def hold(self) -> None:
        """Takes what has come up so far for the whole popup."""
        await calls.end_opening(self.frame, self.ref)

    async def close(self) -> None:
        """Only what this command opened. Escape may undo a choice or close a dialog too, so it is not tried first."""
        opening = self._opening
        if opening is None or opening.is_open:
            return
        await self.rest()
        if not (await self.look()).is_open or not (popup := await self.look_at_rest()).is_open:
            return
        if not popup.is_modal:
            await calls.leave_popup(self.frame, self.ref)
            if (popup := await self.look_at_rest()).margin:
                dialog, inset = popup.margin
                await self.click(dialog, Position(x=inset, y=inset))
                popup = await self.look_at_rest()
            if not popup.is_open:
                return
        await self.frame.page.keyboard.press("Escape")
        if popup.is_modal and (await self.look_at_rest()).is_open:
            await calls.leave_popup(self.frame, self.ref)
        await calls.animations_end(self.frame, None)
