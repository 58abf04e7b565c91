"""Which of the gathered candidates a target means. Pure: named scores, compared in order."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from msgspec.structs import replace

from cuelog.actors.browser.page.replies import Candidate
from cuelog.judgement import words
from cuelog.judgement.text import core, heads, names_match, partly_shows, same, shows
from cuelog.schemas.facts.fingerprints import Way
from cuelog.schemas.steps.targets import Role, Target
from cuelog.schemas.steps.traits import Aim

_REPETITION = re.compile(rf"\b{words.any_of(words.REPETITIONS)}\b", re.IGNORECASE)
_ENDING = re.compile(rf"{words.any_of(words.ENDINGS)}\b", re.IGNORECASE)
_CAST_OFF = re.compile(rf"^{words.any_of(words.CAST_OFF)}\b", re.IGNORECASE)


class Match(IntEnum):
    NONE = 0
    PART = 1
    WHOLE = 2


class Fit(IntEnum):
    NONE = 0
    BYSTANDER = 1
    """Plain text, where a control is wanted."""
    LOOK_ALIKE = 2
    EXACT = 3


class Source(IntEnum):
    HINT = 0
    SHOWN = 1
    NEARBY = 2
    SECONDARY = 3
    PRIMARY = 4


class Score(NamedTuple):
    match: Match
    fit: Fit
    in_front: bool
    in_open_list: bool
    drawn_as_asked: bool
    source: Source
    to_the_letter: bool
    declared: bool
    nearness: tuple[int, int]
    as_written: bool
    """The page shows the name itself, in the step's own capitals."""


class Ranked(NamedTuple):
    best: tuple[Candidate, ...] = ()
    doubtful: bool = False
    """Good enough only if nothing better has come by the time that the page is quiet."""
    way: Way | None = None
    others: tuple[Candidate, ...] = ()
    """Other controls that answer to the whole name."""


_SOURCES = {"hint": Source.HINT, "shown": Source.SHOWN, "row": Source.SHOWN, "nearby": Source.NEARBY}
_SOURCES |= dict.fromkeys(("placeholder", "title", "line"), Source.SECONDARY)
_OWN_WORDS = ("prose", "text", "line")
_CLICKED = {Role.BUTTON, Role.LINK, Role.MENU_ITEM, Role.TAB, Role.OPTION}
_TOGGLES = {Role.CHECKBOX, Role.SWITCH, Role.RADIO}
_FIELDS = {Role.FIELD, Role.EDITOR, Role.DROPDOWN, Role.SLIDER}
_LOOK_ALIKES = {
    Role.BUTTON: _CLICKED | {Role.RADIO, Role.SWITCH},
    Role.LINK: _CLICKED,
    Role.TAB: _CLICKED | {Role.RADIO},
    Role.MENU_ITEM: _CLICKED,
    Role.MENU: _CLICKED | {Role.DROPDOWN, Role.SECTION},
    Role.OPTION: _CLICKED | _TOGGLES,
    Role.ICON: _CLICKED | {Role.IMAGE},
    Role.FIELD: _FIELDS | {Role.CHECKBOX},
    Role.EDITOR: {Role.FIELD},
    Role.DROPDOWN: {Role.FIELD, Role.BUTTON},
    Role.SLIDER: {Role.FIELD},
    Role.CHECKBOX: {Role.SWITCH},
    Role.SWITCH: {Role.CHECKBOX, Role.BUTTON},
    Role.RADIO: {Role.DROPDOWN},
    Role.STATUS: {Role.ALERT},
    Role.LIST: {Role.SECTION, Role.DROPDOWN},
    **{role: {Role.SECTION} for role in (Role.TABLE, Role.FORM, Role.SIDEBAR, Role.COLUMN)},
}
_WANTED = {
    Aim.CHOOSE: ({Role.DROPDOWN}, {Role.FIELD, Role.BUTTON}),
    Aim.TOGGLE: (_TOGGLES, _CLICKED),
    Aim.SET: (_FIELDS | _TOGGLES, {Role.BUTTON}),
    Aim.OPTION: ({Role.OPTION, Role.RADIO, Role.MENU_ITEM}, _CLICKED | _TOGGLES),
}
_LOOKING = (Aim.SEE, Aim.CONTENT, Aim.STATE, Aim.SCOPE, Aim.ANCHOR)
_PURPOSES = {
    Role.USERNAME,
    Role.PASSWORD,
    Role.LOG_IN,
    Role.SEARCH,
    Role.SEARCH_OPENER,
    Role.SUBMIT,
    Role.CLOSE,
    Role.CONSENT,
}


Scored = list[tuple[Score, Candidate]]


def rank(target: Target, aim: Aim, candidates: Iterable[Candidate]) -> Ranked:
    if aim is Aim.EXPAND:
        return _rank_to_expand(target, tuple(candidates))
    if aim is Aim.MISS:
        aim, candidates = (
            Aim.SEE,
            (replace(each, wordless=each.wordless or each.control, painted=None) for each in candidates),
        )
    scored = [(score, each) for each in candidates if (score := _score(target, aim, each))]
    if not scored:
        return Ranked()
    is_for_option = aim is Aim.CLICK and target.role is Role.OPTION
    if is_for_option and any(each.in_open_list for _, each in scored):
        scored = [(score, each) for score, each in scored if each.in_open_list or each.role is not Role.LINK]
    has_one_at_hand = any(_is_at_hand(score, each) for score, each in scored)
    top = max(score for score, _ in scored if score.in_front or not has_one_at_hand)
    best = _innermost([each for score, each in scored if _is_level(target, aim, score, top)])
    is_weak = top.match is Match.PART or top.fit is Fit.BYSTANDER or top.source is Source.HINT
    # A link of the page may have the name of a suggestion that is yet to come.
    is_weak |= is_for_option and best[0].role is Role.LINK and not best[0].in_open_list
    doubtful, way = is_weak and aim is not Aim.SEE, _way(target, top)
    if target.ordinal:
        return Ranked(_counted(target.ordinal, best), doubtful, way)
    if aim is Aim.SEE:
        return Ranked(tuple(best), doubtful, way)
    best = _narrowed(target, best)
    # The Email field of a pop-up that came by itself is no surer than the Email field behind it.
    if target.name and best[0].uninvited and top.in_front:
        best += [each for score, each in scored if each.behind and (score.match, score.fit) >= (top.match, top.fit)]
    others = _namesakes(scored, best[0]) if len(best) == 1 and target.name else ()
    return Ranked(tuple(best), doubtful, way, others)


def _is_at_hand(score: Score, candidate: Candidate) -> bool:
    """A control of that name in a dialog that the scenario raised is meant, however well one behind it fits."""
    is_named = score.match is Match.WHOLE and score.source >= Source.NEARBY and score.fit >= Fit.LOOK_ALIKE
    return is_named and score.in_front and candidate.control and not candidate.uninvited


def _counted(ordinal: int, candidates: list[Candidate]) -> tuple[Candidate, ...]:
    """The last row that is drawn is not the last row."""
    if ordinal < 0:
        return tuple(each for each in candidates[-1:] if not each.undrawn_below)
    if any(each.undrawn_above for each in candidates[:ordinal]):
        return ()
    return tuple(candidates[ordinal - 1 : ordinal])


def _rank_to_expand(target: Target, candidates: tuple[Candidate, ...]) -> Ranked:
    """What says that it opens is meant, whatever the step calls it. Without one, it is what a click would mean."""
    opening = [replace(each, control=True) for each in candidates if each.expands]
    for reading in (target, replace(target, role=None)) if target.name else (target,):
        if (ranked := rank(reading, Aim.CLICK, opening)).best and not ranked.doubtful:
            return ranked
    return rank(target, Aim.CLICK, candidates)


def _is_level(target: Target, aim: Aim, score: Score, top: Score) -> bool:
    """Whether a score is as good as the top one, in all that matters to this target."""
    if aim is Aim.SEE and target.name:
        return score.fit == top.fit  # To be seen or counted, everything that fits will do.
    if aim is Aim.SEE or target.ordinal:  # "The second" counts among all of one name.
        return (score.match, score.fit, score.in_front) == (top.match, top.fit, top.in_front)
    return score == top


def _innermost(candidates: list[Candidate]) -> list[Candidate]:
    outer = {(each.frame, each.around) for each in candidates}
    return [each for each in candidates if (each.frame, each.ref) not in outer]


def _namesakes(scored: Scored, chosen: Candidate) -> tuple[Candidate, ...]:
    named = (each for score, each in scored if score.match is Match.WHOLE and score.source > Source.HINT)
    return tuple(each for each in named if _is_another_control(each, chosen))


def _is_another_control(one: Candidate, chosen: Candidate) -> bool:
    nested = one.ref == chosen.around or one.around == chosen.ref
    return one.control and one is not chosen and not nested and not (one.does and one.does == chosen.does)


def _way(target: Target, top: Score) -> Way:
    if target.css or target.test_id:
        return Way.SELECTOR
    if target.name is None and target.containing is None:
        return Way.ROLE
    return Way.NAME if top.match is Match.WHOLE and top.source > Source.HINT else Way.PART


def _narrowed(target: Target, best: list[Candidate]) -> list[Candidate]:
    if best[0].does and all(each.does == best[0].does for each in best):
        return best[:1]
    if target.name is None and target.containing is None:
        return [each for each in best if each.focused] or best
    return best


def _score(target: Target, aim: Aim, candidate: Candidate) -> Score | None:
    fit = min(_fit_to_role(target, aim, candidate), _fit_to_aim(target, aim, candidate))
    match, source, to_the_letter = _name_score(target, aim, candidate)
    if not fit or not match:
        return None
    steps, pixels = candidate.distance
    # Beside an anchor, the nearest is meant however it is drawn.
    drawn = fit is Fit.LOOK_ALIKE and candidate.drawn_as_asked and not (steps or pixels)
    in_front, declared = not candidate.behind, not candidate.guessed
    written = aim is Aim.CLICK and any(by in _OWN_WORDS and name == target.name for by, name in candidate.names)
    is_offered = candidate.in_open_list and not (target.scope or target.ordinal) and source > Source.HINT
    return Score(match, fit, in_front, is_offered, drawn, source, to_the_letter, declared, (-steps, -pixels), written)


def _fit_to_role(target: Target, aim: Aim, candidate: Candidate) -> Fit:
    role, named = target.role, target.name is not None
    if role in (None, candidate.role, Role.TEXT) or role in _PURPOSES:
        return Fit.EXACT
    if role is Role.FIELD and (candidate.typable or (named and candidate.role in _FIELDS)):
        return Fit.EXACT
    if not named:
        if aim is Aim.CHOOSE and role is Role.DROPDOWN and target.scope and candidate.typable and candidate.focused:
            return Fit.BYSTANDER  # A cell's editor may be a plain field with a list under it.
        alike = {Role.STATUS: {Role.ALERT}, Role.CHECKBOX: {Role.SWITCH}, Role.SWITCH: {Role.CHECKBOX}}
        return Fit.LOOK_ALIKE if candidate.role in alike.get(role, ()) else Fit.NONE
    if candidate.role in _LOOK_ALIKES.get(role, ()) or (role is Role.FIELD and aim is Aim.UPLOAD):
        return Fit.LOOK_ALIKE
    if role is Role.BUTTON and candidate.upload:  # The browser draws a file input as a button.
        return Fit.LOOK_ALIKE
    if role in (Role.ALERT, Role.STATUS) and candidate.role in (Role.TEXT, Role.STATUS, Role.HEADING):
        return Fit.LOOK_ALIKE
    if role not in _CLICKED | {Role.ICON, Role.MENU, Role.DROPDOWN} or candidate.role in _FIELDS | _TOGGLES:
        return Fit.NONE
    if candidate.control:
        return Fit.LOOK_ALIKE
    return Fit.NONE if aim in _LOOKING else Fit.BYSTANDER


def _fit_to_aim(target: Target, aim: Aim, candidate: Candidate) -> Fit:
    if aim is Aim.TYPE:
        return Fit.EXACT if candidate.typable or (candidate.role is Role.FIELD and not candidate.upload) else Fit.NONE
    if (target.name is None and aim is not Aim.UPLOAD) or target.css or target.test_id:
        return Fit.EXACT
    match aim:
        case Aim.CHOOSE | Aim.TOGGLE | Aim.SET | Aim.OPTION:
            return _fit_to_wanted_roles(aim, candidate)
        case Aim.UPLOAD:
            return _fit_to_upload(target, candidate)
        case Aim.CLICK | Aim.EXPAND:
            return _fit_to_click(target, candidate)
        case Aim.STATE | Aim.POINT:
            return _preferred(candidate.control)
        case Aim.DROP:
            return _preferred(candidate.region)
        case Aim.ANCHOR:
            return _preferred(not candidate.control and any(by in _OWN_WORDS for by, _ in candidate.names))
        case Aim.CONTENT:
            # What a name labels comes before the label itself.
            return _preferred(target.role not in (None, Role.TEXT) or has_label(candidate))
        case Aim.SCOPE:
            return _preferred(not candidate.is_caption)
        case Aim.SEE | Aim.MISS:
            return Fit.EXACT


def has_label(candidate: Candidate) -> bool:
    """Whether it is named by anything but its own words."""
    return any(source not in _OWN_WORDS for source, _ in candidate.names)


def _preferred(is_preferred: bool) -> Fit:
    return Fit.EXACT if is_preferred else Fit.LOOK_ALIKE


def _fit_to_wanted_roles(aim: Aim, candidate: Candidate) -> Fit:
    exact, alike = _WANTED[aim]
    if candidate.role in exact:
        return Fit.EXACT
    if candidate.role in alike or (aim in (Aim.CHOOSE, Aim.SET) and candidate.region):
        return Fit.LOOK_ALIKE
    if candidate.role not in (Role.TEXT, Role.ITEM) or aim not in (Aim.OPTION, Aim.CHOOSE):
        return Fit.NONE
    if candidate.control:
        return Fit.LOOK_ALIKE
    return Fit.BYSTANDER if aim is Aim.OPTION else Fit.NONE


def _fit_to_upload(target: Target, candidate: Candidate) -> Fit:
    if candidate.upload:
        return Fit.EXACT
    return Fit.LOOK_ALIKE if candidate.control and target.name else Fit.NONE


def _fit_to_click(target: Target, candidate: Candidate) -> Fit:
    if candidate.control and candidate.role in _FIELDS and target.role is None:
        return Fit.LOOK_ALIKE  # `Click "Search"` means the button, not the field beside it.
    if candidate.region and target.role is Role.MENU:
        return Fit.BYSTANDER
    return Fit.EXACT if candidate.control or target.role is candidate.role else Fit.BYSTANDER


def _name_score(target: Target, aim: Aim, candidate: Candidate) -> tuple[Match, Source, bool]:
    wanted = target.name if target.containing is None else target.containing
    if wanted is None:
        return Match.WHOLE, Source.PRIMARY, True
    scores = [
        (_match(target, aim, candidate, source, name, wanted), _SOURCES.get(source, Source.PRIMARY), same(name, wanted))
        for source, name in candidate.names
        if _counts(target, aim, candidate, source)
    ]
    return max(scores, default=(Match.NONE, Source.HINT, False))


def _counts(target: Target, aim: Aim, candidate: Candidate, source: str) -> bool:
    if source == "row":  # The words name a control in their row only if a control is what is asked for.
        return aim in (Aim.TYPE, Aim.CHOOSE, Aim.SET, Aim.TOGGLE) or target.role in _FIELDS | _TOGGLES
    # Pointing at some words is pointing at them, not at a checkbox that happens to stand beside them.
    if aim in (Aim.CLICK, Aim.POINT) and target.role is None and candidate.role in _TOGGLES:
        return source != "nearby"
    # A bare text is seen only where a person could read it: not in an attribute, nor in what was typed.
    if aim is not Aim.SEE or target.role not in (None, Role.TEXT, Role.ALERT, Role.STATUS):
        return True
    if source in ("aria", "title", "placeholder"):
        return target.role is None and candidate.wordless and (candidate.control or candidate.role is Role.IMAGE)
    return source in _OWN_WORDS


def _match(target: Target, aim: Aim, candidate: Candidate, source: str, name: str, wanted: str) -> Match:
    is_prose = source == "prose" or (
        source in ("text", "line") and target.role in (None, Role.TEXT) and aim in _LOOKING
    )
    whole = names_match(name, wanted)
    if aim is Aim.CLICK and target.containing and not shows(name, wanted) and shows(name, f"-{wanted}"):
        return Match.PART  # One speaks of a payment by its amount alone.
    # Prose is read in its line: "Not <b>paid</b>" does not say "paid".
    if is_prose and not any(shows(line, core(name) if whole else wanted) for line in candidate.lines or (name,)):
        return Match.NONE
    if is_prose and aim is Aim.SEE and candidate.painted is not None and not partly_shows(candidate.painted, wanted):
        return Match.NONE
    if whole:
        return Match.WHOLE
    if (
        aim is Aim.CLICK
        and target.role is candidate.role is Role.BUTTON
        and not target.quoted
        and _has_sum(name, wanted)
    ):
        return Match.WHOLE
    if source in ("hint", "shown", "row"):
        return Match.NONE
    if aim is Aim.OPTION or (aim is Aim.CLICK and target.role is Role.OPTION and target.quoted):
        return Match.PART if candidate.control and heads(name, wanted) else Match.NONE
    if not is_prose and _names_another(candidate, name, wanted):
        return Match.NONE
    if is_prose and (aim in _LOOKING or candidate.region):
        return Match.PART
    if target.quoted and aim in (Aim.CLICK, Aim.POINT, Aim.SEE) and not candidate.region:
        return Match.NONE
    has_its_words = shows(name, core(wanted)) or all(shows(name, word) for word in core(wanted).split())
    return Match.PART if has_its_words else Match.NONE


def _names_another(candidate: Candidate, name: str, wanted: str) -> bool:
    """It has the words, and more that make it another thing: "Confirm email", "Former admins", "Cancel order"."""
    if candidate.dialog is not None and _ENDING.match(name):
        return same(name.split()[0], wanted)
    added = _REPETITION if candidate.typable else _CAST_OFF if candidate.region else None
    return bool(added and added.search(name) and names_match(added.sub("", name), wanted))


def _has_sum(name: str, wanted: str) -> bool:
    """As "Donate $40 monthly" is the Donate button, and a link that says "Donate" is not."""
    words, *amount = re.split(r" (?=[$€£¥₹]\d)", name, maxsplit=1)
    return bool(amount) and same(words, wanted)
