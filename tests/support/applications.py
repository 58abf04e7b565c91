"""The examples' applications, each on a port of its own."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.site import Site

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


@contextmanager
def todomvc():
    with Site(EXAMPLES / "node_modules/todomvc") as site:
        yield site.url
