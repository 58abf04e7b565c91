"""Starts the embedded server, and stops it once no command uses it, however the commands died.

Run as a script in the server's folder, with the standard library alone, so that it starts at once.
"""

import fcntl
import os
import signal
import sys
import time

_SET_PARENT_DEATH_SIGNAL = 1
_STOP_SECONDS = 5
_POLL_SECONDS = 0.002


def _become_server(program: str) -> None:
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGINT)
    os.execv(program, [program, "--config", "server.conf"])


def keep(program: str, store_lock: int) -> None:
    if os.fork():
        return  # The command reaps this process now; the child lives on as no one's child.
    server = os.fork()
    if not server:
        _become_server(program)
    # From here the lock is held exactly as long as the server lives.
    os.close(store_lock)
    with open("users.lock", "rb") as users:
        fcntl.flock(users, fcntl.LOCK_EX)
        os.kill(server, signal.SIGINT)
        deadline = time.monotonic() + _STOP_SECONDS
        while not os.waitpid(server, os.WNOHANG)[0]:
            if time.monotonic() > deadline:
                os.kill(server, signal.SIGKILL)
            time.sleep(_POLL_SECONDS)


if __name__ == "__main__":
    keep(sys.argv[1], int(sys.argv[2]))
