"""JupyterLab: a desktop in a page, with menus, docked panels, dialogs and web components."""

import json
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.async_api import Page

from benchmarks.sweep.applications.library import AUTHORS, books
from tests.support.applications import served

_TOKEN = "sweep-token-90317"


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    (files := folder / "notebooks").mkdir()
    rows = [f"| {book.title} | {AUTHORS[book.author_id - 1]} | {book.price:,.2f} |\n" for book in books()[:25]]
    table = ["# Stock\n", "## By title\n", "| Title | Author | Price |\n", "| --- | --- | --- |\n", *rows]
    output = {"output_type": "stream", "name": "stdout", "text": "total 54\n"}
    code = {"cell_type": "code", "source": "print('total', 6 * 9)", "execution_count": 1, "outputs": [output]}
    cells = [{**cell, "metadata": {}} for cell in (code, {"cell_type": "markdown", "source": table})]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)"}}
    notebook = {"cells": cells, "metadata": kernel, "nbformat": 4, "nbformat_minor": 4}
    (files / "stock.ipynb").write_text(json.dumps(notebook))
    for name in AUTHORS[:12]:
        (files / f"Letters of {name}.txt").write_text(f"Dear {name},\n")
    with served("jupyterlab/server.py", folder, JUPYTER_TOKEN=_TOKEN) as url:
        yield url


async def tour(page: Page, url: str) -> AsyncGenerator[str, None]:
    await page.goto(f"{url}?token={_TOKEN}")
    await page.wait_for_selector(".jp-LauncherCard", timeout=120_000)
    await page.wait_for_selector("#jupyterlab-splash", state="detached")
    yield "the launcher"
    await page.get_by_text("stock.ipynb").dblclick()
    await page.wait_for_selector(".jp-RenderedMarkdown table")
    await page.get_by_text("| Idle").wait_for(timeout=60_000)
    yield "a notebook"
    for menu in ("File", "Edit", "View", "Run", "Settings"):
        await page.get_by_role("menuitem", name=menu, exact=True).click()
        yield f"the {menu} menu"
        await page.keyboard.press("Escape")
    await page.locator(".jp-DirListing-item").first.click(button="right")
    yield "a file's menu"
    await page.keyboard.press("Escape")
    await page.get_by_text("| Idle").click()
    await page.wait_for_selector(".jp-Dialog")
    yield "the dialog for kernels"
    await page.keyboard.press("Escape")
    await page.keyboard.press("Control+Shift+C")
    await page.fill(".lm-CommandPalette-input", "cell")
    yield "the command palette"
    await page.keyboard.press("Escape")
    await page.keyboard.press("Control+,")
    await page.locator(".jp-PluginList-entry", has_text="File Browser").first.click()
    await page.wait_for_selector(".jp-SettingsForm input")
    yield "the settings"
