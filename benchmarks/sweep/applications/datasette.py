"""Datasette: wide tables, facets, menus made of <details> and an editor for SQL."""

import sqlite3
from collections.abc import AsyncGenerator
from contextlib import AbstractContextManager, closing
from pathlib import Path

from playwright.async_api import Page

from benchmarks.sweep.applications.installed import free_port, listening, program
from benchmarks.sweep.applications.library import AUTHORS, books

_TABLES = """
create table authors (id integer primary key, name text);
create table books (id integer primary key, title text, author integer references authors (id), status text, due text,
    lendable integer, price real);
create view takings as select name, count(*) as books, round(sum(price), 2) as total
    from books join authors on author = authors.id group by name;
"""
_PAGES = {
    "home": "",
    "the database": "library",
    "authors": "library/authors",
    "a book": "library/books/7",
    "a view": "library/takings",
    "facets": "library/books?_facet=status&_facet=author",
    "filters": "library/books?price__gt=700&status=draft&_sort_desc=price",
    "no rows": "library/books?title=Atlas",
    "a query": "library?sql=select+title,+due,+price+from+books+where+price+<+:most&most=600",
    "a date facet": "library/books?_facet_date=due&_nocol=status&_next=100",
    "versions": "-/versions",
    "the pattern portfolio": "-/patterns",
}


def serve(folder: Path) -> AbstractContextManager[str]:
    with closing(sqlite3.connect(folder / "library.db")) as database, database:
        database.executescript(_TABLES)
        database.executemany("insert into authors values (null, ?)", zip(AUTHORS))
        database.executemany("insert into books values (null, ?, ?, ?, ?, ?, ?)", books())
    port = free_port()
    options = ("--host=127.0.0.1", f"--port={port}", "--setting", "default_page_size", "30")
    return listening(port, program("datasette"), folder / "library.db", *options)


async def tour(page: Page, url: str) -> AsyncGenerator[str, None]:
    for name, path in _PAGES.items():
        await page.goto(url + path)
        yield name
    await page.goto(f"{url}library/books?_sort=due")
    await page.check("[name=_dl]")
    await page.click("th.col-status svg")
    yield "a column's menu"
    await page.set_viewport_size({"width": 400, "height": 800})
    await page.goto(f"{url}library/books?_size=12&_sort=price")
    yield "books, on a phone"
