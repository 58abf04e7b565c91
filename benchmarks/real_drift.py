"""Records the Django examples on old releases of Django, and runs them on the one that is installed."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import django

from tests.support.command import Command
from tests.support.django_site import EXAMPLE, PASSWORDS, django_admin

RELEASES = ("2.2.28", "3.2.25", "4.2.20")


def run(folder, name, packages=None):
    with tempfile.TemporaryDirectory() as data, django_admin(Path(data), packages=packages) as url:
        done = Command(folder)("run", name, "--url", url, "--json", **PASSWORDS)
    return json.loads(done.stdout)


if __name__ == "__main__":
    for release in RELEASES:
        with tempfile.TemporaryDirectory() as scratch:
            folder, packages = Path(scratch), Path(scratch, "packages")
            install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", packages, f"django=={release}"]
            subprocess.run(install, check=True, capture_output=True)
            for file in EXAMPLE.glob("*.md"):
                shutil.copy(file, folder)
            for name in ("users.cue.md", "library.cue.md"):
                old = run(folder, name, packages)
                if old["status"] != "passed":
                    print(f"{name} does not pass on Django {release}: line {old['line']}: {old['reason']}")
                    continue
                new = run(folder, name)
                print(
                    f"{name}, {release} to {django.__version__}: {new['status']}, {len(new['steps'])} steps",
                    new["reason"] or "",
                )
                for heal in new["heals"]:
                    print(f"  healed line {heal['line']}: {heal['before']} -> {heal['after']}")
