"""What earlier commands have left in the page, and a later one needs to know."""

from collections.abc import Iterable

from playwright.async_api import Frame

from cuelog.actors.browser.page.replies import Notice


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
        self.just_filled, self.opened = False, {}

    def forget_page(self) -> None:
        self.has_state = False
