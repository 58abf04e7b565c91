"""The example's Django admin, and ways to break it."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/django_admin"
PASSWORDS = {"CUELOG_SECRET_ADMIN_PASSWORD": "larch-Ferry-5521", "CUELOG_SECRET_USER_PASSWORD": "quince-Dune-8830"}


@contextmanager
def django_admin(folder, *middleware):
    env = os.environ | {"ADMIN_PASSWORD": PASSWORDS["CUELOG_SECRET_ADMIN_PASSWORD"], "PYTHONPATH": str(ROOT)}
    options = [f"--middleware={__name__}.{name}" for name in middleware]
    start = [sys.executable, EXAMPLE / "server.py", folder, *options]
    with subprocess.Popen(start, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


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
            with (settings.DATABASES["default"]["NAME"].parent / "writes.txt").open("a") as file:
                file.write(f"{request.path}\n")
        return respond(request)

    return middleware
