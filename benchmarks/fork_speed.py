"""How soon a fork at the last of 200 steps, over 50 pages, is acting again. Whole commands, start-up included."""

import statistics
import tempfile
import time
from pathlib import Path

from tests.support.command import Command
from tests.support.site import Site

PAGES, ROUNDS = 50, 3
PAGE = """<h1>Page {0}</h1><form method=post action="/api?to=/page{1}"><label>Name <input name=name></label>
<label><input type=checkbox name=agree>Agree</label><button>Next</button></form>"""
STEPS = '- Expect the "Page {0}" heading to be visible\n- Type "Ada {0}" into Name\n- Check "Agree"\n- Click "Next"\n'


def seconds_until_last_write(cuelog, site, *arguments):
    """The server's clock says when the last step's click arrived."""
    arrivals = []
    site.pages[f"/page{PAGES}"] = lambda request: arrivals.append(time.monotonic()) or "<p>End</p>"
    began = time.monotonic()
    (result,) = cuelog.json(*arguments)
    return arrivals[0] - began, result["run"]


def main():
    with tempfile.TemporaryDirectory() as folder, Site() as site:
        cuelog = Command(Path(folder))
        for page in range(PAGES):
            site.page(PAGE.format(page, page + 1), f"/page{page}")
        scenario = cuelog.write("".join(map(STEPS.format, range(PAGES))))
        ratios = []
        for _ in range(ROUNDS):
            site.writes.clear()
            whole, run = seconds_until_last_write(cuelog, site, "run", scenario, "--url", f"{site.url}page0")
            forked, _ = seconds_until_last_write(cuelog, site, "fork", f"{run}@step:{4 * PAGES}")
            assert site.writes[PAGES - 1 :] == [("/api", f"name=Ada+{PAGES - 1}&agree=on")] * 2
            ratios.append(forked / whole)
            print(f"run {whole:.1f} s, fork {forked:.1f} s, ratio {ratios[-1]:.2f}")
        print(f"median ratio {statistics.median(ratios):.2f}")


if __name__ == "__main__":
    main()
