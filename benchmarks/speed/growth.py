"""1,000 steps against 100, from recipes: the time of a step, the command's memory, and the size of a step's events."""

import json
import os
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import anyio
import psutil

from benchmarks.speed import tools
from benchmarks.speed.timing import timed
from benchmarks.speed.workloads import WORKLOADS
from cuelog.clients.submit.workers import open_log
from cuelog.events.store.history import read_run
from cuelog.schemas import events as e
from cuelog.schemas.settings import Settings


def watched(command, folder):
    """The runs, and the most megabytes that the command held, alone and with its driver and browser."""
    own = whole = 0
    with tempfile.TemporaryFile() as output, psutil.Popen(command, cwd=folder, stdout=output) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                sizes = [each.memory_full_info().pss / 1e6 for each in (process, *process.children(recursive=True))]
                own, whole = max(own, sizes[0]), max(whole, sum(sizes))
            time.sleep(1)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        output.seek(0, os.SEEK_SET)
        return [json.loads(line)["run"] for line in output], own, whole


async def read(folder, runs):
    """The seconds of a step, and its bytes: in its own events, in the run's first two, and in tapes."""
    async with open_log(Settings(home=folder / ".cuelog")) as log:
        histories = [await read_run(log, run) for run in runs]
        records = [record for history in histories for record in history]
        steps = sum(len(history[0].event.scenario.steps) for history in histories)
        spans = [
            [each.time for each in history if isinstance(each.event, e.StepStarted | e.PlanFinished)]
            for history in histories
        ]
        sizes = [
            len(each.stored) + (len(await log.blobs.get(each.envelope.blob)) if each.envelope.blob else 0)
            for each in records
        ]
        tapes = [len(await log.blobs.get(tape)) for each in records if (tape := getattr(each.event, "tape", None))]
    return sum(span[-1] - span[1] for span in spans) / steps, sum(sizes) / steps, sum(tapes) / steps


def measure(name, *arguments):
    with tempfile.TemporaryDirectory() as scratch, WORKLOADS[name](folder := Path(scratch), *arguments) as workload:
        timed(command := tools.cuelog(workload, folder, "--jobs=1"), folder)
        assert workload.did_the_work()
        runs, own, whole = watched(command, folder)
        assert workload.did_the_work()
        seconds, size, tapes = anyio.run(read, folder, runs)
    print(
        f"{name} {' '.join(map(str, arguments))}: a step takes {seconds * 1000:.1f} ms, {size:,.0f} bytes of events",
        end="",
    )
    print(f" and {tapes:,.0f} of tapes; {own:.0f} MB in Python, {whole:.0f} MB in all", flush=True)
    return seconds, own, whole


if __name__ == "__main__":
    measure("forms"), measure("django")
    ratios = [more / less for less, more in zip(measure("long", 100), measure("long", 1000), strict=True)]
    print("1,000 steps against 100: {:.2f}x a step, {:.2f}x in Python's memory, {:.2f}x in all".format(*ratios))
