"""The shop that the docs' examples drive. Any password will do, and ordering a lantern is its one bug.

python examples/shop/server.py [PORT]
"""

import itertools
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PAGE = Path(__file__).with_name("index.html").read_bytes()
NUMBERS = itertools.count(1042)


class Shop(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        is_invoice = self.path.endswith(".pdf")
        self.answer(200, *((b"%PDF-1.4\n", "application/pdf") if is_invoice else (PAGE, "text/html")))

    def do_POST(self) -> None:
        is_lantern = b"Lantern" in self.rfile.read(int(self.headers["Content-Length"]))
        self.answer(*((500, b"") if is_lantern else (201, f"A-{next(NUMBERS)}".encode())), "text/plain")

    def answer(self, status: int, body: bytes, kind: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    with ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8000), Shop) as server:
        print(f"http://127.0.0.1:{server.server_port}/", flush=True)
        server.serve_forever()
