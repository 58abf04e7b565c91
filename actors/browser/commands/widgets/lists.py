"""Chooses an option in a control's own popup: as it shows, by filtering the list, or by scrolling through it."""

from msgspec.structs import replace

from cuelog.actors.browser.commands.operator import Operator
from cuelog.actors.browser.commands.widgets import options
from cuelog.actors.browser.commands.widgets.popups import Opener
from cuelog.actors.browser.locate.finder import Control, Found, Spot
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.bridge import Blocked, element_handle
from cuelog.actors.browser.page.replies import Candidate, OptionState, Popup
from cuelog.judgement.text import names_choice, names_match
from cuelog.schemas.facts.observations import Element, Obstacle, Picked
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.steps.traits import Aim


class NothingOpened(Blocked):
    """A click on the control brought nothing up."""


class Chooser:
    def __init__(self, operator: Operator, target: Target, control: Control, option: str) -> None:
        self._finder, self._task = operator.finder, operator.task
        self._target, self._control, self._option = target, control, option
        self._wanted = Target(option, quoted=True)
        self._lines: set[str] = set()
        """All that the list has shown."""
        self.opener = Opener(operator.task, control.spot)

    async def is_chosen(self) -> bool:
        """In many lists, a click on what is chosen takes it back."""
        element, opener = self._control.inspection.element, self.opener
        is_shown = any(names_match(each, self._option) for each in element.choices or element.content.splitlines())
        return is_shown and not element.is_belied and bool(await calls.shows_choice(opener.frame, opener.ref))

    async def choose(self) -> None:
        await self.opener.open()
        await self.choose_in_open_list()

    async def choose_in_open_list(self) -> None:
        opener = self.opener
        spot = await self._find()
        await opener.hold()
        picked = await self._pick(spot)
        # Where there is a button to confirm, it is for the next steps to choose more, and to press it.
        if not (await opener.look()).confirm:
            await opener.close()
            picked = await self._with_what_shows(picked)
        self._task.pick = picked

    async def _look_in(self, popup: Popup) -> Found:
        self._lines.update(popup.lines)
        if popup.ref is None:
            return Found()
        return await self._finder.find(self._wanted, Aim.OPTION, self._scope(popup.ref))

    def _scope(self, ref: str) -> Spot:
        return Spot(self.opener.frame, Candidate(ref, Role.LIST))

    async def _find(self) -> Spot:
        watch, deadline, opener = self._task.watch, self._task.deadline, self.opener
        filters, from_top = _filters_for(self._option), True
        has_typed = has_tried_key = False
        while True:
            at_rest = await watch.poll()
            popup = await opener.look()
            found, quiet = await self._look_in(popup), watch.calm_for(deadline.quiet)
            if len(found.spots) == 1 and at_rest and (quiet or not found.doubtful):
                return found.spots[0]
            if deadline.passed:
                raise await self._explain(found)
            if found.spots or not at_rest:
                continue
            if popup.search and not has_typed:
                await self._filter(popup.search, filters.pop(0))
                has_typed = True
            elif popup.ref and (await calls.scroll_popup(opener.frame, (opener.ref, from_top)) or from_top):
                from_top = False
            elif popup.search and filters and quiet:
                await self._filter(popup.search, filters.pop(0))
                from_top = True
            elif quiet and not (popup.ref or popup.search) and self._control.inspection.has_double:
                raise NothingOpened(Obstacle.NO_OPTION, f"Nothing came up on a click on {self._target}.")
            elif quiet and not (popup.ref or popup.search or has_tried_key):
                await opener.try_key()
                has_tried_key = True

    async def _filter(self, ref: str, text: str) -> None:
        """Over what it holds, and with no key: Backspace may remove a chip, and Control+A choose every option."""
        frame = self.opener.frame
        await (await element_handle(frame, ref)).select_text(force=True, timeout=self._task.deadline.milliseconds)
        if await calls.has_focus(frame, ref):
            await frame.page.keyboard.insert_text(text)
            await calls.key_up(frame, ref)

    async def _explain(self, found: Found) -> Blocked:
        if found.spots:
            return await self._finder.explain(self._wanted, found)
        return options.missing(self._target, self._option, options.nearest(self._option, self._lines))

    async def _state_of(self, option: Spot) -> OptionState | None:
        return await calls.option_state(option.frame, (self.opener.ref, option.candidate.ref))

    async def _pick(self, option: Spot) -> Picked:
        state, timeout = await self._state_of(option), self._task.deadline.milliseconds
        if state and not state.enabled:
            raise Blocked(Obstacle.DISABLED, f"The option {quote(self._option)} is disabled.")
        if state and self._was_chosen(state):
            return Picked(became_marked=True)
        handle = await option.handle(as_seen=True)
        # A mark that comes with the pointer is only a highlight.
        await handle.hover(timeout=timeout)
        await self._task.watch.poll()
        before = await self._state_of(option)
        await handle.click(timeout=timeout, no_wait_after=True)
        await self.opener.rest()
        after = await self._state_of(option)
        became_marked = bool(before and after and after.is_marked and not before.is_marked)
        return Picked(became_marked, is_command=bool(state and state.is_command))

    def _was_chosen(self, state: OptionState) -> bool:
        inspection = self._control.inspection
        if inspection.native and inspection.options:
            return False
        is_typed = inspection.element.value is not None and not inspection.readonly
        is_among_several = not is_typed and names_choice(inspection.element.content, self._option)
        return state.is_chosen or (state.is_marked and is_among_several)

    async def _with_what_shows(self, picked: Picked) -> Picked:
        if (seen := await self._control.spot.inspect()) is None:
            return picked
        now = seen.element
        if names_choice(now.content, self._option):
            return picked
        if any(names_match(now.content, line) for line in self._lines):
            return replace(picked, has_rival=True)
        if self._keeps_its_caption(now):
            return replace(picked, is_command=True)
        if self._shows_it_otherwise(now) and not (picked.became_marked or picked.is_command):
            return replace(picked, became_marked=await self._is_marked_when_opened())
        return picked

    def _keeps_its_caption(self, now: Element) -> bool:
        """A button that is called by its own words opens a menu, whether or not it says so."""
        is_button = now.role in (Role.BUTTON, Role.LINK, Role.TEXT) and not self._control.inspection.native
        return is_button and names_match(now.content, self._target.name or "") and bool(now.content)

    def _shows_it_otherwise(self, now: Element) -> bool:
        """It may have changed to a code or a count, as "NO" for Norway."""
        return bool(now.content) and now.content != self._control.inspection.element.content and not now.is_draft

    async def _is_marked_when_opened(self) -> bool:
        await self.opener.open()
        found = await self._look_in(await self.opener.look_at_rest())
        state = await self._state_of(found.spots[0]) if len(found.spots) == 1 else None
        await self.opener.hold()
        await self.opener.close()
        return bool(state and state.is_marked)


def _filters_for(option: str) -> list[str]:
    """A list may search only a part of what its options show, as "Oslo" of "Oslo (OSL)"."""
    return list(dict.fromkeys([option, *option.replace(",", " ").split()[:1]]))
