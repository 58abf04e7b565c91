"""Chooses an option: from a native dropdown, a group that shows its options, or a widget that must be opened."""

import anyio
from msgspec.structs import replace

from cuelog.actors.browser.locate.finder import Control, Finder, Spot
from cuelog.actors.browser.page.bridge import Blocked, call, element_handle
from cuelog.actors.browser.page.replies import Candidate, Inspection
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.actors.browser.session.settle import Watch
from cuelog.judgement.text import names_choice, names_match, same
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Element, Obstacle
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.steps.traits import Aim

_GROUPS = (
    Role.PAGE,
    Role.ROW,
    Role.ITEM,
    Role.CARD,
    Role.DIALOG,
    Role.SECTION,
    Role.FORM,
    Role.LIST,
    Role.MENU,
    Role.TABLE,
)


class Chooser:
    def __init__(self, finder: Finder, watch: Watch, target: Target, option: str, deadline: Deadline) -> None:
        self._finder = finder
        self._watch = watch
        self._target = target
        self._option = option
        self._wanted = Target(option, quoted=True)
        self._deadline = deadline
        self._index: int | None = None
        self._shown: Spot | None = None

    async def prepare(self, control: Control) -> None:
        """Wait for the option, where it can be seen without touching anything."""
        spot, inspection = control
        is_group = spot.candidate.region or spot.candidate.role in _GROUPS or inspection.listbox
        while inspection.options or is_group or (inspection.native or "").startswith("select"):
            if is_group:
                found = await self._finder.find(self._wanted, Aim.OPTION, spot)
                options = [each for each in found.spots if not each.candidate.behind]
                if len(options) == 1 and (not found.doubtful or self._watch.calm_for(self._deadline.quiet)):
                    self._shown = options[0]
                    return
                if self._deadline.passed:
                    raise await self._finder.explain(self._wanted, found)
            else:
                self._index = _native_index(inspection, self._option)
                # A hidden dropdown has a widget in its place, which may fetch its options.
                if self._index is not None or inspection.hidden:
                    return
                if self._deadline.passed:
                    offered = tuple(quote(label) for label, enabled in inspection.options if enabled)
                    raise self._no_option(offered[: 2 * limits.LISTED])
            await self._watch.is_settled()
            await anyio.sleep(limits.POLL_SECONDS)
            if (fresh := await spot.inspect()) is None:
                raise Blocked(Obstacle.REPLACED, f"The page replaced {self._target}.")
            inspection = fresh

    def _no_option(self, nearest: tuple[str, ...]) -> Blocked:
        return Blocked(Obstacle.NO_OPTION, f"There is no option {quote(self._option)} in {self._target}.", nearest)

    async def choose(self, control: Control) -> None:
        spot, inspection = control
        if self._index is not None:
            await self._pick_native(spot, inspection, self._index)
        elif self._shown:
            await self._pick(self._shown)
        elif inspection.suggests:
            await (await spot.handle()).fill(self._option, timeout=self._deadline.milliseconds)
        else:
            self._shown = await self._open_and_find(spot)
            await self._pick(self._shown)

    async def _pick_native(self, spot: Spot, inspection: Inspection, index: int) -> None:
        kept = [at for at, (label, _) in enumerate(inspection.options) if label in inspection.element.choices]
        indexes = sorted({*kept, index}) if inspection.native == "select-multiple" else [index]
        labels = [label for label, _ in inspection.options]
        if await call(spot.frame, "choose", [spot.candidate.ref, indexes, labels], bool) is False:
            raise Blocked(Obstacle.REPLACED, f"The page replaced {self._target}, or its options.")

    async def _pick(self, option: Spot) -> None:
        seen = await option.inspect()
        if seen and not seen.element.enabled:
            raise Blocked(Obstacle.DISABLED, f"The option {quote(self._option)} is disabled.")
        if seen and seen.native == "option":
            owner = Spot(
                option.frame,
                Candidate(await call(option.frame, "owner", option.candidate.ref, str) or "", Role.DROPDOWN),
            )
            if (dropdown := await owner.inspect()) and (index := _native_index(dropdown, self._option)) is not None:
                await self._pick_native(owner, dropdown, index)
        elif not (seen and seen.element.checked):
            await (await option.handle(as_seen=True)).click(timeout=self._deadline.milliseconds, no_wait_after=True)

    async def _open_and_find(self, control: Spot) -> Spot:
        """Only what the opening or the typing brings up can be the option: the same words may stand elsewhere."""
        finder, opener = self._finder, await control.handle(as_seen=True)
        if "true" not in [await each.get_attribute("aria-expanded") for each in (opener, await control.handle())]:
            finder = await finder.ignoring_present(self._wanted, Aim.OPTION)
            await opener.click(timeout=self._deadline.milliseconds, no_wait_after=True, force=control.candidate.typable)
        typed = False
        while True:
            settled = await self._watch.is_settled()
            found = await finder.find(self._wanted, Aim.OPTION)
            quiet = self._watch.calm_for(self._deadline.quiet)
            if len(found.spots) == 1 and settled and (quiet or not found.doubtful):
                return found.spots[0]
            if self._deadline.passed:
                if found.spots:
                    raise await self._finder.explain(self._wanted, found)
                raise self._no_option(await self._finder.nearest(replace(self._wanted, role=Role.OPTION), None))
            if settled and not found.spots and not typed and (field := await call(control.frame, "focused", None, str)):
                await (await element_handle(control.frame, field)).fill("", force=True)
                await control.frame.page.keyboard.insert_text(self._option)
                await call(control.frame, "keyUp", field, bool)
                typed = True
            elif quiet and not found.spots:
                await call(control.frame, "scrollOptions", None, bool)

    async def read_back(self, control: Control, element: Element | None) -> Element | None:
        """The choice may show in the option itself, in the control, or in a chip beside it."""
        option = self._shown and await self._shown.inspect()
        if option and (option.element.checked or option.element.selected):
            return Element(Role.OPTION, choices=(self._option,))
        is_group = control.spot.candidate.region or control.spot.candidate.role in _GROUPS or control.inspection.listbox
        if is_group:
            stateless = not option or (option.element.checked is None and option.element.selected is None)
            return None if stateless else Element(Role.OPTION)
        if element and self._shown and not names_choice(element.content, self._option):
            chips = await call(control.spot.frame, "chips", control.spot.candidate.ref, list[str])
            if chosen := tuple(chip for chip in chips or () if names_choice(chip, self._option)):
                return Element(element.role, element.name, choices=chosen)
        return element


def _native_index(dropdown: Inspection, option: str) -> int | None:
    for matches in (str.__eq__, same, names_match):
        indexes = [
            index for index, (label, enabled) in enumerate(dropdown.options) if enabled and matches(label, option)
        ]
        if len(indexes) > 1 and len({dropdown.values[index] for index in indexes}) > 1:
            labels = tuple(quote(dropdown.options[index][0]) for index in indexes[: limits.LISTED])
            raise Blocked(Obstacle.AMBIGUOUS, f"{len(indexes)} options match {quote(option)} equally well.", labels)
        if indexes:
            return indexes[0]
    return None
