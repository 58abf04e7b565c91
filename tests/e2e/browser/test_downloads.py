import threading
from http.server import BaseHTTPRequestHandler

import pytest

from cuelog.schemas import limits
from tests.support.loopback import Loopback

MEGABYTE = b"x" * 10**6


class Stalling(BaseHTTPRequestHandler):
    """Sends more than the limit and never ends, so only a browser that hangs up gets any further."""

    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "application/octet-stream")
        self.send_header("Content-Disposition", 'attachment; filename="large.bin"')
        if self.path == "/declared":
            self.send_header("Content-Length", str(100 * limits.FILE_BYTES))
        self.end_headers()
        try:
            for _ in range(2 if self.path == "/declared" else limits.FILE_BYTES // len(MEGABYTE) + 2):
                self.wfile.write(MEGABYTE)
            self.rfile.read()
        finally:
            self.server.hung_up.set()

    def log_message(self, *arguments):
        pass


@pytest.mark.parametrize("path", ["declared", "undeclared"])
def test_a_download_is_stopped_at_its_limit_while_it_arrives(run, path):
    with Loopback(Stalling) as server:
        server.hung_up = threading.Event()
        ran = run('- Click "Get" within 5 seconds', f"<a href={server.url}{path}>Get</a>")
        assert "at most 50 MB" in ran.reason
        assert server.hung_up.wait(30)
