"""A step on a page of 20,000 rows, against the same step on one of 2,000."""

import statistics
import tempfile
from itertools import pairwise
from pathlib import Path

from cuelog.schemas import events as e
from tests.support.site import Site
from tests.support.stage import open_stage

STEPS = "".join(f'- Click "Edit" in the row containing "Person {number}"\n' for number in (1900, 7, 1234, 600, 1999))


def page(rows):
    row = "<tr><td>Person {0}<td>p{0}@example.com<td><button onclick=\"say('Editing {0}')\">Edit</button>"
    return f"<table><thead><tr><th>Name<th>Email<th></thead>{''.join(map(row.format, range(rows)))}</table>"


def measure(ran):
    """The median seconds of a step, and the most bytes that one added to the log."""
    assert ran.passed
    starts = [at for at, record in enumerate(ran.records) if isinstance(record.event, e.StepStarted | e.PlanFinished)][
        1:
    ]
    steps = [ran.records[start:end] for start, end in pairwise(starts)]
    seconds = statistics.median(step[-1].time - step[0].time for step in steps)
    return seconds, max(sum(len(record.stored) for record in step) for step in steps)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Site() as site, open_stage(Path(scratch, "home")) as stage:
        folders = {rows: Path(tempfile.mkdtemp(dir=scratch)) for rows in (2_000, 20_000)}
        for kind in ("first run", "from recipes"):
            figures = {}
            for rows, folder in folders.items():
                site.page(page(rows))
                figures[rows] = measure(stage.run(folder, STEPS, site.url, timeout=60))
                print(f"{kind}, {rows:,} rows: {figures[rows][0]:.2f} s and {figures[rows][1]:,} bytes a step")
            print(f"{kind}: ten times the rows took {figures[20_000][0] / figures[2_000][0]:.1f} times as long")
