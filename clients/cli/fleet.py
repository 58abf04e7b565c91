"""`cuelog worker`, `serve` and `fleet`."""

import os
import signal
import socket
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack
from functools import partial
from urllib.parse import urlsplit

import anyio
from pydantic import SecretStr

from cuelog.actors.browser.launch.origins import bounds_of
from cuelog.clients.cli.upkeep import prune_once, repeat
from cuelog.clients.output.terminal import say, say_json
from cuelog.clients.submit.patterns import load_patterns
from cuelog.clients.submit.workers import ROLES, missing_roles, open_log, start_workers
from cuelog.events.store import presence
from cuelog.events.store.backlog import backlogs
from cuelog.events.store.embedded.server import SERVER_IS_TAKEN, embedded_server, watch_server
from cuelog.events.store.home import prepare_home
from cuelog.events.store.log import logger
from cuelog.schemas import limits
from cuelog.schemas.errors import BadInput, InfrastructureError
from cuelog.schemas.events import RULES
from cuelog.schemas.settings import Settings, load_secrets, load_settings
from cuelog.schemas.terms import Actor

_PRUNE_SECONDS = 3_600


async def work(roles: tuple[str, ...], pool: str | None, capacity: int, http: str | None) -> None:
    settings = load_settings(pool=pool)
    if not settings.nats_url:
        raise BadInput("A worker needs a server to work for. Set CUELOG_NATS_URL.")
    await _work(settings, tuple(map(Actor, dict.fromkeys(roles))) or ROLES, capacity, http)


async def serve(
    host: str, port: int, pool: str | None, capacity: int, http: str | None, retention: float | None
) -> None:
    settings = load_settings(pool=pool)
    home = prepare_home(settings.home)
    async with embedded_server(home, settings.nats_server, (host, port), syncs=True) as server:
        address = urlsplit(server.url)
        if port and address.port != port:
            raise InfrastructureError(SERVER_IS_TAKEN)
        url = f"nats://{server.token}@{address.netloc}"
        settings = settings.model_copy(update={"nats_url": SecretStr(url)})
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(watch_server, home)
            if retention is not None:
                prune = partial(prune_once, settings, retention, None, dry_run=False)
                tasks.start_soon(repeat, prune, min(max(retention, 1), _PRUNE_SECONDS))
            await _work(settings, ROLES, capacity, http, f"export CUELOG_NATS_URL={url}")
            tasks.cancel_scope.cancel()


async def _work(
    settings: Settings, roles: tuple[Actor, ...], capacity: int, http: str | None, greeting: str = ""
) -> None:
    from cuelog.clients.cli.monitor import log_as_json, monitored

    load_patterns(settings.patterns)
    log_as_json()
    if Actor.BROWSER in roles:
        bounds = bounds_of(settings, load_secrets())
        for name in sorted(bounds.unbound):
            logger.warning("%s", bounds.refusal([name]))
    draining, ticked = False, time.monotonic()
    with anyio.open_signal_receiver(signal.SIGINT, signal.SIGTERM) as signals, ExitStack() as stack:
        async with start_workers(settings, settings.pool, roles, capacity) as (log, role_workers):
            log.client.options["max_reconnect_attempts"] = -1  # A worker never gives up.

            def describe() -> presence.Worker:
                runs = {role_worker.role: len(role_worker.leases) for role_worker in role_workers}
                place = f"{socket.gethostname()}:{os.getpid()}"
                return presence.Worker(
                    place, settings.pool, runs, capacity if Actor.BROWSER in roles else None, draining, RULES
                )

            async def tick() -> None:
                nonlocal ticked
                while not log.client.is_closed:
                    ticked = time.monotonic()
                    await anyio.sleep(1)
                raise InfrastructureError("The NATS server closed the connection for good. Check the credentials.")

            checks = {
                "/healthz": lambda: time.monotonic() - ticked < limits.TURN_SECONDS / 2,
                "/readyz": lambda: log.client.is_connected and not draining,
            }
            status = f"Working as {', '.join(roles)} in the pool {settings.pool}."
            if http:
                address = stack.enter_context(monitored(http, log, settings.pool, role_workers, checks))
                status += f" Health and metrics: {address}"
            async with presence.present(log, describe), anyio.create_task_group() as tasks:
                tasks.start_soon(tick)
                say(*filter(None, [greeting, status]))
                await anext(signals)
                draining = True
                logger.info("draining")
                # Only the Browser holds state. The other roles keep working until its runs end, then hand theirs back.
                tasks.start_soon(_cancel_at_next, signals, tasks.cancel_scope)
                with anyio.move_on_after(settings.drain_seconds):
                    for role_worker in (each for each in role_workers if each.role is Actor.BROWSER):
                        await role_worker.drain()
                tasks.cancel_scope.cancel()


async def _cancel_at_next(signals: AsyncIterator[signal.Signals], scope: anyio.CancelScope) -> None:
    await anext(signals)
    scope.cancel()


async def show_fleet(as_json: bool) -> None:
    async with open_log(load_settings()) as log:
        workers = await presence.workers(log)
        queues = await backlogs(log, workers)
    if as_json:
        say_json({"workers": workers, "queues": queues})
        return
    for worker in workers:
        say(_worker_line(worker))
    for queue in queues:
        missing = ", ".join(missing_roles(workers, queue.pool))
        lack = f"; no worker for {missing}" if missing else ""
        say(f"Pool {queue.pool}: {queue.running} running, {queue.waiting} waiting{lack}")
    if not workers and not queues:
        say("There are no workers.")


def _worker_line(worker: presence.Worker) -> str:
    load = ", ".join(
        f"{role} {runs}/{worker.capacity}" if role is Actor.BROWSER else f"{role} {runs}"
        for role, runs in worker.runs.items()
    )
    line = f"{worker.pool}  {worker.place}  {load}"
    if worker.rules != RULES:
        line += f"  another version: it takes runs of rules {worker.rules}, and this cuelog makes them of {RULES}"
    return f"{line}  draining" if worker.draining else line
