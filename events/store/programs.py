"""Where the programs that cuelog starts are looked for."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from cuelog.schemas.errors import InfrastructureError

OLDEST_NATS = (2, 9, 10)
_ANSWER_SECONDS = 20


def own_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cuelog"


def own_programs() -> Path:
    """Where `cuelog setup` puts what it downloads."""
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "cuelog/bin"


def find_program(*names: str) -> str | None:
    usual = (Path(sys.executable).parent, own_programs(), "/usr/sbin", "/usr/local/sbin", "/opt/homebrew/bin")
    path = os.pathsep.join([*os.get_exec_path(), *map(str, usual)])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def chosen_program(chosen: str, setting: str) -> str:
    if found := shutil.which(os.path.expanduser(chosen)):
        return os.path.abspath(found)
    raise InfrastructureError(
        f"{setting} is {chosen}, which is not a program. Correct it, or unset it and run `cuelog setup`."
    )


def find_nats_server(chosen: str | None) -> str:
    if found := chosen_program(chosen, "CUELOG_NATS_SERVER") if chosen else find_program("nats-server"):
        return found
    raise InfrastructureError("There is no nats-server. Run `cuelog setup` to install one, or set CUELOG_NATS_SERVER.")


def nats_version(program: str) -> str:
    try:
        said = subprocess.run(
            [program, "--version"], capture_output=True, text=True, timeout=_ANSWER_SECONDS, check=False
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        said = ""
    if not (found := re.search(r"nats-server:? v?((\d+)\.(\d+)\.(\d+))", said)):
        raise InfrastructureError(f"{program} does not answer as nats-server does.")
    if tuple(map(int, found.groups()[1:])) < OLDEST_NATS:
        raise InfrastructureError(
            f"{program} is version {found[1]}; cuelog needs {'.'.join(map(str, OLDEST_NATS))} or later."
        )
    return found[1]
