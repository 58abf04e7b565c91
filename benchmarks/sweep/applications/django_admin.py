"""The Django admin: pages drawn by the server, with a few widgets of its own."""

import sqlite3
from collections.abc import AsyncGenerator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.async_api import Page

from benchmarks.sweep.applications.library import AUTHORS, books
from tests.support.django_site import PASSWORDS, django_admin

_USER = """insert into auth_user (username, first_name, last_name, email, is_staff, is_active, is_superuser, password,
    date_joined) values (?, ?, ?, ?, ?, 1, 0, '!', '2030-01-05 09:30:00')"""
_BOOK = "insert into library_book (title, author_id, status, due, lendable) values (?, ?, ?, ?, ?)"


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    with django_admin(folder) as url:
        with closing(sqlite3.connect(folder / "db.sqlite3")) as database, database:
            database.executemany("insert into library_author (name) values (?)", zip(AUTHORS))
            for number, name in enumerate(AUTHORS[:30]):
                user = (f"reader{number}", *name.split(" ", 1), f"reader{number}@example.org", number % 3 == 0)
                database.execute(_USER, user)
            database.executemany(_BOOK, (book[:5] for book in books()[:40]))
            chapters = [("The flats", 31), ("High water", 44), ("Not yet home", 12)]
            database.executemany("insert into library_chapter (book_id, heading, pages) values (1, ?, ?)", chapters)
            database.executemany("insert into auth_group (name) values (?)", [("Librarians",), ("Volunteers",)])
        yield url


async def tour(page: Page, url: str) -> AsyncGenerator[str, None]:
    await page.goto(url)
    await page.fill("#id_username", "admin")
    await page.fill("#id_password", PASSWORDS["CUELOG_SECRET_ADMIN_PASSWORD"])
    yield "log-in, filled"
    await page.click("[type=submit]")
    await page.wait_for_url(url)
    yield "home"
    await page.goto(f"{url}library/book/1/change/")
    await page.check("#id_chapter_set-1-DELETE")
    yield "a book with chapters"
    await page.click("#calendarlink0")
    yield "a calendar, open"
    await page.goto(f"{url}auth/user/2/change/")
    yield "a user"
    await page.goto(f"{url}library/book/")
    for box in (await page.locator(".action-select").all())[:9:2]:
        await box.check()
    yield "books, some checked"
    await page.select_option("[name=action]", "delete_selected")
    await page.click("[name=index]")
    await page.wait_for_selector(".delete-confirmation")
    yield "asking before a deletion"
    await page.goto(f"{url}library/book/?status__exact=draft&q=e&_facets=True")
    await page.click("#changelist-filter summary")
    await page.click("#toggle-nav-sidebar")
    yield "a search, with the filter and sidebar folded"
    await page.click("#toggle-nav-sidebar")
    await page.goto(f"{url}library/book/add/")
    await page.click("[name=_save]")
    await page.wait_for_selector(".errornote")
    yield "a form with errors"
    await page.goto(f"{url}library/author/3/change/")
    await page.click("[name=_save]")
    await page.wait_for_selector(".success")
    yield "authors, after a save"
    await page.goto(f"{url}auth/user/")
    yield "users"
    await page.goto(f"{url}auth/user/add/")
    await page.check("#id_usable_password_1")
    yield "a new user with no password"
    await page.goto(f"{url}auth/group/1/change/")
    await page.click("#id_permissions_add_all")
    yield "a group's permissions"
    await page.goto(f"{url}library/book/?o=2")
    await page.check("#action-toggle")
    yield "books, all checked"
    await page.set_viewport_size({"width": 400, "height": 800})
    await page.goto(f"{url}auth/user/?o=3")
    yield "users, on a phone"
