"""`NAME.cue.lock`: a scenario's recipes, as JSON laid out so that a diff shows one fact to a line."""

import difflib
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec

from cuelog.schemas import limits
from cuelog.schemas.base import Value
from cuelog.schemas.encoding import decode
from cuelog.schemas.errors import ScenarioError
from cuelog.schemas.recipes import Recipe

FORMAT = 1
SUFFIX = ".cue.lock"
_REMEDY = "Restore it from version control, or delete it to record the steps afresh."
_LINE_CHARACTERS = 100
_OUTER_INDENT = 4


class Entry(Value, frozen=True):
    """Every step has one, with or without a recipe, so that an edited scenario can be lined up with it."""

    step: str
    occurrence: int = 1
    commands: Recipe = ()


class _Version(Value, frozen=True):
    format: int


class _Lock(Value, frozen=True):
    format: int
    recipes: tuple[Entry, ...]


def parse_lock(data: bytes) -> tuple[Entry, ...]:
    if len(data) > limits.LOCK_BYTES:
        raise ScenarioError(f"A lock file may be at most {limits.LOCK_BYTES // 10**6} MB. {_REMEDY}")
    text = decode(data, composed=False).text
    if marker := re.search(r"^(<{7}|={7}|>{7}|\|{7})", text, re.M):
        line = text.count("\n", 0, marker.start()) + 1
        raise ScenarioError("The lock file has merge markers. Keep either side, or delete the file.", line)
    try:
        if (version := msgspec.json.decode(text, type=_Version).format) != FORMAT:
            raise ScenarioError(
                f"The lock file is in format {version}, and this cuelog reads {FORMAT}. Upgrade cuelog."
            )
        return msgspec.json.decode(text, type=_Lock).recipes
    except (msgspec.DecodeError, RecursionError) as error:
        byte = re.search(r"\(byte (\d+)\)", str(error))
        at = text.encode().count(b"\n", 0, int(byte[1])) + 1 if byte else None
        raise ScenarioError(f"The lock file is damaged: {error}. {_REMEDY}", at) from None


def render_lock(entries: Iterable[Entry]) -> bytes:
    return (
        (_laid_out(msgspec.to_builtins(_Lock(FORMAT, tuple(entries))), "") + "\n").replace("\x7f", "\\u007f").encode()
    )


def _laid_out(value: Any, indent: str) -> str:
    """The outer levels always break. Below them, whatever fits stays on one line."""
    line = msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
    is_leaf = isinstance(value, dict) and "role" in value and not {"beside", "rivals"} & value.keys()
    if not value or not isinstance(value, dict | list | tuple):
        return line
    if len(indent) > _OUTER_INDENT and (is_leaf or len(indent) + len(line) <= _LINE_CHARACTERS):
        return line
    inner = indent + "  "
    if isinstance(value, dict):
        members = [
            f"{inner}{msgspec.json.encode(key).decode()}: {_laid_out(each, inner)}" for key, each in value.items()
        ]
    else:
        members = [inner + _laid_out(each, inner) for each in value]
    return line[0] + "\n" + ",\n".join(members) + "\n" + indent + line[-1]


def entries_for(templates: Sequence[str], recipes: Mapping[int, Recipe]) -> list[Entry]:
    """`recipes` is by index into `templates`."""
    seen = Counter[str]()
    entries = []
    for index, template in enumerate(templates):
        seen[template] += 1
        entries.append(Entry(template, seen[template], recipes.get(index, ())))
    return entries


def recipes_for(templates: Sequence[str], entries: Sequence[Entry]) -> dict[int, Recipe]:
    """By template and occurrence. If a repeated step now occurs more or less often, its neighbours place it."""
    old, new = Counter(entry.step for entry in entries), Counter(templates)
    by_key = {(entry.step, entry.occurrence): entry.commands for entry in entries}
    found = {
        index: by_key.get((entry.step, entry.occurrence), ())
        for index, entry in enumerate(entries_for(templates, {}))
        if old[entry.step] == new[entry.step]
    }
    if any(0 < old[template] != count for template, count in new.items()):
        matcher = difflib.SequenceMatcher(None, [entry.step for entry in entries], templates, autojunk=False)
        for start, index, size in matcher.get_matching_blocks():
            for offset in range(size):
                found.setdefault(index + offset, entries[start + offset].commands)
    return {index: recipe for index, recipe in sorted(found.items()) if recipe}
