"""Serves the viewer on loopback."""

import secrets
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import anyio
import uvicorn

from cuelog.clients.viewer.app import viewer_app
from cuelog.clients.viewer.sources import Source
from cuelog.schemas.errors import BadInput

_TOKEN_BYTES = 24
_SHUTDOWN_SECONDS = 10


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves signals to `cuelog ui`, which must end its forks on the record before it stops."""
        yield


@asynccontextmanager
async def served(source: Source, port: int = 0) -> AsyncIterator[str]:
    """Yields the address, with its token."""
    token = secrets.token_urlsafe(_TOKEN_BYTES)
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise BadInput(f"Cannot listen on port {port}: {error.strerror}.") from None
    # Inherited by each connection. Without it, every small answer waits 40 ms for the browser's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    options = uvicorn.Config(
        viewer_app(source, token),
        log_config=None,
        access_log=False,
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    server = _Server(options)
    with listener:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(server.serve, [listener])
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/{token}/"
            server.should_exit = True
