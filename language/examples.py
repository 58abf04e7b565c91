"""A table of variables, as Markdown or as a spreadsheet saves it. A scenario runs once for each row."""

import csv
import io
import re

from cuelog.schemas import limits
from cuelog.schemas.errors import ScenarioError
from cuelog.schemas.steps.template import NAME

Rows = tuple[dict[str, str], ...]
_RULE = re.compile(r"[\s|:]*-[\s|:-]*")


def read_table(text: str, first_line: int) -> Rows:
    """The first row names the variables."""
    cells = _markdown(text) if text.lstrip().startswith("|") else _csv(text, first_line)
    lines = [(first_line + at, row) for at, row in cells if any(map(str.strip, row))]
    if not lines:
        raise ScenarioError("The table of examples is empty.", first_line)
    (line, names), *rows = lines
    names = [name.strip() for name in names]
    while not names[-1]:  # A spreadsheet keeps columns that once held something.
        names.pop()
    for name in names:
        if not re.fullmatch(NAME, name) or names.count(name) > 1:
            raise ScenarioError(
                f'"{name}" cannot name a column: use letters, digits, _ and -, and each name once.', line
            )
    for at, row in rows:
        if len(row) < len(names) or any(row[len(names) :]):
            raise ScenarioError(f"This row has {len(row)} cells, and the table has {len(names)} columns.", at)
    return checked_rows([(at, dict(zip(names, row, strict=False))) for at, row in rows], line)


def _markdown(text: str) -> list[tuple[int, list[str]]]:
    def cells(line: str) -> list[str]:
        inner = re.sub(r"^\||(?<!\\)\|$", "", line.strip())
        return [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", inner)]

    lines = [(at, line) for at, line in enumerate(text.split("\n")) if line.strip()]
    return [(at, cells(line)) for nth, (at, line) in enumerate(lines) if not (nth == 1 and _RULE.fullmatch(line))]


def _csv(text: str, first_line: int) -> list[tuple[int, list[str]]]:
    text = re.sub(r"^sep=.\n", "\n", text)  # Excel's hint
    heading = text.lstrip().partition("\n")[0]
    reader = csv.reader(io.StringIO(text), delimiter=max(",;\t", key=heading.count), skipinitialspace=True, strict=True)
    try:
        return [(reader.line_num - 1, row) for row in reader]
    except csv.Error as error:
        raise ScenarioError(f"This is not a table: {error}.", first_line + reader.line_num - 1) from None


def checked_rows(rows: list[tuple[int, dict[str, str]]], line: int) -> Rows:
    """Each row comes with its line."""
    if not 0 < len(rows) <= limits.EXAMPLES:
        raise ScenarioError(f"There must be 1 to {limits.EXAMPLES:,} examples, and there are {len(rows):,}.", line)
    for at, row in rows:
        if odd := row.keys() ^ rows[0][1].keys():
            raise ScenarioError(f'Every example must give the same variables, and "{min(odd)}" is not in all.', at)
    return tuple(row for _, row in rows)
