"""A table of variables, as Markdown or as a spreadsheet saves it. A scenario runs once for each row."""

import csv
import io
import re
from collections.abc import Collection

from cuelog.language.faults import Faults
from cuelog.language.markdown import refuse_merge_markers
from cuelog.schemas import limits
from cuelog.schemas.errors import ScenarioError

Rows = tuple[dict[str, str], ...]
_Lines = list[tuple[int, list[str]]]
"""The cells of each line that has any, with its number."""

_RULE = re.compile(r"[ \t|:]*-[ \t|:-]*")
_DELIMITERS = ",;\t"


def read_table(text: str, first_line: int, names: Collection[str]) -> Rows:
    """Each row by its columns' headers. `names`, the scenario's variables, tell the header from a title."""
    refuse_merge_markers(text)
    keys = set(map(name_key, names))
    lines = _markdown(text, first_line) if _is_markdown(text) else _csv(text, first_line, keys)
    if not lines:
        raise ScenarioError("The table of examples is empty.", first_line)
    (line, headers), *rows = lines[_header_at(lines, keys) or 0 :]
    # A spreadsheet keeps columns that once held something.
    columns = {at: header.strip() for at, header in enumerate(headers) if header.strip()}
    faults, seen = Faults(), set()
    for header in columns.values():
        if header in seen:
            faults.add(f'"{header}" cannot name two columns.', line)
        seen.add(header)
    width = max(columns) + 1
    for number, cells in rows:
        if len(cells) < width or any(cells[width:]):
            faults.add(f"This row has {len(cells)} cells, and the table has {width} columns.", number)
        elif unnamed := [at for at in range(width) if cells[at] and at not in columns]:
            faults.add(f"This row has a value in column {unnamed[0] + 1}, which has no header.", number)
    faults.raise_any()
    return checked_rows([(number, {name: cells[at] for at, name in columns.items()}) for number, cells in rows], line)


def name_key(name: str) -> str:
    """The same for `First name`, `first_name` and `firstName`."""
    return re.sub(r"[\W_]+", "", name).casefold()


def _header_at(lines: _Lines, keys: set[str]) -> int | None:
    """The first line that names a variable, if all above it could be a title: narrower, or a sentence by itself."""
    widest_above = 0
    for at, (_, cells) in enumerate(lines):
        filled = [cell for cell in cells if cell]
        if len(filled) > widest_above and keys.intersection(map(name_key, filled)):
            return at
        if len(filled) > 1 or " " not in filled[0]:
            widest_above = max(widest_above, len(filled))
    return None


def _is_markdown(text: str) -> bool:
    return text.lstrip().startswith("|") or any("|" in line and _RULE.fullmatch(line) for line in text.split("\n"))


def _markdown(text: str, first_line: int) -> _Lines:
    def cells(line: str) -> list[str]:
        inner = re.sub(r"^\||(?<!\\)\|$", "", line.strip())
        return [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", inner)]

    lines = [(number, line) for number, line in enumerate(text.split("\n"), first_line) if line.strip()]
    # The rule stands under the header. A later line of dashes is a row.
    header = next(at for at, (_, line) in enumerate(lines) if "|" in line)
    if lines[header + 1 :] and _RULE.fullmatch(lines[header + 1][1]):
        del lines[header + 1]
    return [(number, row) for number, line in lines[header:] if any(row := cells(line))]


def _csv(text: str, first_line: int, keys: set[str]) -> _Lines:
    """Its delimiter is the commonest in the first line that names a variable, or else in the first line."""
    text = re.sub(r"^sep=.\n", "\n", text)  # Excel's hint
    source = text.split("\n")
    naming = (line for line in source if keys.intersection(map(name_key, re.split(f"[{_DELIMITERS}]", line))))
    header = next(naming, text.lstrip().partition("\n")[0])
    reader = csv.reader(
        io.StringIO(text), delimiter=max(_DELIMITERS, key=header.count), skipinitialspace=True, strict=True
    )
    lines, start = [], 0
    try:
        for row in reader:
            written = "\n".join(source[start : reader.line_num])
            if any(map(str.strip, row)):
                lines.append((first_line + start, [_trimmed(cell, written) for cell in row]))
            start = reader.line_num
    except csv.Error as error:
        raise ScenarioError(f"This is not a table: {error}.", first_line + reader.line_num - 1) from None
    return lines


def _trimmed(cell: str, written: str) -> str:
    """Space around a cell is kept only inside quotes, which the `csv` module does not report."""
    is_padded = cell != cell.strip()
    return cell if is_padded and '"' + cell.replace('"', '""') + '"' in written else cell.strip()


def checked_rows(rows: list[tuple[int, dict[str, str]]], line: int) -> Rows:
    """Each row comes with its line."""
    if not 0 < len(rows) <= limits.EXAMPLES:
        raise ScenarioError(f"There must be 1 to {limits.EXAMPLES:,} examples, and there are {len(rows):,}.", line)
    for at, row in rows:
        if odd := row.keys() ^ rows[0][1].keys():
            raise ScenarioError(f'Every example must give the same variables, and "{min(odd)}" is not in all.', at)
    return tuple(row for _, row in rows)
