"""Finds and picks the options of a list, native or not."""

from msgspec.structs import replace

from cuelog.actors.browser.commands.operator import Operator
from cuelog.actors.browser.locate.finder import Finder, Spot
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.bridge import Blocked, element_handle
from cuelog.actors.browser.page.replies import Candidate, Inspection
from cuelog.actors.browser.session.task import Task
from cuelog.judgement.text import names_match, same
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Obstacle
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.steps.traits import Aim


def missing(target: Target, option: str, nearest: tuple[str, ...]) -> Blocked:
    return Blocked(Obstacle.NO_OPTION, f"There is no option {quote(option)} in {target}.", nearest)


def native_index(dropdown: Inspection, option: str) -> int | None:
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


async def pick_native(target: Target, spot: Spot, inspection: Inspection, index: int) -> None:
    labels = [label for label, _ in inspection.options]
    indexes = [index]
    if inspection.native == "select-multiple":
        indexes = sorted({index, *(at for at, label in enumerate(labels) if label in inspection.element.choices)})
    if await calls.choose(spot.frame, (spot.candidate.ref, indexes, labels)) is False:
        raise Blocked(Obstacle.REPLACED, f"The page replaced {target}, or its options.")


async def pick(task: Task, target: Target, spot: Spot, option: str) -> None:
    seen = await spot.inspect()
    if seen and not seen.element.enabled:
        raise Blocked(Obstacle.DISABLED, f"The option {quote(option)} is disabled.")
    if seen and seen.native == "option":
        owner = Spot(spot.frame, Candidate(await calls.owner(spot.frame, spot.candidate.ref) or "", Role.DROPDOWN))
        if (dropdown := await owner.inspect()) and (index := native_index(dropdown, option)) is not None:
            await pick_native(target, owner, dropdown, index)
    elif not (seen and seen.element.checked):
        await (await spot.handle(as_seen=True)).click(timeout=task.deadline.milliseconds, no_wait_after=True)


async def is_marked(option: Spot) -> bool:
    seen = await option.inspect()
    return bool(seen and (seen.element.checked or seen.element.selected))


async def open_and_find(operator: Operator, target: Target, control: Spot, option: str) -> Spot:
    watch, deadline, wanted = operator.task.watch, operator.task.deadline, Target(option, quoted=True)
    focused_before = await calls.focused(control.frame, None)
    finder, has_typed = await _open(operator, control, wanted), False
    while True:
        at_rest = await watch.poll()
        found = await finder.find(wanted, Aim.OPTION)
        quiet = watch.calm_for(deadline.quiet)
        if len(found.spots) == 1 and at_rest and (quiet or not found.doubtful):
            return found.spots[0]
        if deadline.passed and found.spots:
            raise await operator.finder.explain(wanted, found)
        if deadline.passed:
            raise missing(target, option, await operator.finder.nearest(replace(wanted, role=Role.OPTION), None))
        if found.spots:
            continue
        if at_rest and not has_typed and await _type_ahead(control, option, focused_before):
            has_typed = True
        elif quiet:
            await calls.scroll_options(control.frame, None)


async def _open(operator: Operator, control: Spot, wanted: Target) -> Finder:
    """Returns a finder of only what the opening or the typing brings up: the same words may stand elsewhere."""
    opener = await control.handle(as_seen=True)
    if "true" in [await each.get_attribute("aria-expanded") for each in (opener, await control.handle())]:
        return operator.finder
    finder = await operator.finder.ignoring_present(wanted, Aim.OPTION)
    await opener.click(timeout=operator.task.deadline.milliseconds, no_wait_after=True, force=control.candidate.typable)
    return finder


async def _type_ahead(control: Spot, option: str, focused_before: str | None) -> bool:
    """Types the option into the control, or the field to which it has given the focus. Returns whether there is one."""
    frame = control.frame
    ref = await calls.focused(frame, None)
    if not ref or (ref == focused_before and not await calls.has_focus(frame, control.candidate.ref)):
        return False
    await (await element_handle(frame, ref)).fill("", force=True)
    await frame.page.keyboard.insert_text(option)
    await calls.key_up(frame, ref)
    return True
