"""Reads the ways in which a user names a run and a place in it: `last`, the start of an id, `RUN@SEQ`."""

from cuelog.events import starts
from cuelog.events.log import Log
from cuelog.events.record import Record
from cuelog.schemas.errors import BadInput

_ID_LENGTH = 12


async def find_run(log: Log, name: str) -> str:
    name = name.strip().lower()
    if name != "last" and await log.last(name):
        return name
    matches = []
    if 0 < len(name) < _ID_LENGTH:
        async for start in starts.latest_starts(log):
            if name == "last":
                return start.run
            if start.run.startswith(name):
                matches.append(start.run)
    if len(matches) > 1:
        raise BadInput(
            f'"{name}" starts {len(matches)} runs, such as {" and ".join(matches[:2])}. Give more of the id.'
        )
    if not matches:
        raise BadInput(
            "There are no runs yet." if name == "last" else f'There is no run "{name}". `cuelog runs` lists them.'
        )
    return matches[0]


def find_place(records: list[Record], place: str | None) -> int:
    """The number of the event that the text after "@" names; with no "@", the last."""
    if place is None:
        return len(records)
    if not (place.isascii() and place.isdigit() and len(place) < 12 and 1 <= int(place) <= len(records)):
        raise BadInput(f'Run {records[0].envelope.run} has the events 1 to {len(records)}, and no "{place}".')
    return int(place)


def split_place(reference: str) -> tuple[str, str | None]:
    name, at, place = reference.partition("@")
    return name, place if at else None
