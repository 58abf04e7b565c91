"""Adapters for the controls whose options can be seen without touching anything, so that they can be waited for."""

from functools import partial

import anyio

from cuelog.actors.browser.commands.widgets import options
from cuelog.actors.browser.commands.widgets.adapter import Adapter
from cuelog.actors.browser.commands.widgets.lists import Chooser, NothingOpened
from cuelog.actors.browser.locate.finder import Spot
from cuelog.actors.browser.page.bridge import Blocked
from cuelog.actors.browser.page.replies import Inspection
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Element, Obstacle
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.steps.traits import Aim

_MOST_OPTIONS_LISTED = 10


class _OpenList(Adapter):
    async def set(self, value: str) -> Element | None:
        return await self.choose(value)

    async def pause(self) -> Inspection:
        """Gives the page a moment to bring the option. Returns the control as it then stands."""
        await self.task.watch.poll()
        await anyio.sleep(limits.POLL_SECONDS)
        if (fresh := await self.spot.inspect()) is None:
            raise Blocked(Obstacle.REPLACED, f"The page replaced {self.target}.")
        return fresh


class NativeList(_OpenList):
    async def choose(self, option: str) -> Element | None:
        if self.inspection.has_double:
            return await self._choose_by_double(option)
        inspection, is_quiet = self.inspection, False
        while (index := options.native_index(inspection, option, is_quiet=is_quiet)) is None:
            if inspection.hidden:
                # A widget stands in its place, and may fetch its options.
                return await super().choose(option)
            if self.task.deadline.passed:
                offered = tuple(quote(label) for label, enabled in inspection.options if enabled)
                raise options.missing(self.target, option, offered[:_MOST_OPTIONS_LISTED])
            inspection = await self.pause()
            is_quiet = self.task.watch.calm_for(self.task.deadline.quiet)
        return await self.make_choice(partial(options.pick_native, self.target, self.spot, inspection, index))

    async def _choose_by_double(self, option: str) -> Element | None:
        """As a person would, so that the library has its say. Only one that opens nothing is passed by."""
        chooser = Chooser(self.operator, self.target, self.control, option)

        async def choose() -> None:
            try:
                await chooser.choose()
            except NothingOpened:
                if (index := options.native_index(self.inspection, option)) is None:
                    raise
                await options.pick_native(self.target, self.spot, self.inspection, index)
            self.task.pick = None  # The select itself says what is chosen.

        return self.inspection.element if await chooser.is_chosen() else await self.make_choice(choose)


class OptionGroup(_OpenList):
    async def choose(self, option: str) -> Element | None:
        shown = await self._wait_for(Target(option, quoted=True))
        await self.make_choice(partial(options.pick, self.task, self.target, shown, option))
        seen = await shown.inspect()
        if seen is None or (seen.element.checked is None and seen.element.selected is None):
            return None  # It has no state to read back.
        return Element(Role.OPTION, choices=(option,) if options.is_chosen(seen.element) else ())

    async def _wait_for(self, wanted: Target) -> Spot:
        finder, deadline = self.operator.finder, self.task.deadline
        while True:
            found = await finder.find(wanted, Aim.OPTION, self.spot)
            in_reach = [each for each in found.spots if not each.candidate.behind]
            if len(in_reach) == 1 and (not found.doubtful or self.task.watch.calm_for(deadline.quiet)):
                return in_reach[0]
            if deadline.passed:
                raise await finder.explain(wanted, found)
            await self.pause()
