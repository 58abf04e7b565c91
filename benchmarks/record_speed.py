"""Events a second through replay and audit, for a run and for one ten times as long. Start-up is left out."""

import statistics
import tempfile
import time
from pathlib import Path

import anyio

from benchmarks.synthetic import store_run
from cuelog.clients.submit.workers import DECISIONS, open_log, signing_key
from cuelog.events.records.audit import audit
from cuelog.events.records.bundle import gather_bundle
from cuelog.events.records.export import read_export, write_export
from cuelog.schemas.settings import Settings

ROUNDS = 7


async def seconds(log, run, file, *, replaying):
    began, decisions = time.perf_counter(), DECISIONS if replaying else None
    if file:
        header, manifest, bundle = read_export(file)
        report = audit(bundle, (), (header, manifest), decisions)
    else:
        report = audit(await gather_bundle(log, run), decisions=decisions)
    assert (report.fault, report.differences) == (None, [])
    return time.perf_counter() - began


async def main():
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(home=Path(folder) / "home")
        key = signing_key(settings)
        async with open_log(settings) as log:
            runs = [await store_run(log, key, steps, 'Click "Save", then click "Next"') for steps in (200, 2000)]
            for run, _ in runs:
                write_export(Path(folder) / run, await gather_bundle(log, run), key.sign)
            for work in ("audit", "replay"):
                for source in ("export", "server"):
                    medians = []
                    for run, _ in runs:
                        file = Path(folder) / run if source == "export" else None
                        times = [await seconds(log, run, file, replaying=work == "replay") for _ in range(ROUNDS)]
                        medians.append(statistics.median(times))
                    rates = ", ".join(
                        f"{count / took:,.0f}/s at {count:,}" for (_, count), took in zip(runs, medians, strict=True)
                    )
                    print(f"{work} from the {source}: {rates}; {medians[1] / medians[0]:.1f}x the time")


if __name__ == "__main__":
    anyio.run(main)
