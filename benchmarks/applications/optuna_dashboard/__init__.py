"""Optuna Dashboard, which shows studies of hyperparameters: a single page in React, built on Material UI."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.applications.installers import cached, call, from_pypi, started
from benchmarks.sweep.applications.installed import free_port

SECRETS: dict[str, str] = {}
_VERSION = "0.19.0"  # 0.21.0 reports writes that succeeded as failed
_STUDIES = """\
import sys

import optuna

bread = optuna.create_study(storage=sys.argv[1], study_name="bread", direction="maximize")
for heat, flour, score in [(180, "rye", 61), (220, "wheat", 87), (240, "spelt", 74), (200, "wheat", 79)]:
    bread.enqueue_trial({"heat": heat, "flour": flour})
    trial = bread.ask()
    trial.suggest_int("heat", 160, 260)
    trial.suggest_categorical("flour", ["rye", "spelt", "wheat"])
    bread.tell(trial, score)
for heat, flour in [(210, "spelt"), (260, "rye")]:  # left running
    bread.enqueue_trial({"heat": heat, "flour": flour})
    trial = bread.ask()
    trial.suggest_int("heat", 160, 260)
    trial.suggest_categorical("flour", ["rye", "spelt", "wheat"])
optuna.create_study(storage=sys.argv[1], study_name="coffee", direction="minimize")
"""


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    """It has no update check and no telemetry."""
    programs = from_pypi("optuna-dashboard", _VERSION)

    def create(home: Path) -> None:
        home.mkdir()
        call(programs / "python", "-c", _STUDIES, f"sqlite:///{home}/studies.db")

    shutil.copytree(cached("optuna-dashboard", f"{_VERSION}-data", create), folder, dirs_exist_ok=True)
    port = free_port()
    options = ["--host", "127.0.0.1", "--port", str(port)]
    with started(port, programs / "optuna-dashboard", f"sqlite:///{folder}/studies.db", *options) as url:
        yield url
