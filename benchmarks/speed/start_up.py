"""The commands that need no browser, against a bare `import asyncio`."""

import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.speed.timing import in_turns, timed
from tests.support.applications import EXAMPLES

if __name__ == "__main__":
    cuelog = str(Path(sys.executable).with_name("cuelog"))
    commands = {
        "import asyncio": [sys.executable, "-c", "import asyncio"],
        "cuelog --help": [cuelog, "--help"],
        "cuelog check": [cuelog, "check", str(EXAMPLES / "django_admin/users.cue.md")],
    }
    with tempfile.TemporaryDirectory() as scratch:
        in_turns({name: partial(timed, command, Path(scratch)) for name, command in commands.items()}, 21)
