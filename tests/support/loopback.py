"""An HTTP server on a free port of loopback, which serves from a thread until its `with` ends."""

import threading
from http.server import ThreadingHTTPServer


class Loopback(ThreadingHTTPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def handle_error(self, request, client_address):
        """Browsers hang up in the middle of answers."""

    def __exit__(self, *error):
        self.shutdown()
        super().__exit__(*error)
