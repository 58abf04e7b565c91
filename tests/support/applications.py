"""The examples' applications, each on a port of its own."""

import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


@contextmanager
def served(script, *arguments, **env):
    """The address that an example's server prints."""
    start = [sys.executable, EXAMPLES / script, *arguments]
    with subprocess.Popen(
        start, env=os.environ | env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def todomvc():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=EXAMPLES / "node_modules/todomvc")) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
