"""Shorter names that an action tries when the page has nothing by its whole name. A check never guesses."""

from itertools import dropwhile

from msgspec.structs import replace

from cuelog.language.grammar.word_classes import COMMANDS, KINDS, LOOKS, PURPOSES, words
from cuelog.schemas.steps import commands as c
from cuelog.schemas.steps.targets import Relation, Role, Scope, Target

# "The left button" and "the dark mode icon" need their first words.
_TELLING = words("left right top bottom upper lower primary secondary dark light")
_BEFORE = LOOKS - _TELLING
_AFTER = words("product category subcategory gender nav navigation navbar sidebar menu social media module")
_BEFORE_A_ROLE = _AFTER | words("submit page tag")
_STANDS_ALONE = words("home back next search submit login logout continue subscribe")
_ONWARD = words("back next continue proceed previous")
_PICTURES = words("plus minus pencil gear cog trash bin star heart bell eye cross kebab hamburger arrow")
_PICTURES |= {"three dots", *(f"{side} arrow" for side in ("up", "down", "left", "right"))}
_LATE_ROLES = {"button": Role.BUTTON, "link": Role.LINK, "field": Role.FIELD, "box": Role.FIELD}
_NEEDS_AN_OBJECT = words("add move copy send go drag")


def with_guesses(action: c.Instruction) -> c.Instruction:
    """As in "the green submit button", "the Facebook social media icon" and "the product name Desk Lamp"."""
    if isinstance(action, c.Type) and action.target.name and action.target.role is Role.FORM:
        field = replace(action.target, role=Role.FIELD, otherwise=())  # Some call each field a form.
        return replace(action, target=_or_else(action.target, field))
    if isinstance(action, c.Type) and action.target == Target("username") and "@" in action.text:
        return replace(action, target=_or_else(action.target, Target("email")))
    if isinstance(action, c.Type | c.Set | c.Select) and (plain := _without_owner(action.target)):
        return replace(action, target=_or_else(action.target, plain))
    if isinstance(action, c.Type | c.Click) and (plain := _without_role_word(action.target)):
        return replace(action, target=_or_else(action.target, plain))
    if isinstance(action, c.Type | c.Set | c.Select | c.Click | c.Check) and (bare := _without_kind(action)):
        return replace(action, target=_or_else(action.target, bare))
    if isinstance(action, c.Type) and action.target.name == "confirmation":
        return replace(action, target=_or_else(action.target, replace(action.target, name="confirm", otherwise=())))
    if not isinstance(action, c.Click | c.Hover | c.Check):
        return action
    readings = (replace(action.target, otherwise=()), *action.target.otherwise)
    guesses = [
        replace(reading, name=shorter)
        for reading in readings
        if reading.name and not reading.quoted and reading.scope == action.target.scope
        if (shorter := _core(reading.name, reading.role is not None))
    ]
    if isinstance(action, c.Click) and (head := _without_purpose(action.target)):
        guesses.append(replace(readings[0], name=head, quoted=True))
    if action.target.role is Role.PAGE and action.target.name in ("next", "previous"):
        guesses.append(Target(action.target.name, quoted=True, scope=action.target.scope))  # A pager's button
    if action.target.name in _PICTURES and action.target.role in (None, Role.BUTTON) and not action.target.quoted:
        guesses.append(replace(readings[0], role=Role.ICON))
    if isinstance(action, c.Check) and action.target.role is Role.FIELD:
        guesses.append(replace(readings[0], role=Role.CHECKBOX))  # "The box"
    guesses += [*_by_its_look(readings[0]), *_in_its_holder(readings[0])]
    new = tuple(guess for guess in dict.fromkeys(guesses) if guess not in readings)
    return replace(action, target=_or_else(action.target, *new))


def _by_its_look(target: Target) -> list[Target]:
    """As in "the next month arrow", "the Favourite star", and "the menu" of a card, which is its button."""
    if target.name is None:
        return [replace(target, name="menu", role=None)] if target.role is Role.MENU and target.scope else []
    head, _, last = target.name.rpartition(" ")
    is_named = head.startswith(("next ", "previous ")) or (head.istitle() and head.lower() not in COMMANDS)
    return [replace(target, name=head)] if is_named and last in _PICTURES and not target.quoted else []


def _in_its_holder(target: Target) -> list[Target]:
    """What is on a message or a cookie banner is in the box that holds those words."""
    if not target.scope or target.scope.relation is not Relation.IN or not (said := target.scope.target.name):
        return []
    is_about_cookies = said.lower().startswith("cookie") and not target.scope.target.quoted
    held = ("cookies", "cookie") if is_about_cookies else (said,) if target.scope.target.role is Role.TEXT else ()
    return [replace(target, scope=Scope(Relation.IN, Target(role=Role.ITEM, containing=each))) for each in held]


def _or_else(target: Target, *guesses: Target) -> Target:
    return replace(target, otherwise=target.otherwise + guesses)


def _without_owner(target: Target) -> Target | None:
    owner, _, rest = (target.name or "").partition(" ")
    return replace(target, name=rest, otherwise=()) if rest and owner in ("my", "users") else None


def _without_role_word(target: Target) -> Target | None:
    """The quotes close a word late, as in "Help link". "Copy link" is not "Copy"."""
    head, _, last = (target.name or "").rpartition(" ")
    role = _LATE_ROLES.get(last) if head and target.quoted and target.role is None else None
    if role is None or (role is not Role.BUTTON and head.split()[0].lower() in COMMANDS):
        return None
    return replace(target, name=head.removeprefix("the "), role=role, otherwise=())


def _without_kind(action: c.Type | c.Set | c.Select | c.Click | c.Check) -> Target | None:
    """As in "the Status filter" and "the Name search box". "Clear filter" is not "Clear"."""
    target = action.target
    head, _, last = (target.name or "").rpartition(" ")
    kinds = ("filter",) if isinstance(action, c.Click | c.Check) else ("filter", "search", "option")
    is_a_kind = last in kinds and head[:1].isupper() and head.split()[0].lower() not in COMMANDS | PURPOSES
    return replace(target, name=head, otherwise=()) if is_a_kind and not target.quoted else None


def _core(name: str, has_role: bool) -> str | None:
    whole = name.split()
    if whole[0].lower() in COMMANDS:
        return None  # "Delete category" is not "Delete".
    if whole[0] in ("button", "link") and whole[1:] and not has_role:
        return " ".join(whole[1:])
    is_a_noun = name.islower() and whole[0] not in PURPOSES and _TELLING.isdisjoint(whole)
    if has_role and is_a_noun and whole[1:] and whole[-1] in _STANDS_ALONE:
        return whole[-1]  # What comes before says whose it is, or on which page.
    core = list(dropwhile(_BEFORE.__contains__, whole)) if has_role else whole
    named = list(dropwhile(KINDS.__contains__, core))
    if named and named[0][0].isupper():
        core = named
    core = list(dropwhile((_BEFORE_A_ROLE if has_role else _AFTER).__contains__, reversed(core)))[::-1]
    return " ".join(core) if core and core != whole else None


def _without_purpose(target: Target) -> str | None:
    """As in "Save to confirm" and "Back to the list", which may say why it is clicked or where it leads."""
    head, _, rest = (target.name or "").partition(" to ")
    if target.quoted or target.role or not rest.islower() or rest == "top" or head.lower() in _NEEDS_AN_OBJECT:
        return None
    return head if head.lower() in _ONWARD or rest.split()[0] in PURPOSES else None
