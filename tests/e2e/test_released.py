"""What 0.1.0 stored still opens, and a program for it still runs. tests/support/release.py made the files."""

import shutil
import sys
import tarfile

import pytest

from tests.support.applications import served
from tests.support.django_site import ROOT
from tests.support.release import RELEASED, desk


@pytest.fixture
def released(cuelog):
    """The command, in a project as the release left it: a passed run, a failed one, and a fork of that."""
    for file in (*RELEASED.glob("*.cue.*"), RELEASED / "export.jsonl"):
        shutil.copy(file, cuelog.folder)
    with tarfile.open(RELEASED / "state.tar.xz") as archive:
        archive.extraction_filter = getattr(tarfile, "tar_filter", None)  # Python 3.11.4 and later
        archive.extractall(cuelog.folder)
    return cuelog


def runs_in(released):
    """Oldest first."""
    return sorted(released.json("runs"), key=lambda row: row["started"])


def test_every_run_in_the_state_folder_opens_whole(released):
    rows = runs_in(released)
    assert [row["status"] for row in rows] == ["passed", "failed", "passed"]
    for row in rows:
        assert released.json("show", row["run"])[0]["status"] == row["status"]
        assert len(released.json("events", row["run"])) == row["events"]
        released.json("audit", row["run"])
    released.json("export", rows[-1]["run"], "-o", "again.jsonl")
    released.json("audit", "again.jsonl")


def test_the_export_is_intact_and_can_be_replayed(released):
    released.json("audit", "export.jsonl")
    # Rules that have changed since may decide otherwise, which is exit code 1.
    assert released("replay", "export.jsonl").returncode in (0, 1)


def test_a_fork_brings_the_page_back_from_the_old_tapes(released):
    failed = runs_in(released)[1]
    with desk(released) as site:
        (fork,) = released.json("fork", f"{failed['run']}@failed", "--var", "kept=Milk")
    assert fork["status"] == "passed"
    assert site.writes == []


def test_a_strict_run_follows_the_old_lock_file(released):
    with desk(released) as site:
        (result,) = released.json("run", "notes.cue.md", "--strict")
    assert {step["source"] for step in result["steps"] if step["text"].startswith(("Type", "Click"))} == {"recipe"}
    assert site.writes == [("/api/session", ""), ("/api/notes", "Milk")]
    assert (released.folder / "notes.cue.lock").read_bytes() == (RELEASED / "notes.cue.lock").read_bytes()


def test_a_run_starts_from_the_old_sign_in(released):
    with desk(released):
        assert released.json("run", "home.cue.md")[0]["status"] == "passed"


def test_a_program_that_uses_every_documented_name_still_runs(cuelog):
    shutil.copy(RELEASED / "program.py", cuelog.folder / "test_program.py")
    shutil.copy(ROOT / "examples/shop/order.cue.md", cuelog.folder)
    cuelog.program = [sys.executable, "-m", "pytest"]
    with served("shop/server.py", "0") as shop:
        done = cuelog("test_program.py", "--base-url", shop, "--cue-var", "who=ada")
        assert done.returncode == 0, done.stdout
        done = cuelog("order.cue.md", "--base-url", shop, "--cue-strict", CUELOG_SECRET_PASSWORD="plum-Tree-48")
        assert done.returncode == 0, done.stdout
