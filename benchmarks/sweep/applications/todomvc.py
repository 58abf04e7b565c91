"""TodoMVC, in four frameworks."""

from collections.abc import AsyncGenerator
from contextlib import AbstractContextManager
from pathlib import Path

from playwright.async_api import Page

from tests.support.applications import todomvc

_TODOS = ("Buy 2.5 kg of flour", "Feed the starter", "Do not open the oven", "Bake")


def serve(folder: Path) -> AbstractContextManager[str]:
    return todomvc()


async def tour(page: Page, url: str) -> AsyncGenerator[str, None]:
    for framework in ("react", "vue", "backbone", "knockoutjs"):
        await page.goto(f"{url}examples/{framework}/")
        field = page.get_by_placeholder("What needs to be done?")
        for todo in _TODOS:
            await field.fill(todo)
            await field.press("Enter")
        await page.locator(".toggle").first.click()
        await field.fill("Wash up")
        yield f"{framework}, one done"
        await page.get_by_role("link", name="Active").click()
        await page.locator("label", has_text="Bake").dblclick()
        yield f"{framework}, filtered and editing"
