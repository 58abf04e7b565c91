"""Chooses how progress is shown: as JSON, live on a terminal, or as plain lines elsewhere."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from cuelog.clients.output.progress import JsonProgress, PlainProgress, Progress


@contextmanager
def progress_for(as_json: bool, side_by_side: bool) -> Iterator[Progress]:
    if as_json:
        yield JsonProgress()
    elif sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from cuelog.clients.output.live import live_progress  # Rich is slow to import.

        with live_progress() as progress:
            yield progress
    else:
        yield PlainProgress(as_it_goes=not side_by_side)
