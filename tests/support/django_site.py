"""The example's Django admin, and ways to break it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.applications import served

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/django_admin"
PASSWORDS = {"CUELOG_SECRET_ADMIN_PASSWORD": "larch-Ferry-5521", "CUELOG_SECRET_USER_PASSWORD": "quince-Dune-8830"}


def django_admin(folder, *middleware, packages=None):
    """`packages` is a folder that holds another release of Django."""
    options = [f"--middleware={__name__}.{name}" for name in middleware]
    path = os.pathsep.join(map(str, filter(None, [packages, ROOT])))
    password = PASSWORDS["CUELOG_SECRET_ADMIN_PASSWORD"]
    return served("django_admin/server.py", folder, *options, ADMIN_PASSWORD=password, PYTHONPATH=path)


def query(folder, sql):
    with closing(sqlite3.connect(folder / "db.sqlite3")) as database:
        return database.execute(sql).fetchall()


def saving_crashes(respond):
    def middleware(request):
        if request.method == "POST" and request.path.endswith("/change/"):
            raise RuntimeError("the database is on fire")
        return respond(request)

    return middleware


def deleting_only_says_so(respond):
    from django.contrib.auth.models import User

    User.delete = lambda self: None
    return respond


def counting_writes(respond):
    from django.conf import settings

    def middleware(request):
        if request.method != "GET":
            with Path(settings.DATABASES["default"]["NAME"]).with_name("writes.txt").open("a") as file:
                file.write(f"{request.path}\n")
        return respond(request)

    return middleware
