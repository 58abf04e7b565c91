"""A tape: what one command's requests were answered, and how it left the browser. It is stored encrypted."""

from typing import Any

from cuelog.actors.browser.page.replies import Storages
from cuelog.actors.browser.session.redaction.tokens import Hidden
from cuelog.schemas.base import Value
from cuelog.schemas.facts.observations import READ_METHODS

Cookies = list[dict[str, Any]]


class Answer(Value, frozen=True):
    method: str
    url: str
    status: int = 0
    """0 if there was none."""
    headers: dict[str, str] = {}
    body: bytes = b""
    leads_to: str | None = None
    """Where a document's chain of redirects ended."""

    @property
    def writes(self) -> bool:
        return self.method not in READ_METHODS


class Checkpoint(Value, frozen=True):
    """The browser just before a document that a GET had fetched began to run."""

    url: str
    cookies: Cookies
    storages: dict[str, Storages]
    """By origin."""
    first_answer: int


class View(Value, frozen=True):
    """What a restored page must match."""

    url: str = ""
    title: str = ""
    tabs: tuple[str, ...] = ()
    dialogs: tuple[str, ...] = ()
    fields: tuple[tuple[str, str, bool], ...] = ()
    """The label and value of each, and whether it is a password."""


class Tape(Value, frozen=True):
    view: View
    answers: tuple[Answer, ...] = ()
    cookies: Cookies | None = None
    """Only if they have changed."""
    checkpoint: Checkpoint | None = None
    hidden: Hidden | None = None
    """Only once a step has read a credential off the page."""
