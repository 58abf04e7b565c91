"""cuelog against hand-written Playwright and prettyplay. The application checks that each did the work."""

import argparse
import tempfile
from pathlib import Path

from benchmarks.speed import tools
from benchmarks.speed.heavy import HEAVY
from benchmarks.speed.real import REAL
from benchmarks.speed.timing import in_turns, timed
from benchmarks.speed.workloads import WORKLOADS

ALL = WORKLOADS | REAL | HEAVY
WITH_FLOOR = ("forms", "django")
"""A page that a script draws needs a wait after each event, which the floor does not make."""


def compare(name, rounds, quick):
    with tempfile.TemporaryDirectory() as scratch, ALL[name](folder := Path(scratch)) as workload:

        def contender(command, *, forgets=False):
            def run():
                for lock in folder.glob("*.cue.lock") if forgets else ():
                    lock.unlink()
                seconds = timed(command, folder)
                assert workload.did_the_work(), command
                return seconds

            return run

        print(f"{name}: {len(workload.scenarios)} scenarios, {sum(map(len, workload.scenarios))} steps", flush=True)
        one_job = tools.cuelog(workload, folder, "--jobs=1")
        contenders = {
            "Playwright": contender(tools.playwright(workload, folder)),
            "Playwright, tracing": contender(tools.playwright(workload, folder, traces=True)),
            "cuelog, first run": contender(one_job, forgets=True),
            "cuelog, --jobs 1": contender(one_job),
        }
        if len(workload.scenarios) > 1:
            contenders["cuelog, default --jobs"] = contender(tools.cuelog(workload, folder))
        if name in WITH_FLOOR:
            contenders["the floor"] = contender(tools.floor(workload, folder))
            assert workload.did_the_work()
        if not quick and name in WORKLOADS:
            contenders["prettyplay"] = contender(tools.prettyplay(workload, folder))
            assert workload.did_the_work()
        in_turns(contenders, rounds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", help=", ".join(ALL))
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--quick", action="store_true", help="leave out prettyplay")
    options = parser.parse_args()
    for each in options.workloads or ALL:
        compare(each, options.rounds, options.quick)
