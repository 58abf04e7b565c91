"""Runs on the three-node fleet of deploy/, while workers, browsers and streams' leaders are killed or paused.

python -m benchmarks.fleet.chaos [RUNS] [SEED]
"""

import itertools
import os
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from cuelog.events.store.retry import with_retries
from cuelog.events.store.streams.layout import CALLS, STARTS
from cuelog.schemas import events as e
from cuelog.schemas.errors import DamagedRecord, InfrastructureError
from deploy.local_fleet import DECIDERS, Fleet
from tests.support.fleet import kill_browser, outcome, serve_shop, submitter
from tests.support.site import Site

FAULTS = ("kill a Browser", "kill a browser", "kill deciders", "pause a Browser", "kill the leader", "pause deciders")
PAUSE, WAVE = 13, 9
"""The seconds of an outage, which outlast a lease, and the runs that meet each fault."""


async def leader_of(log, stream):
    if leader := (await log.jetstream.stream_info(stream)).cluster.leader:
        return leader
    raise TimeoutError


class Havoc:
    def __init__(self, fleet, client, chance):
        self.fleet, self.client, self.chance = fleet, client, chance
        self.nodes, self.deciders, self.browsers = fleet.processes[:3], fleet.processes[3:5], fleet.processes[5:]

    def wreak(self, fault):
        group, at = self.deciders if "deciders" in fault else self.browsers, self.chance.randrange(2)
        if fault == "kill the leader":
            self.kill_a_leader()
        elif fault == "kill a browser":
            kill_browser(group[at])
        elif fault.startswith("pause"):
            group[at].send_signal(signal.SIGSTOP)
            time.sleep(PAUSE)
            group[at].send_signal(signal.SIGCONT)
        else:
            os.killpg(group[at].pid, signal.SIGKILL)
            group[at] = self.fleet.start_worker(*(DECIDERS if group is self.deciders else ["browser"]))

    def kill_a_leader(self):
        log = self.client.log
        stream = self.chance.choice([*log.layout.holders[1:], STARTS, CALLS])
        at = int(self.client.portal.call(with_retries, partial(leader_of, log, stream))[-1])
        self.nodes[at].kill()
        time.sleep(PAUSE)
        self.nodes[at] = self.fleet.start_node(at)


def history_of(client, site, number):
    """None for a run that never ended, or whose record fails its audit."""
    try:
        return client.ending(client.submit(site.url, f"n{number}x"), 200)
    except (TimeoutError, AssertionError, DamagedRecord, InfrastructureError) as error:
        print(f"    run {number} is lost: {error!r}", flush=True)
        return None


def ending_of(history):
    return str(outcome(history)) if history else "lost"


def waves(fleet, client, site, count, chance):
    """Yields each fault, with the histories of the runs that were going when it struck."""
    havoc, starts = Havoc(fleet, client, chance), range(0, count, WAVE)
    with ThreadPoolExecutor(WAVE) as lanes:
        for first, fault in zip(starts, itertools.cycle(FAULTS), strict=False):
            numbers = range(first, min(first + WAVE, count))
            histories = lanes.map(partial(history_of, client, site), numbers)
            time.sleep(chance.uniform(0.2, 2))
            havoc.wreak(fault)
            yield fault, list(histories)


def handovers(history):
    """The seconds from the last event of a run's lost Browser to the claim of the next."""
    records = history.own
    later = [at for at, record in enumerate(records) if isinstance(record.event, e.Claimed)][1:]
    return [records[at].time - records[at - 1].time for at in later]


def longest_silence(history):
    """The seconds between two events, whatever held the run up, once it had left the queue."""
    records = list(itertools.dropwhile(lambda record: not isinstance(record.event, e.Claimed), history.own))
    return max(later.time - earlier.time for earlier, later in itertools.pairwise(records))


def main(count=500, seed=1):
    faults, histories, began = Counter(), [], time.monotonic()
    with tempfile.TemporaryDirectory() as scratch, Site() as site:
        serve_shop(site)
        fleet = Fleet(Path(scratch))
        try:
            fleet.start(browsers=2)
            with submitter(Path(scratch), *fleet.settings("client").values()) as client:
                for fault, wave in waves(fleet, client, site, count, random.Random(seed)):
                    faults[fault] += 1
                    histories += wave
                    print(f"  {fault}: {dict(Counter(map(ending_of, wave)))}", flush=True)
        finally:
            fleet.stop()
    writes = Counter(name for _, name in site.writes)
    false = sum(ending_of(history) == "passed" and writes[f"n{n}x"] != 1 for n, history in enumerate(histories))
    print(f"{count} runs in {time.monotonic() - began:.0f} s, audited and replayed, through {dict(faults)}")
    print(f"{dict(Counter(map(ending_of, histories)))}, {false} false passes, ", end="")
    print(f"{sum(each > 1 for each in writes.values())} doubled writes")
    histories = list(filter(None, histories))
    waits = sorted(seconds for history in histories for seconds in handovers(history))
    print(f"{len(waits)} handovers between Browsers, after these seconds: {[round(each, 1) for each in waits]}")
    print(f"The longest silences: {[round(each, 1) for each in sorted(map(longest_silence, histories))[-12:]]}")
    for history in histories:
        if outcome(history) not in ("passed", "in_doubt"):
            print(f"  {history.own[-1].event.failure.reason}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
