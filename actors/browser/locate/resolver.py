"""The search for one command's target: by its recipe if it has one, waiting for it, and clearing the way to it."""

import time
from collections.abc import Callable
from functools import partial

import anyio
from msgspec.structs import replace

from cuelog.actors.browser.locate.finder import Control, Finder, Found, Spot
from cuelog.actors.browser.locate.obstacles import Clearer
from cuelog.actors.browser.locate.survey import Surveyor
from cuelog.actors.browser.page.bridge import Blocked, call
from cuelog.actors.browser.page.replies import Candidate
from cuelog.actors.browser.session.deadline import Deadline
from cuelog.actors.browser.session.sanitizer import Sanitizer
from cuelog.actors.browser.session.session import Session
from cuelog.actors.browser.session.settle import Watch
from cuelog.judgement import likeness
from cuelog.judgement.heals import is_healable, propose
from cuelog.schemas import limits
from cuelog.schemas.events import StepStarted
from cuelog.schemas.facts.fingerprints import Fingerprint, Survey, Way
from cuelog.schemas.facts.observations import Obstacle
from cuelog.schemas.quotes import quote
from cuelog.schemas.steps.commands import Command, target_of
from cuelog.schemas.steps.targets import Role
from cuelog.schemas.steps.traits import Aim

_POINTER_AIMS = (Aim.CLICK, Aim.TOGGLE, Aim.POINT)
_MOST_TIED = 8


class Resolver:
    def __init__(
        self,
        session: Session,
        watch: Watch,
        sanitizer: Sanitizer,
        clearer: Clearer,
        started: StepStarted,
        command: Command,
        aim: Aim,
    ) -> None:
        """`command` is the started one with its values filled in. It has a target."""
        target, template = target_of(command), target_of(started.command)
        assert target and template
        self._session, self._watch, self._clearer = session, watch, clearer
        self._started, self._command, self._target, self._template, self._aim = started, command, target, template, aim
        self._finder = Finder(session)
        self._surveyor = Surveyor(session, self._finder, sanitizer, target, aim)
        recipe = started.recipe
        self._recorded = recipe.target if recipe else None
        self._way = recipe.found_by if recipe and recipe.target else None
        self._surveyed_at = 0.0
        self.found = Found()
        self.fingerprint: Fingerprint | None = None
        self.way: Way | None = None
        self.loose_scope = False
        self.survey: Survey | None = None

    async def look(self) -> Found:
        if self._recorded is None:
            found = self._with_hint(await self._by_words())
        elif self._way is Way.FINGERPRINT:
            found = await self._by_fingerprint(self._recorded)
        else:
            found = await self._by_recipe(self._recorded)
        self.found = found
        self._session.target = (found.spots[0].frame, found.spots[0].candidate.ref) if len(found.spots) == 1 else None
        return found

    async def _by_words(self, admits: Callable[[Candidate], bool] | None = None) -> Found:
        found = await self._finder.find(self._target, self._aim, admits=admits)
        if not found.spots and found.scope and (menu := self._clearer.menu):
            # A row's menu often opens at the end of the page.
            in_menu = await self._finder.find(replace(self._target, scope=None, otherwise=()), self._aim, menu, admits)
            return in_menu._replace(scope=found.scope, loose_scope=found.loose_scope)
        return found

    def _with_hint(self, found: Found) -> Found:
        """A part of a name that has worked before need not wait for something better."""
        hint = self._started.hint
        if not (hint and hint.target and hint.found_by is found.way and len(found.spots) == 1):
            return found
        known = hint.target.name and likeness.alike(hint.target.name, found.spots[0].candidate.label)
        return found._replace(doubtful=found.loose_scope) if known else found

    async def _by_recipe(self, recorded: Fingerprint) -> Found:
        found = await self._by_words(partial(self._admits, recorded))
        assert self._started.recipe
        looser = found.loose_scope and not self._started.recipe.loose_scope
        if looser or (self._way is Way.NAME and found.way is not Way.NAME):
            return found._replace(spots=())
        equals = (*found.spots, *found.others)
        if 1 < len(equals) <= _MOST_TIED or (len(equals) == 1 and recorded.rivals):
            portraits = [each or Fingerprint(Role.TEXT) for each in await self._surveyor.portray(found, equals)]
            if len(equals) > 1 and (chosen := likeness.break_tie(recorded, portraits)) is not None:
                found = found._replace(spots=(equals[chosen],))
            elif len(found.spots) == 1 and likeness.is_rival(recorded, portraits[0]):
                found = found._replace(spots=())
        is_known = self._way is found.way and (self._way is Way.NAME or bool(recorded.name))
        return found._replace(doubtful=found.loose_scope) if is_known else found

    def _admits(self, recorded: Fingerprint, candidate: Candidate) -> bool:
        """Unhealed, a target has the recorded name and lies in the recorded dialog, or in none."""
        if not (likeness.same_dialog(recorded.dialog, candidate.dialog) or self._started.optional):
            return False
        if not (recorded.plain or candidate.control or candidate.role is Role.DROPDOWN):
            return False
        is_named = self._way in (Way.PART, Way.ROLE) and recorded.name.strip("* ") and not self._started.optional
        return not is_named or likeness.alike(recorded.name, candidate.label)

    async def _by_fingerprint(self, recorded: Fingerprint) -> Found:
        plain = await self._by_words()
        survey = await self._surveyor.survey(plain, recorded, self._template, covered=None, menu=self._clearer.menu)
        leads = [
            lead
            for lead in survey.leads
            if not lead.opener
            and (likeness.is_unchanged(recorded, lead.control) or (lead.described and lead.control == recorded))
        ]
        if len(leads) > 1 and (chosen := likeness.break_tie(recorded, [lead.control for lead in leads])) is not None:
            leads = [leads[chosen]]
        if [lead.described for lead in leads] == [True] or (self._started.optional and not leads):
            return plain
        spots = [await self._finder.placed(self._surveyor.spot_of(lead)) for lead in leads]
        missing = None if spots else plain.missing_scope
        return plain._replace(spots=tuple(spots), doubtful=False, way=Way.FINGERPRINT, others=(), missing_scope=missing)

    async def wait(self, deadline: Deadline) -> Control:
        """The one thing that the target means, once it can be used."""
        optional, scrolled = self._started.optional, False
        while True:
            found = await self.look()
            quiet, late = self._watch.calm_for(deadline.quiet), deadline.passed
            control, obstacle = None, None
            if len(found.spots) == 1 and (quiet or late or not found.doubtful):
                if not late and await self._clearer.put_picker_away(found.spots[0], self._aim, deadline):
                    continue
                control, obstacle = await self._usable(found.spots[0])
            if control:
                await self.take_fingerprint()
                return control
            absent = (
                not found.ambiguous_scope and not found.blind and all(spot.candidate.behind for spot in found.spots)
            )
            if optional and absent and (quiet or late):
                raise Blocked(Obstacle.NOT_FOUND, f"Could not find {self._target}.")
            covered = found.spots[0] if obstacle and obstacle.problem.obstacle is Obstacle.COVERED else None
            out_of_reach = bool(covered or not found.spots)
            if not late and out_of_reach and await self.clear_the_way(covered, deadline):
                continue
            may_scroll = not scrolled and not optional and not found.spots and self._aim in _POINTER_AIMS
            if quiet and may_scroll and not late and not found.ambiguous_scope:
                scrolled = await self._scroll_on(deadline)
            elif await self.gives_up(covered, deadline, late=late) if out_of_reach else late:
                raise obstacle or await self._explain(found)
            await self._watch.is_settled()
            await anyio.sleep(limits.POLL_SECONDS)

    async def _explain(self, found: Found) -> Blocked:
        blocked = await self._finder.explain(self._target, found)
        if self._recorded and not found.spots and (await self._by_words()).spots:
            problem = blocked.problem
            return Blocked(problem.obstacle, f"Could not find {self._target} as it was recorded.", problem.nearest)
        return blocked

    async def take_fingerprint(self) -> None:
        wanted = self._started.recipe is None or self._started.healing
        if wanted and is_healable(self._command) and len(self.found.spots) == 1:
            self.fingerprint = await self._surveyor.fingerprint(self.found)
            self.way, self.loose_scope = self.found.way, self.found.loose_scope

    async def _take_survey(self, covered: Spot | None) -> Survey:
        hint = self._started.hint
        known = self._recorded or (hint.target if hint and hint.found_by is Way.FINGERPRINT else None)
        plain = await self._by_words()
        if self._started.recipe and self._started.recipe.loose_scope:
            plain = plain._replace(loose_scope=False)
        survey = await self._surveyor.survey(plain, known, self._template, covered=covered, menu=self._clearer.menu)
        self._surveyed_at = time.monotonic()
        return survey

    async def clear_the_way(self, covered: Spot | None, deadline: Deadline) -> bool:
        """Do one of the recipe's aids, if one applies. Returns whether it did."""
        if not self._clearer.has_aids or not await self._watch.is_settled():
            return False
        return await self._clearer.aid(await self._take_survey(covered), self._surveyor.spot_of, deadline)

    async def gives_up(self, covered: Spot | None, deadline: Deadline, *, late: bool) -> bool:
        """Whether to stop waiting for a target that is out of reach. If so, `survey` is for the Diagnoser."""
        self.survey = await (self._take_survey(covered) if late else self._heal_in_sight(covered, deadline))
        return self.survey is not None

    async def _heal_in_sight(self, covered: Spot | None, deadline: Deadline) -> Survey | None:
        """There is no use in waiting on a quiet page with nothing pending, where the Diagnoser will find a heal."""
        started, watch = self._started, self._watch
        if started.patient or not is_healable(self._command) or not watch.calm_for(deadline.quiet):
            return None
        just_surveyed = not self._clearer.has_aids and time.monotonic() - self._surveyed_at < deadline.quiet
        if just_surveyed or watch.timer_due < deadline.left:
            return None
        survey = await self._take_survey(covered)
        return survey if propose(self._command, started.recipe, started.hint, survey) else None

    async def _scroll_on(self, deadline: Deadline) -> bool:
        """Go once through whatever scrolls, for lists that draw only what is in view."""
        frame = self._session.page.main_frame
        from_top, done = True, False
        while not done and not deadline.passed:
            moved = await call(frame, "scrollOn", from_top, bool)
            while moved and not await self._watch.is_settled() and not deadline.passed:
                pass
            found = await self.look()
            done = (bool(found.spots) and not found.doubtful) or not (moved or from_top)
            from_top = False
        return True

    async def _usable(self, spot: Spot) -> tuple[Control | None, Blocked | None]:
        target, aim = self._target, self._aim
        if spot.candidate.behind:
            modal = await call(self._session.page.main_frame, "modal", None, str)
            return None, Blocked(Obstacle.COVERED, f"Found {target}, but behind {quote(modal or 'a dialog')}.")
        if (inspection := await spot.inspect(spot.candidate.inspection)) is None:
            return None, None
        if not inspection.element.enabled and aim not in (Aim.POINT, Aim.DROP):
            return None, Blocked(Obstacle.DISABLED, f"Found {target}, but it stayed disabled.")
        if inspection.readonly and aim is Aim.TYPE:
            return None, Blocked(Obstacle.DISABLED, f"Found {target}, but it is read-only.")
        if aim in (Aim.CLICK, Aim.TOGGLE) and inspection.native != "option" and not spot.candidate.clear:
            cover = await call(spot.frame, "cover", spot.candidate.ref, str)
            if cover:
                return None, Blocked(Obstacle.COVERED, f"Found {target}, but {quote(cover)} lies over it.")
        return Control(spot, inspection), None
