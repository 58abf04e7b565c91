"""The sweep's table, and its file of wrong answers."""

import json
from collections import Counter
from collections.abc import Iterator

from benchmarks.sweep.asking import Verdict
from benchmarks.sweep.sweep import SweptPage

_COLUMNS = ("application", "pages", "false statements", "held", "true statements", "did not hold", "could not be told")
HEADER = f"| {' | '.join(_COLUMNS)} |\n|{' --- |' * len(_COLUMNS)}"


def row(label: str, pages: list[SweptPage]) -> str:
    """A false statement that the grammar refused was never put to the test, and is not counted."""
    false, true = _verdicts(pages, is_true=False), _verdicts(pages, is_true=True)
    figures = (
        len(pages),
        false.total() - false[Verdict.REFUSED],
        false[Verdict.HELD],
        true.total(),
        true[Verdict.DID_NOT_HOLD],
        true[Verdict.UNTOLD] + true[Verdict.REFUSED],
    )
    return f"| {label} | {' | '.join(f'{figure:,}' for figure in figures)} |"


def false_passes(pages: list[SweptPage]) -> int:
    return _verdicts(pages, is_true=False)[Verdict.HELD]


def wrong_answers(pages: list[SweptPage]) -> Iterator[str]:
    """A line of JSON for each."""
    for page in pages:
        for statement, answer in (trial for trial in page.trials if trial.is_wrong):
            record = {
                "application": page.application,
                "page": page.name,
                "url": page.url,
                "sentence": statement.sentence,
                "is_true": statement.is_true,
                "witness": statement.kind,
                "verdict": answer.verdict,
                "finding": answer.finding,
                "path": statement.probe.path,
                "html": statement.probe.markup,
            }
            yield json.dumps(record, ensure_ascii=False) + "\n"


def _verdicts(pages: list[SweptPage], *, is_true: bool) -> Counter[Verdict]:
    return Counter(each.answer.verdict for page in pages for each in page.trials if each.statement.is_true == is_true)
