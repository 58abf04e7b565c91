"""TARGET: a name, a role word or both, then an ordinal and a scope."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from cuelog.language.grammar.engine import ENGLISH, Parse, Reading
from cuelog.language.grammar.selectors import CSS, TAG, XPATH, from_xpath
from cuelog.language.grammar.word_classes import COMMANDS
from cuelog.schemas import limits
from cuelog.schemas.steps.targets import Relation, Role, Scope, Target, plural

_ROLE_WORDS = {
    Role.BUTTON: "button|btn|icon button|cta|cta button",
    Role.LINK: "link|hyperlink",
    Role.FIELD: "field|textbox|box|input|textarea|text box|text field|text area|text input|input field|input box"
    "|picker|textfield|inputbox|inputfield|text-box|text-field|input-field|form field",
    Role.CHECKBOX: "checkbox|check box|tickbox|tick box|check-box",
    Role.RADIO: "radio|radio button|radio option|radio group|radiobutton|radio-button",
    Role.DROPDOWN: "dropdown|drop-down|drop down|select|selector|combobox|combo box|listbox|list box|select box"
    "|dropdown list|drop-down list|dropdown menu|drop-down menu|select list|drop down list|drop down menu|dropmenu",
    Role.OPTION: "option|suggestion",
    Role.TAB: "tab",
    Role.MENU_ITEM: "menu item|menuitem|menu option|menu entry",
    Role.SWITCH: "switch|toggle",
    Role.SLIDER: "slider",
    Role.EDITOR: "editor",
    Role.HEADING: "heading|headline|section heading",
    Role.IMAGE: "image|picture|photo|logo image",
    Role.ICON: "icon",
    Role.TEXT: "text|message|label|value|badge",
    Role.ALERT: "alert|error message|error toast",
    Role.STATUS: "status|toast|notification|banner|status message|success message|confirmation message"
    "|success toast|success notification|toast message|flash message|snackbar",
    Role.ROW: "row|table row",
    Role.CELL: "cell",
    Role.COLUMN: "column",
    Role.ITEM: "item|list item|entry|result",
    Role.CARD: "card|tile",
    Role.DIALOG: "dialog|dialogue|modal|popup|pop-up|dialog box|modal dialog|modal window|modal popup|popup window",
    Role.TABLE: "table|grid",
    Role.LIST: "list|tree",
    Role.SECTION: "section|panel|area|region|group|fieldset|pane",
    Role.FORM: "form",
    Role.MENU: "menu|navigation|nav|navbar|toolbar|navigation bar",
    Role.FRAME: "frame|iframe",
    Role.HEADER: "header",
    Role.FOOTER: "footer",
    Role.SIDEBAR: "sidebar",
    Role.PAGE: "page|screen",
}
# After "the", these are never the last word of a name.
_PLAIN_ROLES = (Role.BUTTON, Role.FIELD, Role.CHECKBOX, Role.RADIO, Role.DROPDOWN, Role.SLIDER, Role.HEADING)
_BARS = {"navbar": Role.MENU, "nav": Role.MENU, "header": Role.HEADER, "footer": Role.FOOTER, "sidebar": Role.SIDEBAR}
_WITHOUT_ARTICLE = 1.25
_RIVAL_MARGIN = 6
"""A reading that costs at most this much more than the best is kept, for the page to decide."""


ENGLISH.words("role", _ROLE_WORDS)
ENGLISH.words("roles", {role: "|".join(map(plural, words.split("|"))) for role, words in _ROLE_WORDS.items()})
# These have no plural: "no validation errors" would pass on a page that does not mark its errors.
ENGLISH.words(
    "role",
    {Role.ALERT: "alert message|error (text|message text|notification|alert|banner)|validation error|warning message"},
)
ENGLISH.words("role", {Role.STATUS: "notification message|success (alert|banner)|toast notification"})
ENGLISH.words("role", {Role.DIALOG: "(modal|popup|pop-up) box", Role.MENU: "(nav|menu) bar"})
ENGLISH.words("role", {Role.ALERT: "(error|warning) box", Role.STATUS: "flash (info|notice)"})
ENGLISH.words("role", {Role.FIELD: "input (textbox|text box|text field)|text input (field|box)"})
ENGLISH.add("article", "the|a|an|any|its")
ENGLISH.add("called", "named|called|labelled|labeled|titled|saying|reading|stating|(that|which) (says|reads)")
ENGLISH.add(
    "called", "with [the] (text|message|content|(label|name) [of])|with [the|a] (placeholder|title|caption) [text]"
)
ENGLISH.add("containing", "containing|(that|which) (contains|has|shows)|showing|with|having|for|of")
ENGLISH.words(
    "relation",
    {
        Relation.IN: "in|inside|inside of|within|on|of|from|at",
        Relation.NEXT_TO: "next to|beside|near|to the right of|on the right of|right of",
        Relation.UNDER: "under|below|beneath|underneath",
        Relation.ABOVE: "above",
    },
)


@ENGLISH.rule("thing", "<quoted> [<role>]", "<role> [<:called>] <quoted>")
def quoted_name(quoted: str, role: Role | None = None) -> Target | None:
    if not quoted.strip() or quoted.lower().startswith(("css=", "testid=")):
        return None
    if XPATH.fullmatch(quoted) and (css := from_xpath(quoted.removeprefix("xpath="))):
        return Target(css=css)
    # A header that has a name is as likely a heading.
    heading = (Target(quoted, Role.HEADING, quoted=True),) if role is Role.HEADER else ()
    return Target(quoted, role, quoted=True, otherwise=heading)


# Alone, "logo" is a name: as a role word it would stand for any image.
ENGLISH.add("thing", "<quoted> logo|logo [<:called>] <quoted>", lambda quoted: quoted_name(quoted, Role.IMAGE))
ENGLISH.add("thing", "<bare> logo", lambda bare: None if bare in ("The", "A") else Target(bare, Role.IMAGE))


# A page has no mark by which to tell these from any other text, so the word narrows nothing.
ENGLISH.add("kind", "folder|node|tree node|tree item|branch|accordion|chip|tag|pill|breadcrumb|step")
ENGLISH.add("kind", "product|post|article|task|category|topic|project|keyword|filter|question|answer|todo|to-do")
ENGLISH.add("kind", "sub-option|submenu|sub-menu|column (header|heading)|document|setting")
ENGLISH.add("kind", "[colour|color] swatch|subtask|offer")
ENGLISH.add("thing", "(<quoted> <:kind>|<:kind> [<:called>] <quoted>)", quoted_name, cost=0.5)
ENGLISH.add("thing", "<bare> column (header|heading)", lambda bare: Target(bare), cost=-0.5)
ENGLISH.add("thing", "<role>", lambda role: Target(role=role))
ENGLISH.add("thing", "<bare> [<role>]", lambda bare, role=None: Target(bare, role))
ENGLISH.add("thing", "<role> <:called> <bare>", lambda role, bare: Target(bare, role))
ENGLISH.add("thing", "link to <quoted>", lambda quoted: None if "/" in quoted else quoted_name(quoted, Role.LINK))


@ENGLISH.rule("thing", "<role> <bare>", cost=-0.5)
def _role_first(role: Role, bare: str) -> Target | None:
    """As in "link Home". The whole of it stays a rival, for a button that is called "Link Account"."""
    return Target(bare, role) if role in (Role.LINK, Role.BUTTON, Role.CHECKBOX) and bare[0].isupper() else None


@ENGLISH.rule("thing", "<quoted> element")
def element_named(quoted: str) -> Target | None:
    """Mink and Capybara call what a selector finds an element."""
    return Target(css=quoted) if CSS.fullmatch(quoted) or TAG.fullmatch(quoted) else quoted_name(quoted)


ENGLISH.add("thing", "(error|warning)", lambda: Target(role=Role.ALERT), cost=0.5)
ENGLISH.add(
    "thing", "text area|textarea", lambda: Target(role=Role.EDITOR, otherwise=(Target(role=Role.FIELD),)), cost=-0.25
)
ENGLISH.add("thing", "search (field|box|bar|input)|searchbox|searchbar", lambda: Target(role=Role.SEARCH), cost=1.5)


@ENGLISH.rule("thing", "<selector>")
def _selector(selector: tuple[str, str]) -> Target:
    return Target(css=selector[1]) if selector[0] == "css" else Target(test_id=selector[1])


@ENGLISH.rule("placed", "<:article> [<ordinal>] <thing>", "<ordinal> <thing>")
def _placed(thing: Target, ordinal: int | None = None) -> Target:
    return replace(thing, ordinal=ordinal, otherwise=tuple(replace(each, ordinal=ordinal) for each in thing.otherwise))


ENGLISH.add("placed", "<thing>", lambda thing: thing if not _could_be_a_name(thing) else None)
ENGLISH.add("placed", "<thing>", lambda thing: thing if _could_be_a_name(thing) else None, cost=_WITHOUT_ARTICLE)


def _could_be_a_name(thing: Target) -> bool:
    """With no article, "new list" and "Status" may be whole names rather than end in a role word."""
    return not thing.quoted and thing.role is not None and (thing.name is None or thing.role not in _PLAIN_ROLES)


@ENGLISH.rule("placed", "[<:article>] [<ordinal>] <role> <:containing> <text>")
def _containing(role: Role, text: str, ordinal: int | None = None) -> Target | None:
    holders = (Role.ROW, Role.ITEM, Role.CARD, Role.SECTION, Role.FORM, Role.DIALOG, Role.TABLE, Role.LIST)
    texts = (Role.ALERT, Role.STATUS, Role.CELL, Role.HEADING, Role.LINK, Role.BUTTON, Role.OPTION)
    return Target(role=role, ordinal=ordinal, containing=text) if role in holders + texts and text.strip() else None


def _is_vague(target: Target) -> bool:
    """An unquoted lower-case name with no role word. As a scope it more likely ends a name, as in "Save in cloud"."""
    return target.name is not None and target.role is None and not target.quoted and target.name.islower()


ENGLISH.add("relation", "for", lambda: Relation.NEXT_TO, cost=0.5)
ENGLISH.add(
    "scope", "<relation> <target>", lambda relation, target: None if _is_vague(target) else Scope(relation, target)
)
ENGLISH.add("scope", "<relation> <target>", lambda relation, target: Scope(relation, target), cost=2.5)


@ENGLISH.rule("scope", "within <quoted>", cost=-0.25)
def _within_selector(quoted: str) -> Scope | None:
    """It may also be a title, as a chat's "#general" is. That has more words, so it is tried first."""
    titled = Target(quoted, quoted=True)
    is_a_selector = CSS.fullmatch(quoted) or TAG.fullmatch(quoted)
    return Scope(Relation.IN, Target(css=quoted, otherwise=(titled,))) if is_a_selector else None


@ENGLISH.rule("scope", "in <quoted>", cost=-0.25)
def _in_tag(quoted: str) -> Scope | None:
    return _within_selector(quoted) if re.fullmatch("h[1-6]|body", quoted) else None


def _depth(target: Target) -> int:
    deepest = max(map(_depth, target.otherwise), default=0)
    return max(deepest, 1 + _depth(target.scope.target)) if target.scope else deepest


def _is_one_label(placed: Target, scope: Scope) -> bool:
    """As in "the Cash on Delivery radio": a box that is ticked holds no other words."""
    holder = scope.target
    is_unquoted = bool(placed.name and holder.name) and not (placed.quoted or holder.quoted or placed.role)
    return is_unquoted and scope.relation is Relation.IN and holder.role in (Role.RADIO, Role.CHECKBOX)


def _row_for(placed: Target, scope: Scope) -> Target | None:
    """As in `the Due column for "Emma"`."""
    is_a_cell = placed.role is Role.COLUMN and placed.name and scope.relation is Relation.NEXT_TO
    return scope.target.as_row() if is_a_cell else None


@ENGLISH.rule("reading", "<placed> [<scope>]")
def _scoped(placed: Target, scope: Scope | None = None) -> Target | None:
    if scope and _depth(scope.target) >= limits.SCOPES:
        return None
    if scope and _is_one_label(placed, scope):
        return None
    if scope and (row := _row_for(placed, scope)):
        scope = Scope(Relation.IN, row)
    whole_page = scope == Scope(Relation.IN, Target(role=Role.PAGE))
    if whole_page or scope is None:
        return placed
    return replace(placed, scope=scope, otherwise=tuple(replace(each, scope=scope) for each in placed.otherwise))


ENGLISH.add("reading", "the (text|value|content|contents) (of|in|from) <target>", lambda target: target, cost=-0.5)


@ENGLISH.terminal("target")
def _target(parse: Parse, start: int) -> Iterator[Reading]:
    """The cheapest reading of each span, carrying its near rivals."""
    spans: dict[int, list[Reading]] = {}
    for reading in parse.read("reading", start):
        spans.setdefault(reading.end, []).append(reading)
    for end, (best, *rivals) in spans.items():
        others = [rival.value for rival in rivals if rival.cost <= best.cost + _RIVAL_MARGIN]
        kept = tuple(other for other in others if _worth_trying(other, best.value))
        yield Reading(end, best.cost, replace(best.value, otherwise=best.value.otherwise + kept))


def _worth_trying(other: Target, best: Target) -> bool:
    if best.quoted or best.css or best.test_id or best.containing:
        return False
    if best.scope and (best.scope.target.quoted or best.scope.target.containing) and other.scope != best.scope:
        return False
    if best.name is None and (best.scope or best.ordinal):
        return other.name is not None and other.name.istitle()
    if best.name and other.name is None and not best.name.islower():
        return False
    if other.role is None and other.name and other.name.endswith(" Box"):
        return True  # With its capital, as in "Check Box", the word may be the page's own.
    # "the Name field" is not also a thing named "Name field".
    return not (best.role in _PLAIN_ROLES and best.name and other.role not in (best.role, Role.SEARCH))


def within(target: Target, scope: Scope) -> Target:
    """`target`, with `scope` outside any that it has."""
    inner = Scope(target.scope.relation, within(target.scope.target, scope)) if target.scope else scope
    return replace(target, scope=inner, otherwise=tuple(within(other, scope) for other in target.otherwise))


def as_clicked(target: Target) -> Target:
    """A small last word tells the kind or place, as in "Help link" and "Help in navbar". The whole stays a rival."""
    name, _, last = (target.name or "").rpartition(" ")
    if target.quoted or target.role or not name or name.split()[0].lower() in COMMANDS:
        return target
    whole = replace(target, otherwise=())
    if last in ("link", "icon", "tab", "option"):
        shorter = replace(whole, name=name, role=Role(last))
    elif last in ("label", "text") and name[0].isupper():
        shorter = replace(whole, name=name, role=Role.TEXT)
    elif last in ("sign", "symbol") and name in ("plus", "minus"):
        return replace(whole, name=name, role=Role.ICON, otherwise=(whole,))
    elif last in _BARS and name.endswith((" in", " on", " from")) and not target.scope:
        head = name.rpartition(" ")[0]
        if head.endswith((" link", " icon", " tab", " option", " button")) or head.lower() in ("sign", "log", "check"):
            return target
        shorter = replace(whole, name=head, scope=Scope(Relation.IN, Target(role=_BARS[last])))
    elif last in ("product", "category", "subcategory") and " " in name and name.split()[-1][0].isupper():
        shorter = replace(whole, name=name)
    else:
        return target
    if shorter.role and shorter not in target.otherwise:
        return target
    rivals = (other for other in target.otherwise if other != shorter)
    return replace(shorter, otherwise=(whole, *rivals))
