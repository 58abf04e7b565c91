"""A listing of the source should show the architecture."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CODE = (".py", ".js", ".mjs", ".ts")
MOST_FILES = 16


@pytest.mark.parametrize("top", ["actors", "clients", "events", "judgement", "language", "schemas"])
def test_no_folder_is_crowded(top):
    counts = {}
    for folder, subfolders, files in os.walk(ROOT / top):
        subfolders[:] = [name for name in subfolders if name != "node_modules"]
        counts[folder] = sum(name.endswith(CODE) for name in files)
    assert counts
    assert {folder: count for folder, count in counts.items() if count > MOST_FILES} == {}
