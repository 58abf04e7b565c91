"""Fava, on Beancount's example ledger: Svelte, charts in SVG, trees that fold, and a great many numbers."""

import subprocess
from collections.abc import AsyncGenerator
from contextlib import AbstractContextManager
from pathlib import Path

from playwright.async_api import Page

from benchmarks.sweep.applications.installed import free_port, listening, program

_PAGES = {
    "the income statement": "income_statement/",
    "the balance sheet": "balance_sheet/",
    "the trial balance": "trial_balance/",
    "the journal": "journal/?time=2023-03-01+to+2023-03-12",
    "an account": "account/Liabilities:US:Chase:Slate/?time=2023-05",
    "an account's changes": "account/Expenses:Food/?r=changes&time=2023",
    "holdings": "holdings/",
    "commodities": "commodities/?time=2023-Q1",
    "events": "events/",
    "statistics": "statistics/",
    "options": "options/",
    "a query": "query/?query_string=select+payee,+sum(position)+where+account+~+'Expenses'+group+by+payee",
    "help": "help/filters",
}


def serve(folder: Path) -> AbstractContextManager[str]:
    ledger, port = folder / "example.beancount", free_port()
    dates = ("--date-begin=2023-01-01", "--date-end=2024-01-15", "--date-birth=1985-05-12")
    subprocess.run([program("bean-example"), *dates, "--seed=1", "--output", ledger], check=True, capture_output=True)
    return listening(port, program("fava"), ledger, "--host=127.0.0.1", f"--port={port}")


async def tour(page: Page, url: str) -> AsyncGenerator[str, None]:
    ledger = f"{url}example-beancount-file/"
    for name, path in _PAGES.items():
        await _open(page, ledger + path)
        yield name
    await _open(page, f"{ledger}journal/?time=2023-07-01+to+2023-07-10")
    await page.get_by_role("button", name="Postings").click()
    yield "the journal, with postings unfolded"
    await _open(page, f"{ledger}income_statement/?time=2023-Q3#add-transaction")
    await page.get_by_placeholder("Narration").fill("Lunch with Zoë")
    await page.get_by_placeholder("Payee", exact=True).click()
    yield "the dialog for a new entry"
    await _open(page, f"{ledger}balance_sheet/?time=2023-Q1")
    await page.get_by_placeholder("Account", exact=True).fill("Assets")
    yield "suggestions for a filter"
    await page.set_viewport_size({"width": 400, "height": 800})
    await _open(page, f"{ledger}trial_balance/?time=2023-Q4")
    yield "the trial balance, on a phone"


async def _open(page: Page, address: str) -> None:
    """A report is fetched and drawn after the page has loaded."""
    await page.goto(address, wait_until="networkidle")
