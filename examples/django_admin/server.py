"""A stock Django admin on loopback. It prints its address once it is ready.

python server.py FOLDER [--port N]    with the password of "admin" in ADMIN_PASSWORD
"""

import argparse
import os
import secrets
import sys
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command

urlpatterns: list[object] = []


def configure(folder: Path, middleware: list[str]) -> None:
    contrib = ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles"]
    processors = [
        "django.template.context_processors.request",
        "django.contrib.auth.context_processors.auth",
        "django.contrib.messages.context_processors.messages",
    ]
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(folder / "db.sqlite3")}
    if django.VERSION >= (5, 1):
        # Otherwise, of two scenarios that save at once, one gets "database is locked".
        database["OPTIONS"] = {"transaction_mode": "IMMEDIATE"}
    settings.configure(
        SECRET_KEY=secrets.token_hex(),
        ALLOWED_HOSTS=["127.0.0.1", "localhost"],
        ROOT_URLCONF=__name__,
        # The database is thrown away, and the usual hasher takes half a second for each log-in.
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
        STATIC_URL="/static/",
        DEFAULT_AUTO_FIELD="django.db.models.AutoField",
        DATABASES={"default": database},
        INSTALLED_APPS=[*(f"django.contrib.{app}" for app in contrib), "library"],
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.common.CommonMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
            *middleware,
        ],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "APP_DIRS": True,
                "OPTIONS": {"context_processors": processors},
            }
        ],
        LOGGING={"version": 1, "loggers": {"django.server": {"level": "CRITICAL"}}},
    )
    django.setup()


def serve(port: int) -> None:
    from django.contrib import admin
    from django.contrib.auth.models import User
    from django.contrib.staticfiles.handlers import StaticFilesHandler
    from django.core.servers.basehttp import ThreadedWSGIServer, WSGIRequestHandler
    from django.core.wsgi import get_wsgi_application
    from django.urls import path

    urlpatterns.append(path("admin/", admin.site.urls))
    call_command("migrate", run_syncdb=True, verbosity=0)
    if not User.objects.filter(username="admin").exists():
        User.objects.create_superuser("admin", "", os.environ["ADMIN_PASSWORD"])
    with ThreadedWSGIServer(("127.0.0.1", port), WSGIRequestHandler) as server:
        server.set_app(StaticFilesHandler(get_wsgi_application()))
        print(f"http://127.0.0.1:{server.server_port}/admin/", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the database goes")
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--middleware", action="append", default=[], help="one more middleware")
    options = parser.parse_args()
    configure(options.folder, options.middleware)
    try:
        serve(options.port)
    except KeyboardInterrupt:
        sys.exit(130)
