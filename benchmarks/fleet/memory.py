"""A worker's memory, with its driver and browser, after 100 runs and after 1,000."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from tests.support.fleet import Workers, nats_server, submitter
from tests.support.site import Site


def megabytes(worker):
    """Proportional set size, so that what the browser's processes share counts once."""
    time.sleep(3)  # The last run's renderer has to exit.
    own = psutil.Process(worker.pid)
    sizes = [process.memory_full_info().pss / 1e6 for process in (own, *own.children(recursive=True))]
    return sizes[0], sum(sizes)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, nats_server(folder := Path(scratch)) as (port, _), Site() as site:
        url = f"nats://127.0.0.1:{port}"
        site.page("""<button onclick="fetch('/api', {method: 'POST'})">Go</button>""")
        with Workers(folder, url, CUELOG_LEASE_SECONDS="10") as workers, submitter(folder, url) as client:
            worker = workers.start("--capacity=3")

            def one(number):
                return client.until(client.submit(site.url, "", text='1. Click "Go"'), lambda state: state.ended).status

            for more, total in ((100, 100), (900, 1000)):
                with ThreadPoolExecutor(4) as lanes:
                    assert set(lanes.map(one, range(more))) == {"passed"}
                print(
                    "after {} runs: {:.0f} MB in Python, {:.0f} MB in all".format(total, *megabytes(worker)), flush=True
                )
