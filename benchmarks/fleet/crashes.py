"""Kills the worker of each role at every event of a scenario that writes once. The lease is 1 s, to save waiting."""

import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cuelog.clients.submit.workers import ROLES
from tests.support.fleet import Workers, crash_trials, kill, nats_server, serve_shop, submitter
from tests.support.site import Site

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, nats_server(folder := Path(scratch)) as (port, _), Site() as site:
        url = f"nats://127.0.0.1:{port}"
        serve_shop(site)
        with Workers(folder, url) as workers, submitter(folder, url) as client:
            whole = workers.start()
            places = range(1, len(client.ending(client.submit(site.url, "Ada")).own) + 1)
            kill(whole)

            def crash(role):
                trials = list(crash_trials(workers, client, site, role, places, role))
                doubled = sum(writes > 1 for _, _, writes in trials)
                false = sum(ending == "passed" and writes != 1 for _, ending, writes in trials)
                endings = dict(Counter(str(ending) for _, ending, _ in trials))
                print(
                    f"{role}: {len(trials)} crashes, {endings}, {doubled} doubled writes, {false} false passes",
                    flush=True,
                )

            with ThreadPoolExecutor(2) as lanes:
                list(lanes.map(crash, sorted(ROLES, key=lambda role: role != "browser")))
