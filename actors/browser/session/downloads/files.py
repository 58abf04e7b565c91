"""The files that a run downloads."""

import tempfile
from pathlib import Path

from playwright import async_api as playwright
from playwright.async_api import Page

from cuelog.actors.browser.launch.download_limit import was_stopped
from cuelog.actors.browser.page.bridge import Blocked
from cuelog.judgement.address_lists import is_listed
from cuelog.schemas import limits
from cuelog.schemas.facts.observations import Download, Obstacle


class Downloads:
    def __init__(self) -> None:
        self.arriving: list[playwright.Download] = []
        self.begun = 0
        self._failed: list[str] = []
        self.kept: list[tuple[Download, bytes]] = []
        """Each with its contents, for checks."""

    def watch(self, page: Page) -> None:
        page.on("download", self._on_download)

    def _on_download(self, download: playwright.Download) -> None:
        self.begun += 1
        self.arriving.append(download)

    def take_failed(self, ignored: tuple[str, ...]) -> tuple[str, ...]:
        """Their addresses."""
        failed, self._failed = [url for url in self._failed if not is_listed(url, ignored)], []
        return tuple(failed[: limits.LISTED])

    def keep(self, download: Download, contents: bytes) -> None:
        self.kept.append((download, contents))

    async def receive(self) -> list[tuple[str, bytes]]:
        """Wait for the downloads that have begun."""
        received = []
        while self.arriving:
            download = self.arriving[0]
            if await download.failure():
                too_large = was_stopped(download)
                if not too_large:
                    self._failed.append(download.url)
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
