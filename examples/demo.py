"""Starts a stock Django admin, runs an example scenario against it, and shows what its database recorded."""

import os
import secrets
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

EXAMPLE = Path(os.path.relpath(Path(__file__).parent / "django_admin"))
SCENARIO = EXAMPLE / "users.cue.md"
ACTIONS = {1: "added", 2: "changed", 3: "deleted"}


def main() -> int:
    password = secrets.token_urlsafe(16)
    given = {"CUELOG_SECRET_ADMIN_PASSWORD": password, "CUELOG_SECRET_USER_PASSWORD": secrets.token_urlsafe(16)}
    with tempfile.TemporaryDirectory() as folder:
        start = [sys.executable, str(EXAMPLE / "server.py"), folder]
        environment = os.environ | {"ADMIN_PASSWORD": password}
        with subprocess.Popen(start, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                if not (url := server.stdout.readline().strip()):
                    return 3
                print(f"Django's admin is at {url}\n\n$ cuelog run {SCENARIO} --url {url}", flush=True)
                run = [sys.executable, "-m", "cuelog", "run", str(SCENARIO), "--url", url]
                code = subprocess.run(run, env=os.environ | given, check=False).returncode
            finally:
                server.terminate()
        with closing(sqlite3.connect(Path(folder) / "db.sqlite3")) as database:
            history = database.execute("select action_flag, object_repr from django_admin_log order by id").fetchall()
    print("Django's own log says:", "; ".join(f"{ACTIONS[action]} {what}" for action, what in history) or "nothing")
    print("Next, try:\n  .venv/bin/cuelog events last\n  .venv/bin/cuelog show last@60")
    return code


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
