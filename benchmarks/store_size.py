"""`cuelog runs` and a new run, with 10,000 runs stored against ten. Whole commands, taken in turns."""

import statistics
import tempfile
import time
from pathlib import Path

import anyio

from benchmarks.synthetic import store_run
from cuelog.clients.submit.workers import open_log, signing_key
from cuelog.schemas.settings import Settings
from tests.support.command import Command
from tests.support.site import Site

ROUNDS = 5


async def fill(folder, runs):
    settings = Settings(home=folder / ".cuelog")
    key, waiting = signing_key(settings), list(range(runs))

    async def work(log):
        while waiting:
            waiting.pop()
            await store_run(log, key, steps=3)

    async with open_log(settings) as log, anyio.create_task_group() as tasks:
        for _ in range(20):
            tasks.start_soon(work, log)


def main():
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many, Site() as site:
        site.page("<button onclick=say('Saved')>Save</button>")
        commands = [Command(Path(few)), Command(Path(many))]
        for cuelog, runs in zip(commands, (10, 10_000), strict=True):
            anyio.run(fill, cuelog.folder, runs)
            cuelog.write('- Click "Save"\n- Expect "Saved" to be visible')
        for arguments in (["runs"], ["run", "a.cue.md", "--url", site.url]):
            times = [[], []]
            for _ in range(ROUNDS):
                for cuelog, taken in zip(commands, times, strict=True):
                    began = time.perf_counter()
                    assert cuelog.json(*arguments)[0]["status"] == "passed"
                    taken.append(time.perf_counter() - began)
            small, large = map(statistics.median, times)
            print(f"{arguments[0]}: {small:.2f} s with 10 stored, {large:.2f} s with 10,000; {large / small:.2f}x")


if __name__ == "__main__":
    main()
