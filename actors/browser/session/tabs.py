"""The tabs of one run, and which of them the steps are about."""

from playwright.async_api import BrowserContext, Page

from cuelog.actors.browser.page.bridge import Blocked
from cuelog.actors.browser.session.network.monitor import Network
from cuelog.schemas.facts.observations import Obstacle


class Tabs:
    def __init__(self, context: BrowserContext, network: Network) -> None:
        self._context = context
        self._network = network
        self._crashed = False
        self.all: list[Page] = []
        self.visited = [context.pages[0]]
        """The tabs that have been current, the present one last."""
        self.changes = 0
        """How often one has opened or closed."""
        context.on("page", self._on_page)
        self._on_page(context.pages[0])

    @property
    def lost(self) -> bool:
        return self._crashed or not (self._context.browser and self._context.browser.is_connected())

    async def probe(self) -> None:
        """Playwright raises no event when its own driver dies, so it has to be asked."""
        try:
            await self._context.cookies()
        except Exception:  # Some releases raise a bare one.
            self._crashed = True

    @property
    def current(self) -> Page:
        if self.lost:
            raise Blocked(Obstacle.NO_BROWSER, "The browser crashed.")
        if not self.all:
            raise Blocked(Obstacle.IMPOSSIBLE, "The last tab has closed.")
        return self.visited[-1] if self.visited else self.all[-1]

    def switch_to(self, page: Page) -> None:
        self.visited = [*(tab for tab in self.visited if tab is not page), page]

    def _on_page(self, page: Page) -> None:
        self.all.append(page)
        self.changes += 1
        page.on("close", self._on_close)
        page.on("crash", self._on_crash)

    def _on_crash(self, page: Page) -> None:
        self._crashed = True

    async def _on_close(self, page: Page) -> None:
        was_current = self.visited[-1:] == [page]
        self.all.remove(page)
        self.visited = [tab for tab in self.visited if tab is not page]
        self.changes += 1
        self._network.abandon(page)
        if was_current and (opener := await page.opener()):
            self.switch_to(opener)
