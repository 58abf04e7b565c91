"""Finds a target: resolves its scopes, has every frame gather candidates, and ranks them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from msgspec.structs import replace
from playwright.async_api import ElementHandle, Error, Frame

from cuelog.actors.browser.locate.ranking import rank
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.bridge import Blocked, element_handle
from cuelog.actors.browser.page.queries import GatherQuery, TraceQuery
from cuelog.actors.browser.page.replies import Candidate, Inspection
from cuelog.actors.browser.session.session import Session
from cuelog.judgement.absence import SEAM, mentions
from cuelog.judgement.advice import resembling
from cuelog.judgement.text import tidy
from cuelog.schemas import limits
from cuelog.schemas.base import texts_in
from cuelog.schemas.facts.failures import is_error_page
from cuelog.schemas.facts.fingerprints import Way
from cuelog.schemas.facts.observations import Obstacle
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps.targets import HOLDERS, Relation, Role, Scope, Target
from cuelog.schemas.steps.traits import Aim

_MOST_SCOPES = 12
_VAGUE = (Role.MENU, Role.LIST, Role.TABLE, Role.FORM, Role.HEADER, Role.FOOTER, Role.SIDEBAR)
_REGIONS = (*_VAGUE, Role.PAGE, Role.DIALOG)
_ACTING = (Aim.CLICK, Aim.TYPE, Aim.CHOOSE, Aim.TOGGLE, Aim.SET, Aim.UPLOAD)
_FILLED = {Aim.TYPE: Role.FIELD, Aim.SET: Role.FIELD, Aim.CHOOSE: Role.DROPDOWN, Aim.TOGGLE: Role.CHECKBOX}
"""What is meant in a table's cell, when a step gives the cell a value."""
Admits = Callable[[Candidate], bool] | None


class Spot(NamedTuple):
    """A candidate, and the frame that it is in."""

    frame: Frame
    candidate: Candidate

    async def inspect(self, known: Inspection | None = None) -> Inspection | None:
        """The page is asked, unless it has just said."""
        found = known or await calls.inspect(self.frame, self.candidate.ref)
        if found and self.candidate.text is not None:
            return replace(found, element=replace(found.element, text=self.candidate.text, has_wordless_content=False))
        return found

    async def handle(self, *, as_seen: bool = False) -> ElementHandle:
        return await element_handle(self.frame, self.candidate.ref, as_seen=as_seen)


class Found(NamedTuple):
    spots: tuple[Spot, ...] = ()
    doubtful: bool = False
    scope: Spot | None = None
    missing_scope: Target | None = None
    ambiguous_scope: tuple[Spot, ...] = ()
    blind: bool = False
    """The page could not be asked, so finding nothing means nothing."""
    way: Way | None = None
    reading: Target | None = None
    loose_scope: bool = False
    """The scope matched only in part."""
    others: tuple[Spot, ...] = ()
    silent_frame: str | None = None
    """The address of a frame that shows, and that did not answer."""


class Control(NamedTuple):
    spot: Spot
    inspection: Inspection


class Gather(Protocol):
    async def __call__(self, frame: Frame, query: GatherQuery, /) -> list[Candidate] | None: ...

    async def in_each(self, frames: list[Frame], query: GatherQuery, /) -> list[list[Candidate] | None]: ...


class Finder:
    def __init__(self, session: Session, carried: Sequence[str] = (), gather: Gather = calls.gather) -> None:
        """`carried` are the secrets in what the command has read off a page."""
        self._session = session
        self._carried = carried
        self._ask = gather

    async def find(self, target: Target, aim: Aim, inside: Spot | None = None, admits: Admits = None) -> Found:
        """One look. Of several readings, the one that takes the most words as the name is tried first."""
        readings = sorted((target, *target.otherwise), key=lambda reading: -len(reading.name or ""))
        if aim is Aim.CONTENT:
            # What "the page" or "the table" shows is not what a link of that name does.
            readings.sort(key=lambda reading: not (reading.name is None and reading.role in _REGIONS))
        if aim in (Aim.SEE, Aim.MISS, Aim.SCOPE) and any(reading.name is None for reading in readings):
            readings = [reading for reading in readings if reading.name is None]  # "the dialog", not the word
        if target.role in (Role.COLUMN, Role.CELL) and target.scope and aim in _FILLED:
            readings.append(Target(role=_FILLED[aim], scope=Scope(Relation.IN, replace(target, otherwise=()))))
        named = next((each for each in (target, *target.otherwise) if each.role is None and each.name), None)
        if aim is Aim.CONTENT and named and (row := _row_of(named)):
            readings.append(replace(named, role=Role.COLUMN, scope=Scope(Relation.IN, row), otherwise=()))
        results = []
        for reading in readings:
            found = (await self._find_reading(reading, aim, inside, admits))._replace(reading=reading)
            if found.spots and not found.doubtful:
                return found
            results.append((reading, found))
        hopeful = (found for reading, found in results if found.spots and (reading is target or not reading.ordinal))
        unscoped = (found for _, found in results if found.missing_scope or found.blind)
        return next(hopeful, None) or next(unscoped, None) or results[-1][1]

    async def _find_reading(self, target: Target, aim: Aim, inside: Spot | None, admits: Admits) -> Found:
        scope, doubtful = inside, False
        query = GatherQuery(aim, target.name, target.role, target.containing, target.css, target.test_id, target.quoted)
        beside = target.scope is not None and target.scope.relation is not Relation.IN
        if target.scope:
            around = await self.find(target.scope.target, Aim.ANCHOR if beside else Aim.SCOPE, inside)
            is_particular = target.name is not None or (beside and target.role in (Role.BUTTON, Role.ICON))
            if len(around.spots) > 1 and is_particular and (beside or _is_vague(target.scope.target)):
                return await self._in_any(target, aim, around, query, admits)
            if target.name and not beside and aim in _ACTING and _are_of_different_lists(around.spots):
                around = await self._narrowed_to_holder(target, aim, around, query, admits)
            if len(around.spots) != 1:
                missing = around.missing_scope or target.scope.target
                return Found(
                    missing_scope=missing, ambiguous_scope=around.ambiguous_scope or around.spots, blind=around.blind
                )
            scope, doubtful = around.spots[0], around.doubtful
        found = await self._gather(target, aim, scope, query, admits)
        if not found.spots and target.name and target.scope and (kin := _also_meant_by(target.scope, aim)):
            others = await self.find(kin, Aim.SEE, inside)
            has_more = any(scope is None or each.candidate.ref != scope.candidate.ref for each in others.spots)
            if has_more and (beyond := await self._in_any(target, aim, others, query, admits)).spots:
                return beyond
        return found._replace(doubtful=found.doubtful or doubtful, loose_scope=doubtful)

    async def _narrowed_to_holder(
        self, target: Target, aim: Aim, rows: Found, query: GatherQuery, admits: Admits
    ) -> Found:
        """A name may have a row in each of two tables or lists. An action means the one that has its control."""
        results = [await self._gather(target, aim, row, query, admits) for row in rows.spots]
        holders = tuple(row for row, found in zip(rows.spots, results, strict=True) if found.spots or found.blind)
        return rows._replace(spots=holders) if len(holders) == 1 else rows

    async def _in_any(self, target: Target, aim: Aim, anchors: Found, query: GatherQuery, admits: Admits) -> Found:
        """Of several places that one text stands in, or several menus, the one meant is the one with the target."""
        assert target.scope
        if len(anchors.spots) > _MOST_SCOPES:
            return Found(missing_scope=target.scope.target, ambiguous_scope=anchors.spots)
        results = [await self._gather(target, aim, anchor, query, admits) for anchor in anchors.spots]
        spots = {spot.candidate.ref: spot for found in results for spot in found.spots}
        doubtful = anchors.doubtful or any(found.doubtful for found in results)
        way, blind = next((found.way for found in results if found.spots), None), any(found.blind for found in results)
        return Found(tuple(spots.values()), doubtful, blind=blind, way=way, loose_scope=anchors.doubtful)

    async def _gather(self, target: Target, aim: Aim, scope: Spot | None, query: GatherQuery, admits: Admits) -> Found:
        frames = self._frames_for(target, scope)
        local = query
        if scope and target.scope and target.scope.relation is not Relation.IN:
            frames = [frame for frame in frames if frame is scope.frame]
            beside = target.scope
            local = replace(query, anchor=scope.candidate.ref, anchor_name=beside.target.name, relation=beside.relation)
        elif scope:
            local = replace(query, within=scope.candidate.ref)
        if not frames:
            return Found(blind=True)
        first = await self._ask(frames[0], local)
        rest = [] if target.role is Role.PAGE else frames[1:]
        candidates, silent_frame = list(first or ()), None
        for index, gathered in enumerate(await self._ask.in_each(rest, query), 1):
            is_silent = gathered is None and not is_error_page(frames[index].url)
            if (gathered or is_silent) and (behind := await self._standing_of(frames[index], scope, aim)) is not None:
                candidates += [replace(each, frame=index, behind=each.behind or behind) for each in gathered or ()]
                silent_frame = frames[index].url if is_silent else silent_frame
        ranked = rank(target, aim, filter(admits, candidates))
        spots, others = (
            tuple(Spot(frames[each.frame], each) for each in some) for some in (ranked.best, ranked.others)
        )
        return Found(
            spots, ranked.doubtful, scope, blind=first is None, way=ranked.way, others=others, silent_frame=silent_frame
        )

    def _frames_for(self, target: Target, scope: Spot | None) -> list[Frame]:
        """A name that holds a secret is sent only to frames that may have it."""
        frames = self._session.frames
        if scope:
            frames = [scope.frame, *(frame for frame in frames if scope.frame in _ancestors(frame))]
        secrets, texts = self._session.secrets, texts_in(target)
        held = [
            *self._carried,
            *(name for name, value in secrets.usable.items() if any(value in text for text in texts)),
        ]
        if frames and not secrets.may_go_to(frames[0], held):
            raise Blocked(Obstacle.FORBIDDEN, f"A secret may not be looked for at {frames[0].url}.")
        return [frame for frame in frames if secrets.may_go_to(frame, held)]

    async def _standing_of(self, frame: Frame, scope: Spot | None, aim: Aim | None = None) -> bool | None:
        """Whether a frame is behind a modal dialog; None if it is hidden or outside the scope."""
        behind = False
        while (parent := frame.parent_frame) and not (scope and frame is scope.frame):
            try:
                owner = await frame.frame_element()
            except Error:
                return None
            within = scope.candidate.ref if scope and scope.frame is parent else None
            standing = await calls.frame_standing(parent, within, owner)
            if standing is None or (standing == "covered" and aim is Aim.SEE):
                return None
            behind, frame = behind or standing != "in front", parent
        return behind

    async def frames_in(self, scope: Spot | None, target: Target | None = None) -> list[Frame]:
        """Those that can be seen, and that may be asked about `target`."""
        first, *rest = self._frames_for(target or Target(), scope) or [self._session.page.main_frame]
        return [first, *[frame for frame in rest if await self._standing_of(frame, scope) is not None]]

    async def traces(self, target: Target, words: str, scope: Spot | None) -> tuple[str, ...]:
        """The lines in which a person could see the words, in or beside something of the target's kind."""
        lines: list[str] = []
        for frame in self._frames_for(replace(target, name=words), scope):
            within = scope.candidate.ref if scope and scope.frame is frame else None
            found = await calls.traces(frame, TraceQuery(words, target.role, within)) or ()
            mentioning = [tidy(line.replace(SEAM, "")) for line in found if mentions(line, words)]
            if mentioning and await self._standing_of(frame, scope) is not None:
                lines += mentioning
        return tuple(lines[: limits.LISTED])

    async def placed(self, spot: Spot) -> Spot:
        """Says of a spot that was not gathered whether it is behind a modal dialog."""
        behind = await calls.behind(spot.frame, spot.candidate.ref) or await self._standing_of(spot.frame, None)
        return spot._replace(candidate=replace(spot.candidate, behind=bool(behind)))

    async def explain(self, target: Target, found: Found) -> Blocked:
        wanted = found.missing_scope or target
        if len(rivals := found.ambiguous_scope or found.spots) > 1:
            return Blocked(
                Obstacle.AMBIGUOUS, f"{len(rivals)} things match {wanted} equally well.", await self.describe(rivals)
            )
        return Blocked(Obstacle.NOT_FOUND, f"Could not find {wanted}.", await self.nearest(wanted, found.scope))

    async def describe(self, spots: tuple[Spot, ...]) -> tuple[str, ...]:
        described = []
        for spot in spots[: limits.LISTED]:
            if seen := await spot.inspect():
                name = tidy(seen.element.name or seen.element.text)
                context = f" by {quote(seen.context)}" if seen.context and seen.context not in name else ""
                called = f"the {quote(name)}" if name else "an unnamed"
                described.append(f"{called} {spot.candidate.role}{context}")
        return tuple(described)

    async def nearest(self, target: Target, scope: Spot | None) -> tuple[str, ...]:
        return tuple(f"the {quote(tidy(name))} {role}" for name, role in await self.resembling(target, scope))

    async def resembling(self, target: Target, scope: Spot | None) -> list[tuple[str, Role]]:
        frames, within = ([scope.frame], scope.candidate.ref) if scope else (self._session.frames, None)
        if target.scope and target.scope.relation is not Relation.IN:
            within = None
        answers = await calls.sights.in_each(frames, within)
        return resembling(target, (sight for answer in answers for sight in answer or ()))


def _are_of_different_lists(rows: tuple[Spot, ...]) -> bool:
    lists = {(row.frame, row.candidate.parent) for row in rows}
    return 1 < len(rows) == len(lists) <= _MOST_SCOPES and all(row.candidate.role in HOLDERS for row in rows)


def _is_vague(scope: Target) -> bool:
    return replace(scope, otherwise=()) == Target(role=scope.role) and scope.role in _VAGUE


def _row_of(target: Target) -> Target | None:
    """`the Price of "Lamp"` may be a column of the row with those words."""
    holder = target.scope.target if target.scope and target.scope.relation is Relation.IN else Target()
    return holder if holder.role is Role.ROW else holder.as_row()


def _also_meant_by(scope: Scope, aim: Aim) -> Target | None:
    """A page may have two sidebars. And a thing is not gone from "the list" while a table lists it."""
    if scope.relation is not Relation.IN or not _is_vague(scope.target):
        return None
    if scope.target.role is Role.LIST and aim is Aim.MISS:
        return Target(role=Role.TABLE)
    return scope.target if scope.target.role is Role.SIDEBAR else None


def _ancestors(frame: Frame) -> list[Frame]:
    return [frame.parent_frame, *_ancestors(frame.parent_frame)] if frame.parent_frame else []
