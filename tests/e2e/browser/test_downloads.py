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


SLOW = "/api/file?delay=900"
BY_SCRIPT = f"Object.assign(document.createElement('a'), {{href: '{SLOW}', download: 'a.json'}}).click()"


@pytest.mark.parametrize(
    "page", [f'<a href="{SLOW}" download="a.json">Get</a>', f'<button onclick="{BY_SCRIPT}">Get</button>']
)
def test_a_click_waits_for_a_download_that_is_slow_to_begin(run, page):
    assert run('- Click "Get" within 20 seconds\n\n## Done when\n\n- File "a.json" exists', page).passed


def test_a_download_link_that_leads_to_another_site_is_not_waited_for(run, site):
    site.page("<h1>Moved</h1>", "/moved")
    page = '<a href="/api?to=OTHER/moved" download>Get</a>'
    steps = '- Click "Get" within 600 seconds\n- Expect "Moved" to be visible'
    assert run(f"---\norigins: [{site.other_origin}]\n---\n{steps}", page).passed


@pytest.mark.parametrize("trouble", ["status=404", "status=500", "drop="])
def test_a_download_that_fails_fails_its_step(run, trouble):
    page = f'<a href="/api/file?{trouble}" download>Get</a>'
    ran = run('- Click "Get" within 20 seconds', page)
    assert ran.category == "product_defect"
    assert f"/api/file?{trouble} failed" in ran.reason
    assert run('- Click "Get" within 20 seconds (may fail)', page).passed


def test_a_download_link_that_the_page_cancels_has_done_nothing(run):
    assert "nothing" in run('- Click "Get"', '<a href="/api/file" download onclick="return false">Get</a>').reason
