"""What earlier commands have left in the page, and a later one needs to know."""

import re
from collections.abc import Iterable

from playwright.async_api import Frame

from cuelog.actors.browser.page.replies import Notice
from cuelog.judgement import words

_LEAVES_ACCOUNT = re.compile(words.any_of(words.LEAVES_ACCOUNT), re.IGNORECASE)


class Leftovers:
    def __init__(self) -> None:
        self.title = ""
        self.target: tuple[Frame, str] | None = None
        """What the latest command found, for the picture of its failure."""
        self.checked_notices: set[str] = set()
        self.opened: dict[str, tuple[Frame, str | None]] = {}
        """The openers that aids have clicked since the last action, each with the menu that it brought up."""
        self.just_filled = False
        """The last action filled a field, which may have left a picker open."""
        self.has_state = False
        """An action has left something in the page that a reload would lose."""
        self.may_meet_log_in = False
        """A log-in form would come as a surprise after the last action."""
        self.unprompted = False
        """The last action was a submit that the browser blocked, or a repeat that sent nothing."""
        self.left_field: tuple[Frame, str] | None = None
        """The field that `Set` left, to commit its value. A key that is pressed next is still meant for it."""
        self._sent: set[str] = set()
        """The actions that have written from this document."""
        self._notices: dict[str, tuple[Notice, ...]] = {}

    @property
    def notices(self) -> list[Notice]:
        """The messages since the last action."""
        return [notice for notices in self._notices.values() for notice in notices]

    def note_notices(self, document: str, notices: tuple[Notice, ...]) -> None:
        self._notices[document] = notices

    def note_checked(self, notices: Iterable[Notice]) -> None:
        self.checked_notices.update(notice.text for notice in notices)

    def forget_notices(self) -> None:
        self._notices.clear()
        self.checked_notices.clear()

    def note_opened(self, opener: str, frame: Frame, menu: str | None) -> None:
        self.opened[opener] = frame, menu

    def note_filled(self) -> None:
        self.just_filled = True

    def note_state(self) -> None:
        self.has_state = True

    def note_target(self, target: tuple[Frame, str] | None) -> None:
        self.target = target

    def note_title(self, title: str) -> None:
        self.title = title

    def begin_action(self) -> None:
        self.just_filled, self.opened, self.left_field = False, {}, None

    def end_action(self, command: str, *, had_log_in: bool, blocked: bool, wrote: bool, requested: bool) -> None:
        self.may_meet_log_in = not (had_log_in or _LEAVES_ACCOUNT.search(command))
        self.unprompted = not wrote and (blocked or (command in self._sent and not requested))
        if wrote:
            self._sent.add(command)

    def note_left_field(self, field: tuple[Frame, str]) -> None:
        self.left_field = field

    def forget_page(self) -> None:
        self._sent.clear()
        self.has_state = False
