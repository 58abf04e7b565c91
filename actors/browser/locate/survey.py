"""Takes the fingerprints of targets, and surveys the page where one is missing."""

from typing import NamedTuple

from msgspec.structs import replace
from playwright.async_api import Frame

from cuelog.actors.browser.locate.finder import Finder, Found, Spot
from cuelog.actors.browser.locate.ranking import has_label
from cuelog.actors.browser.page import calls
from cuelog.actors.browser.page.queries import PortrayQuery, SurveyQuery
from cuelog.actors.browser.page.replies import Candidate
from cuelog.actors.browser.session.sanitizer import Sanitizer
from cuelog.actors.browser.session.session import Session
from cuelog.schemas.facts.fingerprints import Fingerprint, Lead, Overlay, Survey, Way
from cuelog.schemas.steps.targets import HOLDERS, Relation, Role, Target
from cuelog.schemas.steps.template import names_in
from cuelog.schemas.steps.traits import Aim

_MOST_RIVALS = 3
_CHECKING = (Aim.CONTENT, Aim.STATE)


class _Bounds(NamedTuple):
    """The step's scope, as the page scripts take it."""

    within: str | None = None
    is_row: bool = False


class Surveyor:
    def __init__(self, session: Session, finder: Finder, sanitizer: Sanitizer, target: Target, aim: Aim) -> None:
        self._session = session
        self._finder = finder
        self._sanitizer = sanitizer
        self._target = target
        self._aim = aim
        self._frames: dict[str, Frame] = {}

    def spot_of(self, lead: Lead) -> Spot:
        control = lead.control
        candidate = Candidate(lead.ref, control.role, control=not control.plain, region=control.kind == "radios")
        return Spot(self._frames[lead.ref], replace(candidate, upload=control.kind == "file"))

    def _bounds(self, found: Found, frame: Frame) -> _Bounds:
        scope = found.scope if found.scope and found.scope.frame is frame else None
        inside = self._target.scope is not None and self._target.scope.relation is Relation.IN
        return _Bounds(scope.candidate.ref, scope.candidate.role in HOLDERS) if scope and inside else _Bounds()

    async def portray(self, found: Found, spots: tuple[Spot, ...]) -> list[Fingerprint | None]:
        portraits = []
        for spot in spots:
            asked = PortrayQuery((spot.candidate.ref,), *self._bounds(found, spot.frame))
            portraits += await calls.portray(spot.frame, asked) or [None]
        return [self._sanitizer.brief(each) for each in portraits]

    async def fingerprint(self, found: Found) -> Fingerprint | None:
        """Of the one thing found, with nothing in it that is the page's data."""
        candidate, reading = found.spots[0].candidate, found.reading or self._target
        beside_a_text = reading.scope is not None and reading.scope.relation is not Relation.IN
        is_value = not candidate.control and (beside_a_text or has_label(candidate))
        holder = await self._holder_of_value(found.spots[0]) if is_value else None
        own, *others = await self.portray(found, (holder or found.spots[0], *found.others[:_MOST_RIVALS]))
        if own is None:
            return None
        rivals = tuple(Fingerprint(x.role, marks=x.marks, form=x.form, dialog=x.dialog) for x in others if x)
        own = replace(own, plain=not candidate.control, rivals=rivals)
        if self._aim in _CHECKING:
            own = replace(own, dialog=own.dialog and "", beside=() if own.plain else own.beside, apart=0)
        if found.way is Way.FINGERPRINT:
            return own
        if own.plain and holder is None:
            return Fingerprint(own.role, plain=True, dialog=own.dialog)
        if found.way is Way.NAME and reading.name:
            return replace(own, name=self._sanitizer.brief(reading.name))
        is_data = own.plain or (own.role is Role.LINK and self._bounds(found, found.spots[0].frame).is_row)
        return replace(own, name="") if is_data else own

    async def _holder_of_value(self, spot: Spot) -> Spot | None:
        """None for a value that is only part of an element's text."""
        ref = await calls.holder_of_value(spot.frame, (spot.candidate.ref, spot.candidate.text))
        return Spot(spot.frame, replace(spot.candidate, ref=ref)) if ref else None

    async def survey(
        self, plain: Found, recorded: Fingerprint | None, template: Target, *, covered: Spot | None, menu: Spot | None
    ) -> Survey:
        """`plain` is what the step's words find with no recipe."""
        query, parts = self._query(plain, recorded, template, covered, menu), []
        bounds = self._bounds(plain, plain.scope.frame) if plain.scope else _Bounds()
        for frame in await self._finder.frames_in(plain.scope if bounds.within else None):
            if part := await calls.survey(frame, replace(query, **self._bounds(plain, frame)._asdict())):
                self._frames |= {lead.ref: frame for lead in _leads_in(part)}
                overlay = part.overlay and await self._with_its_frame(part.overlay, frame)
                parts.append(self._sanitizer.brief(replace(part, overlay=overlay)))
        return Survey(
            tuple(lead for part in parts for lead in part.leads),
            tuple(opener for part in parts for opener in part.openers),
            next((part.overlay for part in parts if part.overlay), None),
            bounds.is_row,
            self._sanitizer.brief(self._session.failed_read()),
        )

    async def _with_its_frame(self, overlay: Overlay, frame: Frame) -> Overlay:
        """A chat or a consent notice often has all of its controls in a frame."""
        if overlay.controls or overlay.ref is None:
            return overlay
        _, *inner = await self._finder.frames_in(Spot(frame, Candidate(overlay.ref, Role.DIALOG)))
        if len(inner) != 1 or (framed := await calls.framed_overlay(inner[0], None)) is None:
            return overlay
        self._frames |= {lead.ref: inner[0] for lead in framed.controls}
        title, alarming = overlay.title or framed.title, overlay.alarming or framed.alarming
        return replace(framed, title=title, raised=overlay.raised, alarming=alarming)

    def _query(
        self, plain: Found, recorded: Fingerprint | None, template: Target, covered: Spot | None, menu: Spot | None
    ) -> SurveyQuery:
        scope_name = None
        if plain.ambiguous_scope or plain.blind or not _may_look(plain, recorded, template):
            scope_name = _name_of_missing_scope(plain, template) if recorded else None
            recorded = None
        described = plain.spots[0] if len(plain.spots) == 1 and not plain.doubtful and recorded else None
        return SurveyQuery(
            recorded=replace(recorded, rivals=()) if recorded else None,
            scope_name=scope_name,
            also=_ref(menu),
            described=_ref(described),
            chooses=self._aim in (Aim.CHOOSE, Aim.SET),
            covered=_ref(covered),
            minds_dialog=bool(recorded and recorded.dialog is None and self._aim not in _CHECKING),
        )


def _ref(spot: Spot | None) -> str | None:
    return spot.candidate.ref if spot else None


def _leads_in(survey: Survey) -> tuple[Lead, ...]:
    openers = (*survey.openers, *(lead.opener for lead in survey.leads if lead.opener))
    return *survey.leads, *openers, *(survey.overlay.controls if survey.overlay else ())


def _name_of_missing_scope(plain: Found, template: Target) -> str | None:
    """It may be that of a closed tab or section, unless it picks out data."""
    if plain.missing_scope is None or plain.ambiguous_scope or _picks_data(template):
        return None
    return plain.missing_scope.name


def _may_look(plain: Found, recorded: Fingerprint | None, template: Target) -> bool:
    """A scope is resolved afresh, and never guessed. Only what is unique on the page is known without its own."""
    if recorded is None or plain.loose_scope:
        return recorded is not None and not plain.missing_scope and recorded.unique
    beside = template.scope is not None and template.scope.relation is not Relation.IN
    if plain.missing_scope or (template.scope and (beside or not plain.scope) and not plain.spots):
        return recorded.unique and not names_in(template.scope) and not _picks_data(template)
    return True


def _picks_data(target: Target) -> bool:
    inner = target.scope.target if target.scope else None
    return inner is not None and bool(inner.containing or inner.ordinal or inner.role in HOLDERS or _picks_data(inner))
