"""Fossil, version control with tickets, a wiki and a forum: pages written by C and laid out in tables."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.applications.installers import call, from_debian, started
from benchmarks.sweep.applications.installed import free_port

SECRETS = {"PASSWORD": "sample-pass-4821"}
_VERSION = "1:2.21-1+deb12u1"


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    """It has no update check and no telemetry."""
    root, repository = folder / "root", folder / "garden.fossil"
    root.symlink_to(from_debian("fossil", _VERSION, "libfuse2"))  # the version's colon would split LD_LIBRARY_PATH
    libraries = ":".join(map(str, root.glob("lib/*-linux-gnu")))
    fossil = ["env", f"LD_LIBRARY_PATH={libraries}", f"FOSSIL_HOME={folder}", "USER=tester", f"{root}/usr/bin/fossil"]
    call(*fossil, "init", "--admin-user", "tester", "--project-name", "Garden", repository)
    call(*fossil, "user", "password", "tester", SECRETS["PASSWORD"], "-R", repository)
    port = free_port()
    with started(port, *fossil, "server", "--localhost", "--nojail", "--port", str(port), repository) as url:
        yield url
