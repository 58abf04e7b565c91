"""Swagger UI on loopback, in front of a small API. It prints its address once it is ready.

python server.py [--port N]    with the API's key in API_KEY, after `npm install` in the folder above
"""

import argparse
import json
import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

HERE = Path(__file__).parent
START = "window.onload = () => SwaggerUIBundle({url: '/openapi.json', dom_id: '#swagger-ui', validatorUrl: null});"
pets: list[dict[str, str]] = []


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        address = urlsplit(self.path)
        if address.path == "/swagger-initializer.js":
            self.answer(200, START, "text/javascript")
        elif address.path == "/openapi.json":
            self.answer(200, (HERE / "openapi.json").read_text())
        elif address.path == "/pets":
            kinds = parse_qs(address.query).get("kind")
            self.answer(200, json.dumps([pet for pet in pets if not kinds or pet["kind"] in kinds]))
        else:
            super().do_GET()

    def do_POST(self) -> None:
        pet = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.headers["X-Key"] != os.environ["API_KEY"]:
            self.answer(401, "{}")
            return
        pets.append(pet)
        self.answer(201, json.dumps(pet))

    def answer(self, status: int, text: str, kind: str = "application/json") -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=0)
    handler = partial(Handler, directory=HERE.parent / "node_modules/swagger-ui-dist")
    with ThreadingHTTPServer(("127.0.0.1", parser.parse_args().port), handler) as server:
        print(f"http://127.0.0.1:{server.server_port}/", flush=True)
        server.serve_forever()
