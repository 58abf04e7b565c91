"""A worker's health endpoints, Prometheus metrics and structured logs."""

import json
import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from cuelog.actors.leases import RoleWorker
from cuelog.events.store.log import Log, logger
from cuelog.schemas.errors import BadInput

_REQUEST_SECONDS = 10
_SHUTDOWN_POLL_SECONDS = 0.1


class _Figures(Collector):
    def __init__(self, log: Log, pool: str, role_workers: Sequence[RoleWorker]) -> None:
        self._log, self._pool, self._role_workers = log, pool, role_workers

    def collect(self) -> Iterator[Metric]:
        labels = ["pool", "role"]
        held = GaugeMetricFamily("cuelog_runs_held", "Runs in hand.", labels=labels)
        capacity = GaugeMetricFamily("cuelog_capacity", "Runs that it takes at once.", labels=labels)
        done = CounterMetricFamily("cuelog_runs", "Runs let go: ended, left or dropped.", labels=[*labels, "outcome"])
        for role_worker in self._role_workers:
            held.add_metric([self._pool, role_worker.role], len(role_worker.leases))
            capacity.add_metric([self._pool, role_worker.role], role_worker.capacity or float("inf"))
            for outcome in ("ended", "left", "dropped"):
                done.add_metric([self._pool, role_worker.role, outcome], role_worker.outcomes[outcome])
        yield from (held, capacity, done)
        yield CounterMetricFamily("cuelog_events", "Events appended.", self._log.appended)
        yield CounterMetricFamily("cuelog_append_seconds", "Time spent appending them.", self._log.append_seconds)
        yield GaugeMetricFamily("cuelog_nats_connected", "1 while it is connected.", self._log.client.is_connected)


@contextmanager
def monitored(
    address: str, log: Log, pool: str, role_workers: Sequence[RoleWorker], checks: dict[str, Callable[[], bool]]
) -> Iterator[str]:
    """Serves /metrics and each of `checks`, from a thread, so that a stuck event loop can be reported."""
    registry = CollectorRegistry()
    registry.register(_Figures(log, pool, role_workers))
    ProcessCollector(registry=registry)

    class Handler(BaseHTTPRequestHandler):
        timeout = _REQUEST_SECONDS

        def do_GET(self) -> None:
            status, body = HTTPStatus.NOT_FOUND, b"Try /healthz, /readyz or /metrics.\n"
            if self.path == "/metrics":
                status, body = HTTPStatus.OK, generate_latest(registry)
            elif self.path in checks and checks[self.path]():
                status, body = HTTPStatus.OK, b"ok\n"
            elif self.path in checks:
                status, body = HTTPStatus.SERVICE_UNAVAILABLE, b"no\n"
            self.send_response(status)
            self.send_header("Content-Type", CONTENT_TYPE_LATEST)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, format: str, *arguments: object) -> None:
            pass

    host, _, port = address.rpartition(":")
    try:
        server = ThreadingHTTPServer((host or "127.0.0.1", int(port)), Handler)
    except (OSError, ValueError, OverflowError) as error:
        raise BadInput(f'Cannot listen on --http "{address}", which should be [HOST:]PORT: {error}.') from None
    with server:
        threading.Thread(target=server.serve_forever, args=(_SHUTDOWN_POLL_SECONDS,), daemon=True).start()
        try:
            yield f"http://{host or '127.0.0.1'}:{server.server_port}"
        finally:
            server.shutdown()


class _AsJson(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        at = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        about = {name: getattr(record, name) for name in ("run", "role", "deliveries") if hasattr(record, name)}
        return json.dumps({"at": at, "level": record.levelname.lower(), "message": record.getMessage()} | about)


def log_as_json() -> None:
    """One line for each thing that happens, on standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(_AsJson())
    logging.getLogger().addHandler(handler)
    logger.setLevel(logging.INFO)
