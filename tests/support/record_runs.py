"""Records the runs that tests/recorded lacks. Those of a release are never recorded again."""

import os
import shutil
import socket
import tempfile
from pathlib import Path
from unittest.mock import patch

from anyio.from_thread import start_blocking_portal

from cuelog import Client
from cuelog.actors.verifier import decide as verifier
from cuelog.clients.submit import workers
from cuelog.events.records.bundle import gather_bundle
from cuelog.events.records.export import write_export
from cuelog.schemas.events import RULES, Claimed
from cuelog.schemas.settings import Settings
from tests.support.django_site import ROOT
from tests.support.site import Site
from tests.support.stage import POOL, Stage

PAGE = """<form onsubmit="hidden = true; return false"><input><input type=password><button>Log in</button></form>
<input aria-label=Name><select aria-label=Size><option>S<option>L</select><a href=/api?download=a.csv>Export</a>
<button onclick="fetch('/api', {method: 'POST'}).then(() => say('Order 7 placed'))">Pay</button>"""
STEPS = """---
vars: {name: Ada}
viewport: 320x200
---
1. Log in as "ada" with password "{{ secrets.PASSWORD }}"
2. Order
   - Type "{{ name }}" into Name and select "L" from Size
   - Click "No thanks" if visible
   - Click "Pay"
3. Click "Export"
4. Expect "Order" to match "Order {id} %s" within 1 second
## Done when
- File "a.csv" exists
- Expect "Error" to be gone
## Finally
- Reload the page
"""


def record(stage, site):
    def keep(name, run, most=None):
        if (file := ROOT / f"tests/recorded/{RULES}-{name}.jsonl").exists():
            return
        bundle = stage.portal.call(gather_bundle, stage.log, run)
        if most:
            bundle.events[run], bundle.blobs = bundle.events[run][:most], {}
        write_export(file, bundle, workers.signing_key(stage.settings).sign)

    passed, failed = (stage.run(Path(), STEPS % word, site.url) for word in ("placed", "lost"))
    Path("test.cue.md").write_text(STEPS % "placed")
    keep("passed", passed.result.run)
    keep("unfinished", passed.result.run, 14)
    keep("failed", failed.result.run)
    keep("fork", stage.fork(failed, "failed", scenario_path=Path("test.cue.md")).result.run)
    site.page(PAGE.replace("<button onclick", "<details><summary>More</summary><button onclick"))
    keep("healed", stage.run(Path(), STEPS % "placed", site.url).result.run)
    if not (lock := ROOT / f"tests/recorded/{RULES}.cue.lock").exists():
        shutil.copy("test.cue.lock", lock)
    keep("cancelled", stage.run(Path(), '- Wait for "Never"', site.url, cancel_at=Claimed).result.run)
    with patch.object(verifier, "_checked", lambda check, seen: verifier.SUCCEEDED):
        lenient = stage.run(Path(), '- Expect "Paid" to be visible within 1 second', site.url, replays=False)
    keep("diverges", lenient.result.run)
    os.chdir(ROOT)  # The record names this file, by a path from here.
    with Client(home=stage.settings.home) as client, client.open(site.url) as run:
        run.step('Type "{{ name }}" into Name', name="Ada")
        with run.group("Check"):
            run.step("Read the Name field into typed")
    keep("open", run.result.run)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Site() as site, start_blocking_portal() as portal:
        os.chdir(folder)
        os.environ["CUELOG_SECRET_PASSWORD"] = "heron-Quay-2207"
        site.page(PAGE)
        settings = Settings(home=Path(folder) / "home")
        with (
            patch.object(socket, "gethostname", lambda: "example"),
            portal.wrap_async_context_manager(workers.start_workers(settings, POOL, workers.ROLES, 1)) as (log, _),
        ):
            record(Stage(portal, log, settings), site)
