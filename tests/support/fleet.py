"""A NATS server of one's own, workers as processes, and a client that submits to them."""

import os
import signal
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress

import anyio
import psutil
from anyio.from_thread import start_blocking_portal

from cuelog.clients.submit.files import load_scenario
from cuelog.clients.submit.follow import submit
from cuelog.clients.submit.requests import prepare_order
from cuelog.clients.submit.workers import DECISIONS
from cuelog.events.records.audit import audit
from cuelog.events.records.bundle import gather_bundle
from cuelog.events.store.journal import Journal, follow
from cuelog.events.store.log import connect
from cuelog.events.store.programs import find_nats_server
from cuelog.events.store.streams.layout import new_run_id
from cuelog.schemas.settings import Settings
from deploy.local_fleet import free_ports
from tests.support.command import Command, eventually
from tests.support.django_site import ROOT

ORDER = """
1. Type "{{ who }}" into Name
2. Click "Order"
3. Expect "Thanks, {{ who }}" to be visible
"""


def serve_shop(site, delay=0):
    """Each order is one write, and the page says who has ordered, so that a reload can prove one."""
    site.pages["/"] = lambda request: (
        f"""<label>Name <input id="who"></label><button onclick="order()">Order</button>
      <script>const order = () => fetch("/api/order?delay={delay}", {{method: "POST", body: who.value}})
        .then(() => document.body.insertAdjacentHTML("beforeend", `<p>Thanks, ${{who.value}}</p>`))</script>
      {"".join(f"<p>Thanks, {name}</p>" for _, name in site.writes[-30:])}"""
    )


@contextmanager
def nats_server(folder, config="", jetstream="", **env):
    """Yields its port, and a function that restarts it."""
    (port,) = free_ports(1)
    (folder / "nats.conf").write_text(
        f'listen: "127.0.0.1:{port}"\njetstream {{ store_dir: "store"\n{jetstream}\n}}\n{config}'
    )
    running = []

    def restart(meanwhile=lambda: None):
        stop()
        meanwhile()
        start = [find_nats_server(os.environ.get("CUELOG_NATS_SERVER")), "--config", "nats.conf"]
        running.append(subprocess.Popen(start, cwd=folder, env=os.environ | env, stderr=subprocess.PIPE, text=True))
        assert any("Server is ready" in line for line in running[0].stderr)

    def stop():
        while running:
            running[0].kill()
            running.pop().communicate()

    try:
        restart()
        yield port, restart
    finally:
        stop()


class Workers(ExitStack):
    def __init__(self, folder, url, **env):
        super().__init__()
        self.folder, self.env = (
            folder,
            Command(folder).env | {"CUELOG_NATS_URL": url, "CUELOG_LEASE_SECONDS": "1"} | env,
        )

    def start(self, *arguments, crash_at=None, waits=True, **env):
        """With `crash_at`, as "RUN:SEQ", it kills itself and its browser on learning of that event."""
        program = ["-m", "tests.support.crashing_worker", crash_at] if crash_at else ["-m", "cuelog"]
        path = os.pathsep.join(filter(None, [self.env.get("PYTHONPATH"), str(ROOT)]))
        with (self.folder / "workers.log").open("a") as log:
            worker = subprocess.Popen(
                [sys.executable, *program, "worker", *arguments],
                cwd=self.folder,
                env=self.env | {"PYTHONPATH": path} | env,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,
            )
        self.callback(kill, worker)
        worker.greeting = worker.stdout.readline() if waits else ""
        return worker


def kill(worker):
    if worker.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(worker.pid, signal.SIGKILL)
    worker.wait()
    worker.stdout.close()


def kill_browser(worker):
    with suppress(psutil.NoSuchProcess):
        for process in psutil.Process(worker.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if "chrom" in process.name():
                    process.kill()


class Submitter:
    def __init__(self, portal, log, folder):
        self.portal, self.log, self.folder = portal, log, folder

    def submit(self, url, who, pool="default", run=None, text=ORDER):
        run = run or new_run_id()
        (path := self.folder / f"{run}.cue.md").write_text(text)
        order = prepare_order(load_scenario(path, {"who": who}), Settings(), url, {"who": who}, False)
        path.unlink()
        self.portal.call(submit, Journal(self.log, run, None), pool, order)
        return run

    def until(self, run, condition, seconds=100):
        async def wait():
            with anyio.fail_after(seconds):
                async with follow(self.log, run) as journal:
                    await journal.until(condition)
                    return journal.state

        return self.portal.call(wait)

    def ending(self, run, seconds=100):
        """The history of a run that has ended, once it has been audited and replayed."""
        self.until(run, lambda state: state.ended, seconds)

        def whole_history():
            """A leader of NATS 2.9 that has just been elected may answer before it has applied the last events."""
            report = audit(self.portal.call(gather_bundle, self.log, run), decisions=DECISIONS)
            assert (report.fault, report.differences) == (None, []), (report.fault, report.differences)
            return report.history if report.history.state_at().ended else None

        history = eventually(whole_history)
        assert history, f"The end of run {run} was seen, and is not in the log."
        return history


@contextmanager
def submitter(folder, url, ca=None):
    connecting = connect(url, tls=ca and ssl.create_default_context(cafile=ca))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(connecting) as log:
        yield Submitter(portal, log, folder)


def outcome(history):
    ended = history.own[-1].event
    return ended.failure.category if ended.failure else ended.status


def crash_trials(workers, client, site, role, places, pool):
    """Yields each place, how a run ended whose `role` died there, and how many writes the application got."""
    runs = [new_run_id() for _ in places]
    doomed = [f"{run}:{place}" for run, place in zip(runs, places, strict=True)]
    others = [f"--role={each}" for each in (*DECISIONS, "browser") if each != role]
    rest = workers.start(*others, f"--pool={pool}")
    worker = workers.start(f"--role={role}", f"--pool={pool}", crash_at=doomed[0])
    for run, place, following in zip(runs, places, [*doomed[1:], None], strict=True):
        client.submit(site.url, run, pool, run)
        worker.wait(60)
        worker = workers.start(f"--role={role}", f"--pool={pool}", crash_at=following)
        yield place, outcome(client.ending(run)), [name for _, name in site.writes].count(run)
    kill(worker), kill(rest)
