"""`cuelog cancel` and `prune`."""

import shutil
import time

from cuelog.clients.history.lookup import find_run
from cuelog.clients.output.terminal import say, say_json
from cuelog.clients.submit import withheld
from cuelog.clients.submit.follow import cancel
from cuelog.clients.submit.workers import open_log
from cuelog.events.records.prune import prune
from cuelog.events.store.journal import follow
from cuelog.events.store.log import RUN_ID
from cuelog.schemas.errors import BadInput
from cuelog.schemas.settings import load_settings


async def cancel_run(name: str, as_json: bool) -> None:
    settings = load_settings()
    async with open_log(settings) as log, follow(log, await find_run(log, name, settings)) as journal:
        was_running = journal.state.ended is None
        await cancel(journal, settings, "Cancelled by `cuelog cancel`.")
    status = journal.state.status
    if as_json:
        say_json({"run": journal.run, "status": status})
    else:
        say(f"Run {journal.run} is {status}." if was_running else f"Run {journal.run} had already ended: {status}.")


async def prune_runs(older_than: float | None, keep: int | None, dry_run: bool, as_json: bool) -> None:
    if older_than is None and keep is None:
        raise BadInput("Say what to prune: --older-than 30d, --keep 100, or both.")
    async with open_log(settings := load_settings()) as log:
        pruned = await prune(log, keep, None if older_than is None else time.time() - older_than, dry_run=dry_run)
    if not dry_run:
        for run in filter(RUN_ID.fullmatch, pruned.runs):
            shutil.rmtree(settings.home.expanduser() / "runs" / run, ignore_errors=True)
            withheld.path_of(settings.home, run).unlink(missing_ok=True)
    if as_json:
        say_json({"pruned": pruned.runs, "kept": pruned.kept, "blobs": pruned.blobs, "dry_run": dry_run})
    else:
        did = "Would prune" if dry_run else "Pruned"
        say(f"{did} {len(pruned.runs)} runs and {pruned.blobs} blobs, keeping {pruned.kept} runs.")
