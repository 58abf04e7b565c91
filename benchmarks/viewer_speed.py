"""The viewer on a run of 10,000 events against one of 100, both made with a simulated Browser."""

import json
import statistics
import tempfile
import time
from pathlib import Path

import anyio
from playwright.sync_api import sync_playwright

from benchmarks.speed.tools import BROWSER
from benchmarks.synthetic import store_run
from cuelog.clients.submit.workers import open_log, signing_key
from cuelog.schemas.settings import Settings
from tests.support.command import Command

# From a key to the frame that shows the plan, the memory and the page of the event that it chose.
SCRUB = """async (key) => {
  const [main, began] = [document.querySelector("main"), performance.now()];
  const drawn = new Promise((done) => new MutationObserver(done).observe(main, { attributeFilter: ["data-shown"] }));
  main.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  await drawn;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}"""


async def store(folder):
    async with open_log(settings := Settings(home=folder / ".cuelog")) as log:
        return [
            await store_run(log, signing_key(settings), steps, 'Click "Save" and click "Next"') for steps in (12, 1250)
        ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        runs = anyio.run(store, folder := Path(scratch))
        with Command(folder).start("ui", "--json") as viewer, sync_playwright() as playwright:
            url, browser = (
                json.loads(viewer.stdout.readline())["url"],
                playwright.chromium.launch(executable_path=BROWSER),
            )
            for run, events in runs:
                page, began = browser.new_page(viewport={"width": 1440, "height": 860}), time.perf_counter()
                page.goto(f"{url}#/run/{run}")
                page.wait_for_selector("main[data-shown]")
                opening = time.perf_counter() - began
                page.get_by_text("Audit passed").first.wait_for()
                near = statistics.median(page.evaluate(SCRUB, "ArrowLeft") for _ in range(30))
                far = statistics.median(page.evaluate(SCRUB, "PageUp") for _ in range(5))
                print(
                    f"{events:,} events: open in {opening:.2f} s; {near:.0f} ms to the next, {far:.0f} ms for a tenth"
                )
            viewer.terminate()
            viewer.wait()
