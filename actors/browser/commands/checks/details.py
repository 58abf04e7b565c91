"""The facts for a check of an attribute, a link, options, an order or a column."""

from msgspec.structs import replace

from cuelog.actors.browser.locate.finder import Finder, Spot
from cuelog.actors.browser.page import calls
from cuelog.judgement.text import shows
from cuelog.schemas.facts.observations import Sighting
from cuelog.schemas.steps import conditions as c
from cuelog.schemas.steps.commands import Expect
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.steps.traits import Aim

_CLOSED = "its options do not show. If it is a dropdown, click it first"
_PART_OF_THE_LIST = "its list scrolls, and may not draw all of its options"


async def with_details(sighting: Sighting, check: Expect, spot: Spot) -> Sighting:
    frame, ref = spot.frame, spot.candidate.ref
    match check.condition:
        case c.HasAttribute(name):
            found = await calls.attribute_of(frame, (ref, name))
        case c.LeadsTo():
            if not (link := await calls.link_of(frame, ref)):
                return replace(sighting, unseen="it is no link with an address")
            return replace(sighting, details=(link[0],), url=link[1])
        case c.Offers():
            offer = await calls.offer_of(frame, ref)
            if offer is None or (offer.may_be_more and check.negated):
                return replace(sighting, unseen=_PART_OF_THE_LIST if offer else _CLOSED)
            found = list(offer.options)
        case c.InOrder(texts):
            if (both := await calls.lines_in_order(frame, ref)) is None:
                return sighting
            content, whole = both
            found = content if all(any(shows(line, text) for line in content) for text in texts) else whole
        case _:
            return sighting
    return sighting if found is None else replace(sighting, details=tuple(found))


async def sight_column(finder: Finder, column: Target) -> Sighting:
    """A row with no such cell, as another table's or a subheading, is passed over."""
    rows = await finder.find(Target(role=Role.ROW, scope=column.scope), Aim.SEE)
    if rows.missing_scope:
        return Sighting(len(rows.ambiguous_scope), missing_scope=str(rows.missing_scope))
    if any(row.candidate.placeholder for row in rows.spots):
        return Sighting(unseen="placeholder rows show, so the real ones have not come")
    cells = []
    for row in rows.spots:
        found = await finder.find(replace(column, scope=None), Aim.CONTENT, row)
        if not found.spots or await calls.is_footer_row(row.frame, row.candidate.ref):
            continue
        if row.candidate.undrawn:
            return Sighting(unseen="its table draws only some of its rows")
        if len(found.spots) > 1:
            return Sighting(unseen="several columns have that name")
        if (inspection := await found.spots[0].inspect(found.spots[0].candidate.inspection)) is None:
            return Sighting(unseen="its rows are being drawn anew")
        cells.append(inspection.element.content)
    return Sighting(details=tuple(cells)) if cells else Sighting(unseen="no row has a cell in such a column")
