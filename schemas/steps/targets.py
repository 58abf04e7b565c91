"""A target: what a person would say to point at something on a page."""

from __future__ import annotations

from enum import StrEnum

from cuelog.schemas.base import Value
from cuelog.schemas.quotes import quote


class Role(StrEnum):
    BUTTON = "button"
    LINK = "link"
    FIELD = "field"
    CHECKBOX = "checkbox"
    RADIO = "radio"
    DROPDOWN = "dropdown"
    OPTION = "option"
    TAB = "tab"
    MENU_ITEM = "menu item"
    SWITCH = "switch"
    SLIDER = "slider"
    EDITOR = "editor"
    HEADING = "heading"
    IMAGE = "image"
    ICON = "icon"
    TEXT = "text"
    ALERT = "alert"
    STATUS = "status"
    ROW = "row"
    CELL = "cell"
    COLUMN = "column"
    ITEM = "item"
    CARD = "card"
    DIALOG = "dialog"
    TABLE = "table"
    LIST = "list"
    SECTION = "section"
    FORM = "form"
    MENU = "menu"
    FRAME = "frame"
    HEADER = "header"
    FOOTER = "footer"
    SIDEBAR = "sidebar"
    PAGE = "page"
    # What a control is for, whatever it is called. Patterns aim at these.
    USERNAME = "user name field"
    PASSWORD = "password field"
    LOG_IN = "log-in button"
    SEARCH = "search field"
    SEARCH_OPENER = "search button"
    SUBMIT = "form's submit button"
    CLOSE = "dialog's close button"
    CONSENT = "button that accepts cookies"


HOLDERS = (Role.ROW, Role.ITEM, Role.CARD)
"""What a page repeats, once for each thing that it lists."""


class Relation(StrEnum):
    IN = "in"
    NEXT_TO = "next to"
    UNDER = "under"
    ABOVE = "above"


class Scope(Value, frozen=True):
    relation: Relation
    target: Target


class Target(Value, frozen=True):
    name: str | None = None
    role: Role | None = None
    quoted: bool = False
    ordinal: int | None = None
    """From 1, or -1 for the last."""
    containing: str | None = None
    scope: Scope | None = None
    css: str | None = None
    test_id: str | None = None
    otherwise: tuple[Target, ...] = ()
    """Other readings of unquoted words, for the page to decide: "Add item" is a name, or an item named "Add"."""

    def __str__(self) -> str:
        return self._words("the" if self.role or self.ordinal else "", self.role or "")

    def in_plural(self) -> str:
        """As it follows a number."""
        return self._words("", plural(self.role or "element"))

    def as_row(self) -> Target | None:
        """A quoted name alone stands for the row that contains it."""
        is_words = self.name and self == Target(self.name, quoted=True)
        return Target(role=Role.ROW, containing=self.name) if is_words else None

    def _words(self, article: str, noun: str) -> str:
        words = [
            article,
            _ordinal_word(self.ordinal) if self.ordinal else "",
            quote(self.name) if self.name is not None else "",
            f"css={self.css}" if self.css else "",
            f"testid={self.test_id}" if self.test_id else "",
            noun,
            f"containing {quote(self.containing)}" if self.containing is not None else "",
            f"{self.scope.relation} {self.scope.target}" if self.scope else "",
        ]
        return " ".join(filter(None, words))


ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def plural(word: str) -> str:
    return word[:-1] + "ies" if word.endswith("y") else word + ("es" if word.endswith(("x", "ch", "s")) else "s")


def _ordinal_word(ordinal: int) -> str:
    if ordinal < 0:
        return "last"
    if ordinal <= len(ORDINALS):
        return ORDINALS[ordinal - 1]
    ending = "th" if ordinal % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(ordinal % 10, "th")
    return f"{ordinal}{ending}"
