"""Four Browser workers against one, each taking one run at a time, on a page that waits 4 s for its server."""

import tempfile
import time
from pathlib import Path

from tests.support.fleet import Workers, nats_server, serve_shop, submitter
from tests.support.site import Site

RUNS = 8

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, nats_server(folder := Path(scratch)) as (port, _), Site() as site:
        url, seconds = f"nats://127.0.0.1:{port}", {}
        serve_shop(site, delay=4000)
        with Workers(folder, url, CUELOG_LEASE_SECONDS="10") as workers, submitter(folder, url) as client:
            workers.start("--role=planner", "--role=verifier", "--role=diagnoser", "--role=acceptor")
            for added, total in ((1, 1), (3, 4)):
                for _ in range(added):
                    workers.start("--role=browser", "--capacity=1")
                began = time.monotonic()
                runs = [client.submit(site.url, f"n{total}-{n}x") for n in range(RUNS)]
                assert all(client.until(run, lambda state: state.ended).status == "passed" for run in runs)
                seconds[total] = time.monotonic() - began
    one, four = seconds.values()
    print(f"{RUNS} runs: {one:.1f} s with one, {four:.1f} s with four, {one / four:.2f} times as fast")
