"""Other targets that an action tries when the page has nothing by its own words. A check never guesses."""

import re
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
    match action:
        case c.Type() | c.Set() | c.Select():
            guesses = _for_field(action)
        case c.Click() | c.Hover() | c.Check():
            guesses = _for_pointer(action)
        case _:
            return action
    known = (replace(action.target, otherwise=()), *action.target.otherwise)
    new = tuple(guess for guess in dict.fromkeys(guesses) if guess and guess not in known)
    return replace(action, target=replace(action.target, otherwise=action.target.otherwise + new))


def _for_field(action: c.Type | c.Set | c.Select) -> list[Target | None]:
    target = replace(action.target, otherwise=())
    match action, target:
        case c.Type(), Target(name=str(), role=Role.FORM):
            return [replace(target, role=Role.FIELD)]  # Some call each field a form.
        case c.Type(text=text), Target("username", None, quoted=False) if "@" in text:
            return [replace(target, name="email")]
        case c.Type(), Target("confirmation"):
            return [replace(target, name="confirm")]
        case c.Select(), Target("reason" | "answer", None, quoted=False, scope=None):
            return [Target(role=Role.PAGE)]
        case c.Select(), Target(str(name)) if re.fullmatch(r"Question \d+", name):
            return [Target(role=Role.CARD, containing=name, scope=target.scope)]
        case _:
            late = _without_role_word(target) if isinstance(action, c.Type) else None
            return [_without_owner(target) or late or _without_kind(target, "filter", "search", "option")]


def _for_pointer(action: c.Click | c.Hover | c.Check) -> list[Target | None]:
    """As in "the green submit button", "the Facebook social media icon" and "the product name Desk Lamp"."""
    target = replace(action.target, otherwise=())
    guesses: list[Target | None] = [
        replace(reading, name=shorter)
        for reading in (target, *action.target.otherwise)
        if reading.name and not reading.quoted and reading.scope == target.scope
        if (shorter := _core(reading.name, reading.role is not None))
    ]
    if isinstance(action, c.Click):
        guesses.append(_without_role_word(target))
        if head := _without_purpose(target):
            guesses.append(replace(target, name=head, quoted=True))
    if target.role is Role.PAGE and target.name in ("next", "previous"):
        guesses.append(Target(target.name, quoted=True, scope=target.scope))  # A pager's button
    if target.name in _PICTURES and target.role in (None, Role.BUTTON) and not target.quoted:
        guesses.append(replace(target, role=Role.ICON))
    if isinstance(action, c.Check) and target.role is Role.FIELD:
        guesses.append(replace(target, role=Role.CHECKBOX))  # "The box"
    return [*guesses, _without_kind(target, "filter"), *_by_its_look(target), *_in_its_holder(target)]


def _by_its_look(target: Target) -> list[Target]:
    """As in "the next month arrow", "the Favourite star", and "the menu" of a card, which is its button."""
    if target.name is None:
        return [replace(target, name="menu", role=None)] if target.role is Role.MENU and target.scope else []
    if page := re.fullmatch(r"[Pp]age (\d+)", target.name):
        return [Target(page[1], Role.LINK, quoted=True)]
    if re.fullmatch(r"(three|3)[ -]dots?", target.name):
        return [replace(target, name="three dots", role=Role.ICON)]
    head, _, last = target.name.rpartition(" ")
    is_named = head.startswith(("next ", "previous ")) or (head.istitle() and head.lower() not in COMMANDS)
    return [replace(target, name=head)] if is_named and last in _PICTURES and not target.quoted else []


def _in_its_holder(target: Target) -> list[Target]:
    """What is on a message, a quoted name or a cookie banner is in the box that holds those words."""
    if not target.scope or target.scope.relation is not Relation.IN or not (said := target.scope.target.name):
        return []
    is_about_cookies = said.lower().startswith("cookie") and not target.scope.target.quoted
    is_words = target.scope.target.role is Role.TEXT or target.scope.target.as_row() is not None
    held = ("cookies", "cookie") if is_about_cookies else (said,) if is_words else ()
    return [replace(target, scope=Scope(Relation.IN, Target(role=Role.ITEM, containing=each))) for each in held]


def _without_owner(target: Target) -> Target | None:
    owner, _, rest = (target.name or "").partition(" ")
    return replace(target, name=rest) if rest and owner in ("my", "users") else None


def _without_role_word(target: Target) -> Target | None:
    """The quotes close a word late, as in "Help link". "Copy link" is not "Copy"."""
    head, _, last = (target.name or "").rpartition(" ")
    role = _LATE_ROLES.get(last) if head and target.quoted and target.role is None else None
    if role is None or (role is not Role.BUTTON and head.split()[0].lower() in COMMANDS):
        return None
    return replace(target, name=head.removeprefix("the "), role=role)


def _without_kind(target: Target, *kinds: str) -> Target | None:
    """As in "the Status filter" and "the Name search box". "Clear filter" is not "Clear"."""
    head, _, last = (target.name or "").rpartition(" ")
    is_a_kind = last in kinds and head[:1].isupper() and head.split()[0].lower() not in COMMANDS | PURPOSES
    return replace(target, name=head) if is_a_kind and not target.quoted else None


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
