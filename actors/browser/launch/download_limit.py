"""Stops a download that passes its limit while it arrives. Playwright tells nothing of one until it has ended."""

from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

from playwright.async_api import Browser, Download, Error

from cuelog.schemas import limits

_stopped: WeakKeyDictionary[Browser, set[str]] = WeakKeyDictionary()
"""The addresses of the downloads that were stopped."""


async def limit_downloads(browser: Browser) -> None:
    """For all the contexts of a Chromium, here or remote. It reports a download's size twice a second."""
    devtools = await browser.new_browser_cdp_session()
    addresses: dict[str, str] = {}
    stopped = _stopped[browser] = set()

    def on_begin(event: dict[str, Any]) -> None:
        addresses[event["guid"]] = event["url"]

    async def on_progress(event: dict[str, Any]) -> None:
        guid = event["guid"]
        if event["state"] != "inProgress":
            addresses.pop(guid, None)
        elif max(event["totalBytes"], event["receivedBytes"]) > limits.FILE_BYTES and guid in addresses:
            stopped.add(addresses.pop(guid))
            # The event does not say whose download it is. Every other context refuses to cancel it.
            with suppress(Error):
                for context in (await devtools.send("Target.getBrowserContexts"))["browserContextIds"]:
                    with suppress(Error):
                        await devtools.send("Browser.cancelDownload", {"guid": guid, "browserContextId": context})

    devtools.on("Browser.downloadWillBegin", on_begin)
    devtools.on("Browser.downloadProgress", on_progress)
    await devtools.send("Browser.setDownloadBehavior", {"behavior": "default", "eventsEnabled": True})


def was_stopped(download: Download) -> bool:
    """Whether a download that failed did so for its size."""
    browser = download.page.context.browser
    return browser is not None and download.url in _stopped.get(browser, ())
