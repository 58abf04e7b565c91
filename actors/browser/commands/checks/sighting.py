"""One look at the page for a check: the facts that its condition needs, and no verdict."""

import anyio
from msgspec.structs import replace

from cuelog.actors.browser.commands.checks.details import sight_column, with_details
from cuelog.actors.browser.commands.checks.holders import doubt_about_holder
from cuelog.actors.browser.commands.own.page_requests import sight_requests
from cuelog.actors.browser.locate.blind_spots import blind_spot
from cuelog.actors.browser.locate.finder import Finder, Found, Spot
from cuelog.actors.browser.locate.resolver import Resolver
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.replies import Notice
from cuelog.actors.browser.session.downloads.text import read_download
from cuelog.actors.browser.session.task import Task
from cuelog.judgement.absence import mentions
from cuelog.judgement.checks import accepts_several, from_absence, holds, needs_whole_page
from cuelog.judgement.text import partly_shows, same, shows
from cuelog.schemas import limits
from cuelog.schemas.facts.failures import is_error_page
from cuelog.schemas.facts.observations import Download, Element, Sighting
from cuelog.schemas.steps import conditions as c
from cuelog.schemas.steps.commands import Expect, Read
from cuelog.schemas.steps.targets import Relation, Role, Target

_MESSAGE_ROLES = (None, Role.TEXT, Role.ALERT, Role.STATUS)


class Sighter:
    def __init__(self, task: Task, resolver: Resolver | None, check: Expect | Read) -> None:
        self._session, self._sanitizer, self._started = task.session, task.sanitizer, task.started
        self._finder = Finder(task.session, task.sanitizer.carried)
        self._resolver = resolver
        self._check = check
        self._condition = check.condition if isinstance(check, Expect) else None
        self._downloads: dict[int, Download] = {}
        self.camera = None
        if isinstance(self._condition, c.LooksLike):
            from cuelog.actors.browser.commands.checks.pictures import Camera  # Pillow is slow to import.

            self.camera = Camera(task, self._condition)

    async def sight(self) -> tuple[Found, Sighting]:
        """The sighting is redacted."""
        check = self._check
        found, sighting = await (self._sight_target() if check.target else self._sight_page())
        if check.target and not from_absence(check) and not holds(check, sighting).holds:
            sighting = self._from_notice(sighting)
        # Asking why nothing is there is of use only once nothing is.
        if needs_whole_page(check) and (found.blind or holds(check, sighting).holds):
            unseen = await blind_spot(self._session, found, _words_of(check.target))
            traces = () if unseen else await self._traces(found)
            sighting = replace(sighting, loaded=unseen is None, unseen=unseen, traces=traces)
        return found, self._sanitizer.redact(sighting)

    async def _sight_page(self) -> tuple[Found, Sighting]:
        session = self._session
        if self.camera:
            return Found(), await self.camera.sight(None)
        match self._condition:
            case c.Downloaded(containing=wanted):
                return Found(), Sighting(downloads=await self._read_downloads(wanted))
            case c.Status():
                document = session.network.documents.get(session.page)
                return Found(), Sighting(status=document.status if document else None)
            case c.Requested() as wanted:
                return Found(), sight_requests(session, wanted)
            case c.InClipboard():
                return Found(), Sighting(1, (Element(Role.TEXT, text=session.standing.clipboard),))
            case c.Sorted(column):
                return Found(), await sight_column(self._finder, column)
            case c.ConsoleErrors():
                return Found(), Sighting(console_errors=tuple(session.console.unchecked))
            case c.Url():
                return Found(), Sighting(url=session.page.url)
            case _:
                title = await calls.title(session.page.main_frame, None)
                return Found(blind=title is None), Sighting(title=title or "")

    async def _read_downloads(self, wanted: str | None) -> tuple[Download, ...]:
        """Each is read once, however often the check looks, and aside from the loop that other runs share."""
        for at, kept in enumerate(self._session.downloads.kept):
            if at not in self._started.spent and at not in self._downloads:
                self._downloads[at] = await anyio.to_thread.run_sync(read_download, *kept, wanted)
        return tuple(self._downloads.values())

    async def _sight_target(self) -> tuple[Found, Sighting]:
        assert self._resolver
        found = await self._resolver.look()
        if found.missing_scope:
            return found, Sighting(len(found.ambiguous_scope), missing_scope=str(found.missing_scope))
        if from_absence(self._check) and (doubt := doubt_about_holder(self._check, found)):
            return Found(), Sighting(loaded=False, unseen=doubt)
        if accepts_several(self._check):
            return found, await self._several(found)
        if len(found.spots) != 1:
            return found, Sighting(len(found.spots))
        spot = found.spots[0]
        if self.camera:
            return found, await self.camera.sight(spot)
        if (inspection := await spot.inspect(spot.candidate.inspection)) is None:
            return Found(blind=True), Sighting()
        expected = self._condition.value if isinstance(self._condition, c.HasValue) else None
        element = self._sanitizer.concealed(spot.candidate.ref, inspection, expected)
        if expected and element.choices and any(same(label, expected) for label, _ in inspection.options):
            element = replace(element, value=None)  # It names an option, and not the hidden value of another.
        has_chips = element.choices and not inspection.native
        sighting = Sighting(1, (element if has_chips else replace(element, painted=inspection.painted),))
        return found, await with_details(sighting, self._check, spot) if isinstance(self._check, Expect) else sighting

    async def _several(self, found: Found) -> Sighting:
        brief = [] if found.spots else self._past_notices
        checked = self._session.leftovers.checked_notices
        real = [spot for spot in found.spots if not spot.candidate.placeholder]
        if not from_absence(self._check):
            real = [spot for spot in real if not await self._is_failed_frame(spot)]
        elements = []
        if self._condition in (c.Visible(as_open=True), c.Gone(as_closed=True)) and len(real) <= limits.LISTED:
            inspections = [await spot.inspect() for spot in real]
            states = (each.element if each else Element(Role.TEXT) for each in inspections)
            elements = [Element(each.role, expanded=each.expanded, basis=each.basis) for each in states]
        return Sighting(
            len(real),
            tuple(elements),
            brief=tuple(notice.text for notice in brief[: limits.LISTED]),
            brief_checked=bool(brief) and all(notice.is_progress or notice.text in checked for notice in brief),
            placeholders=any(spot.candidate.placeholder for spot in found.spots),
            undrawn=any(spot.candidate.undrawn for spot in found.spots),
        )

    async def _is_failed_frame(self, spot: Spot) -> bool:
        """It shows an error page, the browser's or the server's, and none of what it is named for."""
        if spot.candidate.role is not Role.FRAME or (inner := await (await spot.handle()).content_frame()) is None:
            return False
        return is_error_page(inner.url) or any(each.url == inner.url for each in self._session.network.failed_reads)

    async def _traces(self, found: Found) -> tuple[str, ...]:
        """Failing to find a target is no proof that it is gone, so its words are looked for as generously as can be."""
        if (target := self._check.target) is None:
            return ()
        if isinstance(self._condition, c.Shows) and not self._condition.exactly and len(found.spots) == 1:
            spot = found.spots[0]
            if spot.candidate.text is not None:  # It is only a part of its element.
                return ()
            lines = [await self._finder.traces(Target(), words, spot) for words in self._condition.any_of]
            return tuple(line for each in lines for line in each)
        if found.spots or not accepts_several(self._check):
            return ()
        reading = found.reading or target
        is_beside = reading.scope is not None and (reading.scope.relation is not Relation.IN or not found.scope)
        words = reading.containing or reading.name
        if not words or reading.ordinal or is_beside:
            return ()
        return await self._finder.traces(reading, words, found.scope)

    @property
    def notices(self) -> list[Notice]:
        """The messages since the last action that the target could mean."""
        target = self._check.target
        if target is None or target.role not in _MESSAGE_ROLES:
            return []
        if target.scope or target.ordinal or target.css or target.test_id:
            return []
        wanted, is_absence = target.name or target.containing, from_absence(self._check)
        # A message that was taken back proves nothing, and still did show.
        shown = (each for each in self._session.leftovers.notices if is_absence or not each.replaced)
        if wanted and is_absence:
            return [each for each in shown if mentions(each.text, wanted)]
        if wanted:
            return [
                each for each in shown if shows(each.text, wanted) and partly_shows(each.painted or each.text, wanted)
            ]
        counts_alarms = is_absence and target.role is Role.ALERT and isinstance(self._condition, c.Visible | c.Counts)
        return [each for each in shown if each.role in (target.role, Role.ALERT) or (counts_alarms and each.is_alarm)]

    @property
    def _past_notices(self) -> list[Notice]:
        return [each for each in self.notices if not each.is_still_in_frame]

    def _from_notice(self, sighting: Sighting) -> Sighting:
        """A toast that has gone can still be read."""
        is_about_words = self._condition is None or isinstance(self._condition, c.Shows | c.Matches)
        is_vacant = not (sighting.missing_scope or sighting.count > 1 or any(x.content for x in sighting.elements))
        if is_about_words and is_vacant and (notices := self._past_notices):
            return Sighting(1, (Element(notices[-1].role, text=notices[-1].text, painted=notices[-1].painted),))
        return sighting


def _words_of(target: Target | None) -> str | None:
    """By which to tell that it did show. Any will do for a dialog."""
    if target is None:
        return None
    return target.containing or target.name or ("" if target.role is Role.DIALOG else None)
