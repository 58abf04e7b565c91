"""The applications that only the sweep needs. They live in a cache, so that their pins never meet cuelog's."""

import fcntl
import hashlib
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_REQUIREMENTS = Path(__file__).with_name("requirements.txt")
_START_SECONDS = 120


def program(name: str) -> Path:
    """Installs them all on first use."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "cuelog-sweep")
    cache.mkdir(parents=True, exist_ok=True)
    folder = cache / hashlib.sha256(_REQUIREMENTS.read_bytes()).hexdigest()[:12]
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "installed").exists():
            print(f"Installing the sweep's applications into {folder}", file=sys.stderr)
            subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
            install = ["install", "--quiet", "--disable-pip-version-check", "--requirement", str(_REQUIREMENTS)]
            subprocess.run([folder / "bin/pip", *install], check=True)
            (folder / "installed").touch()
    return folder / "bin" / name


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as holder:
        return int(holder.getsockname()[1])


@contextmanager
def listening(port: int, *command: str | Path) -> Iterator[str]:
    """The address of a server, once it takes connections."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _answers(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"This did not start: {' '.join(map(str, command))}")
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


def _answers(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0
