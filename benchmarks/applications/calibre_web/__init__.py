"""Calibre-Web, a library of e-books: Flask, with Bootstrap 3, bootstrap-table, typeahead fields and TinyMCE."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from benchmarks.applications.installers import cached, call, from_pypi, started
from benchmarks.sweep.applications.installed import free_port

SECRETS = {"PASSWORD": "Sample-pass-4821"}
_VERSION = "0.6.27"
# Only Calibre itself makes a library, so the tables are made from Calibre-Web's models of them.
_LIBRARY = """\
import sys

import calibreweb
import sqlalchemy
from cps.db import Base

Base.metadata.tables["books"].c.series_index.type = sqlalchemy.REAL()  # as Calibre has it
engine = sqlalchemy.create_engine(f"sqlite:///{sys.argv[1]}")
Base.metadata.create_all(engine.execution_options(schema_translate_map={"calibre": None}))
"""
_DATA = """
INSERT INTO library_id VALUES (1, '5f0c1d52-7a39-4c86-9b1e-2d4a6c8e0f13');
INSERT INTO authors VALUES (1, 'Jane Austen', 'Austen, Jane', ''), (2, 'Bram Stoker', 'Stoker, Bram', '');
INSERT INTO books (id, title, author_sort, path, series_index) VALUES
    (1, 'Emma', 'Austen, Jane', 'Jane Austen/Emma (1)', '1.0'),
    (2, 'Persuasion', 'Austen, Jane', 'Jane Austen/Persuasion (2)', '1.0'),
    (3, 'Dracula', 'Stoker, Bram', 'Bram Stoker/Dracula (3)', '1.0');
INSERT INTO books_authors_link VALUES (1, 1), (2, 1), (3, 2);
UPDATE books SET sort = title, has_cover = 0, uuid = '00000000-0000-4000-8000-00000000000' || id,
    timestamp = '2024-01-0' || id || ' 12:00:00', last_modified = '2024-01-05 12:00:00',
    pubdate = '0101-01-01 00:00:00';
"""


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    """No scenario may click "Check for Update" or "Fetch Metadata": only those make it ask the internet."""
    programs = from_pypi("calibreweb", _VERSION)

    def create(home: Path) -> None:
        library = home / "library"
        library.mkdir(parents=True)
        inside = ["env", f"HOME={home}", f"CALIBRE_DBPATH={home}"]
        call(*inside, programs / "python", "-c", _LIBRARY, library / "metadata.db")
        call(*inside, programs / "cps", "-s", f"admin:{SECRETS['PASSWORD']}")
        with closing(sqlite3.connect(library / "metadata.db")) as database:
            database.executescript(_DATA)
            for (path,) in database.execute("SELECT path FROM books"):
                (library / path).mkdir(parents=True)

    shutil.copytree(cached("calibreweb", f"{_VERSION}-data", create), folder, dirs_exist_ok=True)
    port = free_port()
    with closing(sqlite3.connect(folder / "app.db")) as database, database:
        database.execute("UPDATE settings SET config_calibre_dir = ?, config_port = ?", [str(folder / "library"), port])
    env = {"HOME": str(folder), "CALIBRE_DBPATH": str(folder)}
    with started(port, programs / "cps", "-i", "127.0.0.1", env=env) as url:
        yield url
