"""Picks an option that shows without any opening: one of a `<select>`, or of a group."""

import difflib
from collections.abc import Iterable

from cuelog.actors.browser.commands import pointer
from cuelog.actors.browser.locate.finder import Spot
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.bridge import Blocked
from cuelog.actors.browser.page.replies import Candidate, Inspection
from cuelog.actors.browser.session.task import Task
from cuelog.judgement.text import heads, names_match, same
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Element, Obstacle
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps.targets import Role, Target


def missing(target: Target, option: str, nearest: tuple[str, ...]) -> Blocked:
    return Blocked(Obstacle.NO_OPTION, f"There is no option {quote(option)} in {target}.", nearest)


def nearest(option: str, offered: Iterable[str]) -> tuple[str, ...]:
    """The options that are most like it."""
    labels = sorted(filter(None, offered))
    return tuple(map(quote, difflib.get_close_matches(option, labels, limits.LISTED, cutoff=0)))


def native_index(dropdown: Inspection, option: str, *, is_quiet: bool = False) -> int | None:
    """One with a remark will do only on a page that `is_quiet`, and that has no such option without."""
    may_be_remarked = is_quiet and not any(names_match(label, option) for label, _ in dropdown.options)
    for matches in (str.__eq__, same, names_match, *([heads] if may_be_remarked else [])):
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
    elif not (seen and is_chosen(seen.element)):
        # A native control's painted double may lie over it.
        is_native = seen is not None and seen.native in ("checkbox", "radio")
        is_clear = is_native and not await calls.cover(spot.frame, spot.candidate.ref)
        force = is_clear and await pointer.shows_through_page(spot, task.deadline)
        await (await spot.handle(as_seen=True)).click(
            force=force, timeout=task.deadline.milliseconds, no_wait_after=True
        )


def is_chosen(option: Element) -> bool:
    return any(getattr(option, state) and not option.doubt_about(state) for state in ("checked", "selected"))
