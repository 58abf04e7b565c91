"""One run's browser context: its tabs, and what they raise or download."""

import tempfile
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import anyio
from playwright import async_api as playwright
from playwright.async_api import Frame, Page

from cuelog.actors.browser.launch.download_limit import was_stopped
from cuelog.actors.browser.launch.origins import Bounds
from cuelog.actors.browser.page.bridge import Blocked
from cuelog.actors.browser.page.replies import Notice, Scene
from cuelog.actors.browser.session.network.monitor import Network
from cuelog.actors.browser.session.redaction.credentials import Credentials
from cuelog.actors.browser.session.redaction.redactor import Redactor
from cuelog.events.store.blobs import Blobs
from cuelog.schemas import limits
from cuelog.schemas.addresses import origin_of
from cuelog.schemas.events import RunRequested
from cuelog.schemas.facts.observations import Download, NativeDialog, Obstacle
from cuelog.schemas.steps.commands import DialogAnswer


class Session:
    def __init__(
        self,
        context: playwright.BrowserContext,
        request: RunRequested,
        secrets: Mapping[str, str],
        blobs: Blobs,
        bounds: Bounds,
    ) -> None:
        self.context = context
        self.request = request
        self.secrets = {name: value for name, value in secrets.items() if name not in bounds.unbound}
        """Those that a step may use."""
        self.credentials = Credentials(context, secrets)
        self.carried_secrets: list[str] = []
        """Those that the current command does not name, but holds in a value that was read off the page."""
        self.blobs = blobs
        self._bounds = bounds
        self.fence: Callable[[], Awaitable[None]] = anyio.lowlevel.checkpoint
        """Awaited just before an action. It never returns if the run is another's by now."""
        self.network = Network(context, request)
        self.tabs: list[Page] = []
        self.visited: list[Page] = []
        """The tabs that have been current, the present one last."""
        self.tab_changes = 0
        self.crashed = False
        self.title = ""
        self.muted = False
        """During a restore: beacons and WebSocket frames, which routing misses, are held back in the page."""
        self.answer: DialogAnswer | None = None
        self.may_leave = False
        self.dialogs: list[NativeDialog] = []
        self.arriving: list[playwright.Download] = []
        self.downloads: list[tuple[Download, bytes]] = []
        self.script_errors: deque[str] = deque(maxlen=limits.LISTED)
        self.notices: dict[str, tuple[Notice, ...]] = {}
        """The messages since the last action, by the document that showed them."""
        self.checked_notices: set[str] = set()
        self.secret_fields: dict[str, str] = {}
        """The name of the secret that was typed into each of these elements."""
        self.console_errors: deque[str] = deque(maxlen=limits.LISTED)
        self.console: deque[str] = deque(maxlen=limits.CONSOLE_LINES)
        self.target: tuple[Frame, str] | None = None
        """What the latest command found, for a screenshot to point out."""
        self.opened: dict[str, tuple[Frame, str | None]] = {}
        """The openers that aids have clicked since the last action, each with the menu that it brought up."""
        self.last_scene: Scene | None = None
        """Of the page as the latest command left it, if that came with its last poll."""
        self.scene_taken: str | None = None
        self.just_filled = False
        self.has_state = False
        """An action has left something in the page that a reload would lose."""
        context.on("console", self._on_console)
        context.on("page", self._on_page)
        context.on("dialog", self._on_dialog)
        self._on_page(context.pages[0])
        self.visited.append(context.pages[0])

    @property
    def lost(self) -> bool:
        return self.crashed or not (self.context.browser and self.context.browser.is_connected())

    async def probe(self) -> None:
        """Playwright raises no event when its own driver dies, so it has to be asked."""
        try:
            await self.context.cookies()
        except Exception:  # Some releases raise a bare one.
            self.crashed = True

    @property
    def url(self) -> str:
        return self.page.url if self.tabs and not self.lost else ""

    @property
    def page(self) -> Page:
        if self.lost:
            raise Blocked(Obstacle.NO_BROWSER, "The browser crashed.")
        if not self.tabs:
            raise Blocked(Obstacle.IMPOSSIBLE, "The last tab has closed.")
        return self.visited[-1] if self.visited else self.tabs[-1]

    @property
    def frames(self) -> list[Frame]:
        return [frame for frame in self.page.frames if frame.url and not frame.is_detached()]

    def switch_to(self, page: Page) -> None:
        self.visited = [*(tab for tab in self.visited if tab is not page), page]

    def redactor(self, named: Iterable[str] = ()) -> Redactor:
        """For a command that has to do with the `named` secrets."""
        return self.credentials.redactor(self.request, self.secrets, named)

    def may_send(self, secrets: Iterable[str], url: str) -> bool:
        names = (*secrets, *self.carried_secrets)
        return all(origin_of(url) in self._bounds.narrowed(name, self.request.origins) for name in names)

    def lack_of(self, secrets: Iterable[str]) -> str | None:
        """Why a step that names these secrets cannot be carried out."""
        missing = next((name for name in secrets if name not in self.secrets), None)
        return missing and (self._bounds.refusal([missing]) or f"The Browser has no CUELOG_SECRET_{missing}.")

    def trusts(self, frame: Frame, secrets: Iterable[str]) -> bool:
        """Whether the secrets may go to the frame. One with no address of its own has its parent's origin."""
        while frame.url in ("about:blank", "about:srcdoc") and frame.parent_frame:
            frame = frame.parent_frame
        return self.may_send(secrets, frame.url)

    def failed_read(self) -> str | None:
        """One that may pass, on a page that can be loaded again with nothing lost or sent twice."""
        document = self.network.documents.get(self.page)
        if self.has_state or self.network.wrote or document is None or document.writes:
            return None
        failed = (each for each in self.network.failed if not each.writes and not each.foreign)
        return next(
            (str(each.fact()) for each in failed if (each.status or 500) >= 500 or each.status in (408, 429)), None
        )

    def _on_console(self, message: playwright.ConsoleMessage) -> None:
        self.console.append(f"{message.type}: {message.text}")
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.console_errors.append(message.text)

    def _on_page(self, page: Page) -> None:
        self.tabs.append(page)
        self.tab_changes += 1
        page.on("close", self._on_close)
        page.on("crash", lambda page: setattr(self, "crashed", True))
        page.on("download", lambda download: self.arriving.append(download))
        page.on("pageerror", lambda error: self.script_errors.append(f"{error.name or 'Error'}: {error.message}"))
        page.on("framenavigated", self._on_navigated)

    def _on_navigated(self, frame: Frame) -> None:
        self.credentials.tokens.learn_address(frame.url)
        loading = self.network.documents.get(frame.page)
        if frame.parent_frame is None and loading and not loading.committed:
            loading.committed = True
            self.script_errors.clear()
            self.console_errors.clear()
            self.has_state = False
            self.network.abandon(frame.page)

    async def _on_close(self, page: Page) -> None:
        was_current = self.visited[-1:] == [page]
        self.tabs.remove(page)
        self.visited = [tab for tab in self.visited if tab is not page]
        self.tab_changes += 1
        self.network.abandon(page)
        if was_current and (opener := await page.opener()):
            self.switch_to(opener)

    async def _on_dialog(self, dialog: playwright.Dialog) -> None:
        answer, self.answer = self.answer, None
        if dialog.type == "beforeunload" and self.may_leave:
            answer = DialogAnswer(accept=True)
        self.dialogs.append(NativeDialog(dialog.type, dialog.message, expected=answer is not None))
        with suppress(playwright.Error):
            if answer and answer.accept:
                await dialog.accept(dialog.default_value if answer.text is None else answer.text)
            else:
                await dialog.dismiss()

    async def receive_downloads(self) -> list[tuple[str, bytes]]:
        """Wait for the downloads that have begun. One that fails did not happen."""
        received = []
        while self.arriving:
            download = self.arriving[0]
            if await download.failure():
                too_large = was_stopped(download)
            else:
                # A remote browser's files can only be copied here.
                with tempfile.TemporaryDirectory() as folder:
                    await download.save_as(path := Path(folder, "download"))
                    too_large = path.stat().st_size > limits.FILE_BYTES
                    if not too_large:
                        received.append((download.suggested_filename, path.read_bytes()))
            self.arriving.pop(0)
            if too_large:
                raise Blocked(Obstacle.IMPOSSIBLE, f"A download may be at most {limits.FILE_BYTES // 10**6} MB.")
        return received
