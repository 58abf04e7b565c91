"""Asks cuelog false and true things about real pages, with Chromium as the witness. Exits 1 if a false one held."""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.sweep import report
from benchmarks.sweep.applications.catalogue import APPLICATIONS
from benchmarks.sweep.sweep import SweptPage, sweep

_APPLICATIONS_AT_ONCE = 2


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.sweep", description=__doc__)
    parser.add_argument("--app", action="append", choices=APPLICATIONS, help="only this one; may be repeated")
    parser.add_argument("--pages", type=int, metavar="N", help="only the first N of each application")
    parser.add_argument("--seed", type=int, default=1, help="picks the wording, and the sample on a long page")
    parser.add_argument("--out", type=Path, default=os.devnull, metavar="FILE.jsonl", help="for the wrong answers")
    options = parser.parse_args()
    if options.pages is not None and options.pages < 1:
        parser.error("--pages must be at least 1")
    names = list(dict.fromkeys(options.app or APPLICATIONS))
    swept: list[SweptPage] = []
    print(report.HEADER, flush=True)
    with options.out.open("w", encoding="utf-8") as out, ProcessPoolExecutor(_APPLICATIONS_AT_ONCE) as pool:
        results = pool.map(partial(sweep, seed=options.seed, pages=options.pages), names)
        for name, pages in zip(names, results, strict=True):
            print(report.row(name, pages), flush=True)
            out.writelines(report.wrong_answers(pages))
            out.flush()
            swept += pages
    print(report.row("all", swept))
    return 1 if report.false_passes(swept) else 0


if __name__ == "__main__":
    sys.exit(main())
