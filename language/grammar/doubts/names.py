"""Doubts about an unquoted name. It must have the shape of a label, and suit the use that the step makes of it."""

import re

from cuelog.language.grammar.doubts import labels
from cuelog.language.grammar.doubts.unquoted import CHOOSING, DETERMINERS, INDEFINITE, Doubt, Unquoted
from cuelog.language.grammar.doubts.vacuous import SPINNER, has_kind
from cuelog.language.grammar.doubts.values import DATUM
from cuelog.language.grammar.inflections import PEOPLE
from cuelog.language.grammar.suggestions import NATIVE_DIALOG, NO_PAUSE
from cuelog.language.grammar.word_classes import LISTED, LOOKS
from cuelog.schemas.steps import commands as c, conditions
from cuelog.schemas.steps.targets import Role, Target

# These also begin labels, as in "the current password field", so they count only where there is no role word.
_CHOOSING_UNLESS_A_CONTROL = re.compile(
    r"(all|other|this|current(?! address)|existing|available|selected|chosen|created|added|edited|updated|required"
    r"|registered|downloaded|today(?:'s)?|one of) "
)
_PLACE = re.compile(
    r"\b((left|right)(-hand| hand)? (side|corner)|(top|bottom|upper|lower)[ -](left|right|nav\w*))\b"
    r"|^(top|bottom|left|right|end|beginning|[lr]hs)$|\b(top|bottom) corner\b"
)
_OUTSIDE = re.compile(r"url|address bar|browser('s)?( .+)?|keyboard|outside( .+)?|nothing|everything", re.I)
# What holds the page or lies behind it. A field or a button may be called so, but hardly what is looked at or into.
_AROUND_THE_PAGE = re.compile(
    r"(.* )?(system|application|app|(web)?site|portal|ui|environment|window|path|uri|api|source|database|session|flag"
    r"|(response|request) (body|code|headers?)|status code|redirect\w*)|shop|store|(.*page|wiki|site|tab) title",
    re.I,
)
_A_KIND_OF_PLACE = re.compile(r"product|item|element|mobile|desktop|test|home|my keyboard|[a-z]+ (detail|listing)")
_ABOUT_A_THING = re.compile(
    r"^(I|that|if|whether|presence|absence|visibility|[Aa]t (least|most))\b|^number of (rows|items|links|buttons)$"
    r"|^(page )?(heading|headline|text|message) [A-Z]"
)
# As in "the heading text", which is that of the heading, and "the Save button disabled".
_AFTER_A_ROLE = re.compile(r"(^| )(heading|header|button|link|field|box|input|dropdown|checkbox|option|selected)$")
_UNKNOWN_KIND = re.compile(
    r"(.+) (module|submenu|widget|component|element|(?<=[a-z] )control|keyword"
    r"|(tab|button|link|field|form|icon)s|checkboxes)"
)
_PAST_ITS_ROLE = re.compile(
    r" (button|icon|checkbox|dropdown|field)( [A-Za-z(]|,)| (Button|Link|Field|Tab) and "
    r"| (textbox(es)?|inputs?|links?|tabs?|headings?|logo|buttons|fields)(,| and )"
)
# As in "the total now shows", but not in "Buy now".
_ENDS_IN_MORE = re.compile(r" (now|also|again|clearly)$|^[Bb]utton label$|^URL [a-z]+s$")
# In "Error: Town is required", all that follows the colon is the message.
_A_MESSAGE = re.compile(r"(\w+ )?(error|warning|success|message|toast|alert|banner|notification)( \w+)?: ", re.I)

_GOING = ("open", "opens", "opened", "go", "goes", "went", "navigate", "navigates", "navigated")
_A_PAGE = re.compile(r"(.+[ _]|(.+ )?home|(.+ )?web)(page|screen)|page", re.I)
_PAGING = re.compile(r"(next|previous|prev|first|last)( page)?", re.I)
_A_SITE = re.compile(
    r"(.+ )?([Bb]rowser|(web)?site|application|app|portal|url|URL|Chrome|Firefox)|\S+\.(com|org|net|io)"
)
_AN_ARROW = re.compile(r"(up|down) (arrow|chevron)|(arrow|chevron) (up|down)")
_KEYS = ("enter", "escape", "esc", "backspace", "spacebar")
_A_WHILE = re.compile(r"[\d.]+ ?(s|ms|secs?|second|mins?|minutes?|milliseconds)|moment|while|bit")
_A_PROCESS = re.compile(r" to (finish|complete|end|settle|stop)$")
_NO_LIST = re.compile(r"(left|right|top|bottom|side) \w+s|details?")
_LOOKED_AT = re.compile(r"\b(price|total|count|contents?|details|results|cart|basket)$")
_PLURAL_ROLES = ("checkboxes", "buttons", "radios", "dropdowns")
_ROLES_ALONE = ("Button", "Dropdown", "Checkbox", "Heading", "Modal", "Dialog", "Popup", "Header", "Footer", "Sidebar")
_HOLDERS = (Role.ITEM, Role.CARD, Role.ROW, Role.OPTION)
_COUNTERS = (Role.ICON, Role.TEXT, Role.BUTTON, Role.LINK)

BY_ADDRESS = 'A page is known by its address or by what it shows: Open "/path", or Expect the URL to contain "/path".'
_NEW_TAB = "Only the page opens a tab. To check that it has, and to go there, write: Switch to the new tab"
_DESCRIBES = "{} describes a thing. Write the words that the page shows for it."
_NOT_IN_THE_PAGE = "{} does not seem to be something in the page."
_MORE_THAN_A_NAME = "{} seems to hold more than a name."


def about_name(name: Unquoted, target: Target, instruction: c.Instruction, is_scope: bool) -> Doubt | None:
    if _is_a_page(name, target, instruction, is_scope):
        return Doubt(BY_ADDRESS)
    if _is_a_new_tab(name, target, instruction):
        return Doubt(_NEW_TAB)
    if "wait" in name.before and (_A_WHILE.fullmatch(name.text) or _A_PROCESS.search(name.text)):
        return Doubt(NO_PAUSE)
    if reason := _about_words(name, target) or (_about_scope if is_scope else _about_use)(name, target, instruction):
        return name.doubted(reason)
    return None if _has_its_shape(name, target, instruction, is_scope) else name.doubted(_MORE_THAN_A_NAME)


def _has_its_shape(name: Unquoted, target: Target, instruction: c.Instruction, is_scope: bool) -> bool:
    text, is_a_check = name.text, isinstance(instruction, c.Expect)
    if is_a_check and not name.is_in_a_loose_check and (name.is_named or labels.is_prose(text)):
        return not labels.has_notation(text)
    if target.role is Role.ICON and _AN_ARROW.fullmatch(text):
        return True
    is_looked_for = isinstance(instruction, c.Expect) and isinstance(instruction.condition, conditions.Visible)
    # A capital marks where the page's words begin, and a role word or the sentence's verb where they end.
    if text[0].isupper() and (target.role or (is_looked_for and name.is_named)) and labels.is_prose(text):
        return True
    is_clicked = isinstance(instruction, c.Click | c.Hover | c.Check | c.Upload | c.ScrollTo) and not is_scope
    if labels.is_label(text) or (labels.is_order(text) and (is_clicked or target.role or name.is_named)):
        return True
    # A rival that cuts the words into a name and its scope is tried too, so the page can choose.
    rivals = (other for other in target.otherwise if other.scope and other.scope != target.scope)
    return labels.may_hold_a_scope(text) and any(map(_is_plain, rivals))


def _is_plain(target: Target) -> bool:
    if target.name is not None and not (target.quoted or labels.is_label(target.name)):
        return False
    if target.role is Role.PAGE or (target.ordinal and not target.role):
        return False
    return target.scope is None or _is_plain(target.scope.target)


def _is_a_page(name: Unquoted, target: Target, instruction: c.Instruction, is_scope: bool) -> bool:
    """No page has a name to be found by. A control may still be called "Next page" or "Edit page"."""
    if _PAGING.fullmatch(name.text):
        return False
    if target.role is not Role.PAGE and (target.role or not _A_PAGE.fullmatch(name.text)):
        return False
    if isinstance(instruction, c.Expect):
        return is_scope or target.role is Role.PAGE or name.is_in_a_loose_check
    return is_scope or _follows_going(name) or target.ordinal is not None


def _follows_going(name: Unquoted) -> bool:
    return next((word for word in reversed(name.before) if word not in ("to", *DETERMINERS)), "") in _GOING


def _is_a_new_tab(name: Unquoted, target: Target, instruction: c.Instruction) -> bool:
    """The browser's, and not the page's tab that is called "New"."""
    said = f"{name.text} tab" if target.role is Role.TAB else name.text
    is_clicked = isinstance(instruction, c.Click) and not _follows_going(name)
    return not is_clicked and bool(re.match(r"new (\w+ )?([Tt]ab|[Ww]indow)\b|tab$", said))


def _about_words(name: Unquoted, target: Target) -> str | None:
    """Whatever is done with it."""
    text, is_control = name.text, target.role is not None
    if _PLACE.search(text) and name.previous in (*DETERMINERS, "at", "on", "in") and (" " in text or not is_control):
        return "{} seems to say where a thing is drawn. Say what it is in, or next to."
    if not is_control and _ends_in_a_kind(name):
        return "{} ends in a word that is no role word. Put the name in quotes, and leave that word out."
    is_the_address = text == "URL" and name.previous == "the"
    if (is_the_address or not name.is_named) and _OUTSIDE.fullmatch(text) and (not is_control or " " in text):
        return _NOT_IN_THE_PAGE
    is_of_a_role = target.role is Role.TEXT and _AFTER_A_ROLE.search(text)
    is_cut_short = target.scope and (text.endswith(" instead") or text in ("choices", "options", "values"))
    if _PAST_ITS_ROLE.search(text) or text.endswith("'s name") or is_of_a_role or is_cut_short:
        return _MORE_THAN_A_NAME
    is_chosen = (
        CHOOSING.match(text)
        or text.startswith(_PLURAL_ROLES)
        or (not is_control and _CHOOSING_UNLESS_A_CONTROL.match(text))
    )
    return _DESCRIBES if is_chosen and not name.is_named else None


def _ends_in_a_kind(name: Unquoted) -> bool:
    """As in "the Reports module", but not in "Add widget"."""
    found = _UNKNOWN_KIND.fullmatch(name.text)
    words = found[1].split() if found else []
    return bool(words) and (name.previous == "the" or (len(words) > 1 and words[-1][0].isupper()))


def _about_scope(name: Unquoted, target: Target, instruction: c.Instruction) -> str | None:
    """As in "the second task" and "for user Ada", where the small word says what kind of thing is meant."""
    first, *rest = name.text.split()
    match instruction:
        case c.Expect(conditions.Counts()) if re.search(", | and ", name.text):
            return _MORE_THAN_A_NAME
        case c.Expect(conditions.Counts(), Target(role=Role.ITEM)) if target.role in _COUNTERS:
            return "{} shows a number, and holds no items."
        case c.Click() if target.ordinal and target.role is Role.CARD and name.text in LISTED:
            return _DESCRIBES
    if name.previous in ("a", "an", "any") and not name.is_named:
        return _DESCRIBES
    if re.fullmatch(r"(block|item|row|card|product|entry) \d", name.text):
        return "{} seems to count. Write an ordinal, as in `in the first row`."
    if target.role or name.text == "name":
        return None
    if isinstance(instruction, c.Expect) and name.previous == "of" and name.text.islower():
        return _DESCRIBES
    is_a_kind = first.islower() and (target.ordinal or (first in PEOPLE and rest and rest[0][0].isupper()))
    is_no_place = name.text in LOOKS or _A_KIND_OF_PLACE.fullmatch(name.text) or _is_around_the_page(name)
    return _DESCRIBES if is_a_kind or is_no_place else None


def _is_around_the_page(name: Unquoted) -> bool:
    """With a capital, its last word may be the page's own."""
    return bool(_AROUND_THE_PAGE.fullmatch(name.text)) and (name.text.split()[-1].islower() or not name.before)


def _about_use(name: Unquoted, target: Target, instruction: c.Instruction) -> str | None:
    """Words that could be a name, but hardly that of a thing which is used in this way."""
    text, is_plain = name.text, not name.is_named and target.role is None
    match instruction:
        case c.Expect():
            return _about_checked(name, target, instruction)
        case c.Click() if re.fullmatch(r"(alert|confirm|prompt) (ok|cancel)|(ok|cancel) (on|in) alert", text, re.I):
            return NATIVE_DIALOG
        case c.Select() if target.role is None and _NO_LIST.fullmatch(text):
            return _DESCRIBES
        case c.Click() if target.role is None and text.lower() in _KEYS:
            return f"For the key, write: Press {text}"
        case c.Click() if target.role is None and _follows_going(name) and _A_SITE.fullmatch(text):
            return 'To go to a site, give its address, as in: Open "https://shop.test/"'
        case c.Click() if target.role is None and labels.is_a_list(text):
            return _MORE_THAN_A_NAME
        case c.Click() | c.Hover() if target.ordinal and not name.is_named and target.role in (None, *_HOLDERS):
            is_described = text != "name"
        case c.Check() if is_plain and name.before[-2:] == ("check", "the"):
            is_described = bool(DATUM.search(text) or _LOOKED_AT.search(text))
        case c.Check() if target.role is None and re.search(r" (shows?|loads?|works?|opens?)$|^(if|whether) ", text):
            return _MORE_THAN_A_NAME
        case c.Type() | c.Select() if is_plain and re.fullmatch(r"[a-z ]+/[a-z ]+|my (\w*name|email|password)", text):
            return _MORE_THAN_A_NAME
        case c.Type(text="") if is_plain:
            is_described = text.endswith(("cookies", "cache", "storage"))
        case _:
            is_described = not name.is_named and name.previous in INDEFINITE and target.role in (None, Role.SECTION)
    return _DESCRIBES if is_described else None


def _about_checked(name: Unquoted, target: Target, check: c.Expect) -> str | None:
    text, is_loose = name.text, name.is_in_a_loose_check
    if text == "alert" and target.role in (Role.DIALOG, Role.FIELD) and "field" not in name.sentence:
        return NATIVE_DIALOG
    if _may_begin_with_no(name, target, check):
        return '"No" may be the first word of its name, or say that there is none. Put the name in quotes.'
    if _ABOUT_A_THING.search(text) or (is_loose and labels.is_a_list(text)) or _is_of_the_page(text, target, check):
        return _MORE_THAN_A_NAME
    if is_loose and not target.role and _ENDS_IN_MORE.search(text) and not labels.is_order(text.lower()):
        return _MORE_THAN_A_NAME
    if is_loose and (_is_about_several(name, target) or (name.previous == "no" and re.search(" (in|on) ", text))):
        return _MORE_THAN_A_NAME
    if is_loose and ((text == "title" and name.previous == "a") or (text in _ROLES_ALONE and not name.before)):
        return _DESCRIBES
    if is_loose and _A_MESSAGE.match(text) and not {"see", "sees"}.intersection(name.before):
        return _MORE_THAN_A_NAME
    if target.role is None and (text == "navigation" or (is_loose and _is_around_the_page(name))):
        return _NOT_IN_THE_PAGE
    if not is_loose or has_kind(target):
        return None
    if not isinstance(check.condition, conditions.Visible):
        is_given = name.before[:1] == ("given",)
        return (
            'After "Given" this may ask for something to be set up. To check it, put {} in quotes.'
            if is_given
            else None
        )
    is_known = SPINNER.fullmatch(text) or text.lower() == "logo"
    is_plain = name.is_a_phrase or (text.isalpha() and text.islower())
    return _DESCRIBES if is_plain and not is_known and not check.negated else None


def _is_about_several(name: Unquoted, target: Target) -> bool:
    """As in "the Save and Print buttons are shown" and "Results for Lamp are shown"."""
    has_a_plural_verb = " are " in name.sentence[name.start :]
    is_of_a_kind = re.search(r"\b[a-z]+s for ", name.sentence[name.start :]) and not target.role
    return has_a_plural_verb and bool((" and " in name.text and target.role) or is_of_a_kind)


def _may_begin_with_no(name: Unquoted, target: Target, check: c.Expect) -> bool:
    """As in "No thanks button is visible"."""
    if check.negated and name.previous == "no":
        return name.sentence[: name.start].endswith("No ") or name.text.lower().startswith("thank")
    is_a_control = target.role not in (None, Role.TEXT) or name.text.endswith((" button", " link", " icon"))
    return name.is_in_a_loose_check and name.text.startswith("No ") and is_a_control


def _is_of_the_page(text: str, target: Target, check: c.Expect) -> bool:
    """ "The title of the page" and "the page header" are not things of those names."""
    if text == "title":
        return bool(target.scope and target.scope.target.role is Role.PAGE)
    return text == "page" and target.role is Role.HEADER and isinstance(check.condition, conditions.Shows)
