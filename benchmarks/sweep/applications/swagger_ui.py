"""Swagger UI: React, with panels that fold and a dialog that has no role."""

from collections.abc import AsyncGenerator
from contextlib import AbstractContextManager
from pathlib import Path

from playwright.async_api import Page

from tests.support.applications import served

_KEY = "sweep-key-4471"


def serve(folder: Path) -> AbstractContextManager[str]:
    return served("swagger_ui/server.py", API_KEY=_KEY)


async def tour(page: Page, url: str) -> AsyncGenerator[str, None]:
    await page.goto(url)
    await page.get_by_text("List the pets").click()
    await page.wait_for_selector(".try-out__btn")
    yield "an operation, with its fields disabled"
    await page.click(".btn.authorize")
    await page.fill(".modal-ux input", _KEY)
    yield "the dialog for the key"
    await page.click(".modal-ux .authorize")
    await page.click(".modal-ux .btn-done")
    await page.click(".try-out__btn")
    await page.select_option(".parameters select", "rabbit")
    await page.get_by_placeholder("limit").fill("5")
    await page.click(".execute")
    await page.wait_for_selector(".live-responses-table")
    yield "a read, answered"
    await page.get_by_text("Add a pet").click()
    await page.click(".opblock-post .try-out__btn")
    await page.fill(".opblock-post textarea", '{"name": "Biscuit", "kind": "rabbit"}')
    await page.click(".opblock-post .execute")
    await page.wait_for_selector(".opblock-post .live-responses-table")
    yield "a write, answered"
