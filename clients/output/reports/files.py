"""`--junit` and `--html`. They are written however the command ends, so that no old report stands for a new run."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cuelog.clients.output.files import HTML, JUNIT, check_output
from cuelog.clients.output.reports.report import Report
from cuelog.events.store.atomic_files import replace_file
from cuelog.schemas.errors import BadInput, CuelogError, first_of


@contextmanager
def reporting(junit: Path | None, html: Path | None) -> Iterator[Report]:
    for path, kind in ((junit, JUNIT), (html, HTML)):
        if path:
            check_output(path, kind)
    if junit and html and os.path.realpath(junit) == os.path.realpath(html):
        raise BadInput("One report would overwrite the other. Give --junit and --html each a file of its own.")
    # This stands if the command is killed, and finds a bad path before anything has run.
    _write(Report(trouble="The command has not finished."), junit, html)
    report = Report()
    try:
        yield report
    except BaseException as raised:
        error = first_of(raised)
        report.trouble = str(error) if isinstance(error, CuelogError) else f"The command ended with {error!r}."
        raise
    finally:
        _write(report, junit, html)


def _write(report: Report, junit: Path | None, html: Path | None) -> None:
    if junit:
        from cuelog.clients.output.reports.junit import as_junit

        _save(junit, as_junit(report))
    if html:
        from cuelog.clients.output.reports.page import as_page

        _save(html, as_page(report))


def _save(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, content)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
