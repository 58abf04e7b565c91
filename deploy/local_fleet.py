"""Starts the fleet of compose.yaml as processes on loopback: three NATS nodes, the deciders and the Browsers.

python deploy/local_fleet.py FOLDER [--browsers N]    It prints the clients' CUELOG_NATS_URL, and runs until Ctrl-C.
"""

import argparse
import os
import secrets
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from cuelog.events.store.home import create_once
from cuelog.events.store.programs import find_nats_server

DECIDERS = ("planner", "verifier", "diagnoser", "acceptor")


def free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


class Fleet:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder, self.ports = folder.absolute(), free_ports(9)
        self.passwords = {
            user: create_once(folder / f"{user}.password", f"p{secrets.token_hex(16)}".encode()).decode()
            for user in ("admin", "worker", "client")
        }
        self.processes: list[subprocess.Popen[str]] = []

    def url(self, user: str) -> str:
        return ",".join(f"nats://{user}:{self.passwords[user]}@127.0.0.1:{port}" for port in self.ports[:3])

    def _start(self, command: list[str], name: str, **env: str) -> subprocess.Popen[str]:
        with (self.folder / f"{name}.log").open("a") as log:
            process = subprocess.Popen(
                command,
                cwd=self.folder,
                env=os.environ | env,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,
            )
        self.processes.append(process)
        return process

    def start_node(self, index: int) -> subprocess.Popen[str]:
        listen, cluster, monitor = (f'"127.0.0.1:{port}"' for port in self.ports[index::3])
        route = f"nats://route:{self.passwords['admin']}@127.0.0.1"
        return self._start(
            [
                find_nats_server(os.environ.get("CUELOG_NATS_SERVER")),
                "--config",
                str(Path(__file__).absolute().with_name("nats.conf")),
            ],
            f"nats-{index}",
            NATS_NAME=f"nats-{index}",
            NATS_STORE=f"nats-{index}",
            NATS_LISTEN=listen,
            NATS_CLUSTER_LISTEN=cluster,
            NATS_MONITOR=monitor,
            **{f"NATS_ROUTE_{at}": f'"{route}:{port}"' for at, port in enumerate(self.ports[3:6], 1)},
            **{f"NATS_{user.upper()}_PASSWORD": password for user, password in self.passwords.items()},
        )

    def start_worker(self, *roles: str, capacity: int = 2) -> subprocess.Popen[str]:
        """It prints a line once it is ready."""
        command = [
            sys.executable,
            "-m",
            "cuelog",
            "worker",
            f"--capacity={capacity}",
            *(f"--role={role}" for role in roles),
        ]
        return self._start(
            command, roles[0], CUELOG_NATS_URL=self.url("worker"), CUELOG_REPLICAS="3", CUELOG_HOME="home"
        )

    def start(self, browsers: int) -> None:
        for index in range(3):
            self.start_node(index)
        # The first makes the streams.
        for batch in ([DECIDERS], [DECIDERS, *[("browser",)] * browsers]):
            for worker in [self.start_worker(*roles) for roles in batch]:
                if not (worker.stdout and worker.stdout.readline()):
                    raise SystemExit(f"A worker did not start. See the logs in {self.folder}.")

    def stop(self) -> None:
        for process in reversed(self.processes):
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(70)
            process.kill()
            process.communicate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the stores, keys and logs go")
    parser.add_argument("--browsers", type=int, default=2)
    options = parser.parse_args()
    fleet = Fleet(options.folder)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        fleet.start(options.browsers)
        print(f"export CUELOG_NATS_URL={fleet.url('client')}", flush=True)
        signal.pause()
    except KeyboardInterrupt:
        pass
    finally:
        fleet.stop()
