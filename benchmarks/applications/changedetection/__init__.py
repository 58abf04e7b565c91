"""changedetection.io, which watches pages for changes: Flask and WTForms, with jQuery and rows updated by Socket.IO."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from benchmarks.applications.installers import from_pypi, started
from benchmarks.sweep.applications.installed import free_port

SECRETS = {"PASSWORD": "sample-pass-4821"}
_VERSION = "0.60.10"


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    """Whatever it fetches goes to a stand-in for a proxy. Given a page to watch, it adds none of its own."""
    program = from_pypi("changedetection.io", _VERSION) / "changedetection.io"
    port = free_port()
    options = ["-d", str(folder), "-h", "127.0.0.1", "-p", str(port), "-u", "http://shop.example/lamp"]
    with _shop() as proxy:
        env = {
            "DISABLE_VERSION_CHECK": "true",
            "LITELLM_LOCAL_MODEL_COST_MAP": "True",
            "ALLOW_IANA_RESTRICTED_ADDRESSES": "true",  # or it would look up the shop's name
            **dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"), proxy),
        }
        with started(port, program, *options, env=env) as url:
            yield url


@contextmanager
def _shop() -> Iterator[str]:
    """Answers every address with a price, which rises by ten at each visit."""
    visits: Counter[str] = Counter()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            visits[self.path] += 1
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(f"<h1>Garden shop</h1><p>Price: {10 * visits[self.path]} euros</p>".encode())

        def log_message(self, format: str, *args: object) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
