"""A check, on a page with a list that draws only some of its rows: what it is about may be among the others."""

from enum import Enum

from cuelog.actors.browser.commands.checks.sighting import Sighter
from cuelog.actors.browser.locate.finder import Finder, Found, Spot
from cuelog.actors.browser.locate.seeker import Seeker
from cuelog.actors.browser.locate.virtual_columns import go_across, grids_at
from cuelog.actors.browser.locate.virtual_lists import Listed, Passage, go_through, lists_in
from cuelog.actors.browser.session.task import Task
from cuelog.judgement.checks import accepts_several, from_absence, holds
from cuelog.schemas.steps import conditions as c
from cuelog.schemas.steps.commands import Expect, Read
from cuelog.schemas.steps.targets import Role

_ROW_ROLES = (Role.ROW, Role.ITEM, Role.CARD, Role.CELL)
_ROLES_IN_ROWS = (None, Role.TEXT, Role.LINK, Role.BUTTON, Role.CHECKBOX, Role.MENU_ITEM, Role.IMAGE)
_MOST_SCREENS = 20
"""Of a list that is gone through for words that could as well have been a message's."""


class Doubt(Enum):
    """Why an absence from the rows that are drawn proves nothing."""

    CONTRADICTED = "it is in a part of the list that was not drawn"
    UNFINISHED = (
        "a list draws only some of its rows or columns, and there was no time to go through all. Filter it first"
    )
    UNCOUNTED = "a list draws only some of its rows, so they cannot be counted"


class UndrawnRows:
    def __init__(self, task: Task, sighter: Sighter, check: Expect | Read) -> None:
        """`check` is redacted, as the sighter's sightings are."""
        self._task, self._sighter, self._check = task, sighter, check
        self._finder = Finder(task.session, task.sanitizer.carried)
        self._has_sought = False

    async def seek(self, seeker: Seeker, found: Found) -> bool:
        """For a check that does not hold. Scrolls, once, to what it lacks, and returns whether it tried to."""
        check, started = self._check, self._task.started
        # Rows that scrolling draws would pass for the answer to an action that showed nothing.
        if self._has_sought or started.optional or (started.debt and started.debt.silence) or not check.target:
            return False
        is_missing = not (found.spots or found.ambiguous_scope) and not (accepts_several(check) and from_absence(check))
        lacks_words = self._is_about_words(found) and not from_absence(check)
        if not (is_missing or lacks_words):
            return False
        self._has_sought = True

        async def look() -> tuple[Found, bool]:
            there, sighting = await self._sighter.sight()
            return there, holds(check, sighting).holds or (is_missing and bool(there.spots) and not there.doubtful)

        return await seeker.seek(found.spots[0] if lacks_words else found.scope, look)

    async def doubt(self, found: Found) -> Doubt | None:
        """For a check that holds. If that rests on an absence, it must hold with each row and column drawn."""
        task, check, target = self._task, self._check, self._check.target
        if not (target and from_absence(check)):
            return None
        if self._is_about_words(found):
            scope: Spot | None = found.spots[0]
            is_of_list = target.role is not Role.PAGE
        elif accepts_several(check) and (target.role in _ROW_ROLES or target.role in _ROLES_IN_ROWS):
            scope, is_of_list = found.scope, target.role in _ROW_ROLES or found.scope is not None
        else:
            return None
        lists = [each for each in await lists_in(self._finder, scope) if is_of_list or _is_short(each)]
        if lists and target.ordinal and not found.spots:
            return Doubt.UNCOUNTED
        grids = await grids_at(self._finder, scope)

        async def here() -> Passage:
            return Passage.NOWHERE if holds(check, (await self._sighter.sight())[1]).holds else Passage.FOUND

        async def down() -> Passage:
            return await go_through(task, lists, here)

        if grids and lists and is_of_list:
            passage = await go_across(task, grids, down)
        elif (passage := await go_across(task, grids, here)) is Passage.NOWHERE:
            passage = await down()
        return {Passage.FOUND: Doubt.CONTRADICTED, Passage.UNFINISHED: Doubt.UNFINISHED}.get(passage)

    def _is_about_words(self, found: Found) -> bool:
        return isinstance(self._check, Expect) and isinstance(self._check.condition, c.Shows) and len(found.spots) == 1


def _is_short(listed: Listed) -> bool:
    return listed.rows.height <= _MOST_SCREENS * listed.rows.view
