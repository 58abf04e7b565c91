"""A Sphinx site in the Furo theme, about some of Python's own modules: long prose, code, and drawers that slide."""

import subprocess
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.async_api import Page

from benchmarks.sweep.applications.installed import program
from tests.support.site import Site

_CHAPTERS = {
    "Text": ("textwrap", "string", "shlex", "json"),
    "Files": ("tempfile", "shutil", "filecmp", "gzip"),
    "Scheduling": ("sched", "queue", "graphlib", "contextlib"),
    "Tools": ("timeit", "cmd", "code", "pprint", "heapq"),
}
_CONFIGURATION = """
project = "Python modules"
html_theme = "furo"
extensions = ["sphinx.ext.autodoc"]
"""


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    def write(name: str, title: str, body: str) -> None:
        (folder / f"{name}.rst").write_text(f"{title}\n{'=' * len(title)}\n\n{body}\n")

    def contents(names: tuple[str, ...]) -> str:
        return ".. toctree::\n\n" + "".join(f"   {name}\n" for name in names)

    (folder / "conf.py").write_text(_CONFIGURATION)
    write("index", "Python modules", contents(tuple(_CHAPTERS)))
    for chapter, modules in _CHAPTERS.items():
        write(chapter, chapter, contents(modules))
        for module in modules:
            write(module, f"The {module} module", f".. automodule:: {module}\n   :members:")
    subprocess.run([program("sphinx-build"), folder, folder / "site"], check=True, capture_output=True)
    with Site(folder / "site") as site:
        yield site.url


async def tour(page: Page, url: str) -> AsyncGenerator[str, None]:
    for name in ("index", *(module for modules in _CHAPTERS.values() for module in modules), "genindex"):
        await page.goto(f"{url}{name}.html")
        yield name
    await page.goto(f"{url}search.html?q=file")
    await page.get_by_text("Search finished").wait_for()
    yield "a search"
    await page.goto(f"{url}json.html")
    await page.click(".content-icon-container .theme-toggle")
    await page.locator(".sidebar-tree label").last.click()
    yield "json, dark and with a chapter unfolded"
    await page.set_viewport_size({"width": 400, "height": 800})
    await page.goto(f"{url}gzip.html")
    yield "gzip, on a phone"
    await page.click(".nav-overlay-icon")
    yield "gzip, with the drawer open"
