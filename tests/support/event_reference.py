"""Writes docs/events.md from the code."""

from typing import get_args

from cuelog.events.state.turn import OUT_OF_TURN, PROTOCOL
from cuelog.events.store.record import FORMAT
from cuelog.schemas.events import Event
from tests.support.django_site import ROOT

HEAD = f"""# Events

Each event is stored as one JSON envelope, in format {FORMAT}. Fields that hold their default are left out.

| field | meaning |
| --- | --- |
| `format` | The version of the stored form |
| `run`, `seq` | The run, and the event's place in it, from 1 |
| `type`, `actor` | What it is, and who wrote it |
| `at`, `place` | The time in UTC, and the writer's host and process |
| `previous` | The SHA-256 of the stored bytes of the event before |
| `body` or `blob` | The event, or the digest of the blob that holds it |
| `signature` | On `RunEnded`: an Ed25519 public key, and its signature over all of the above |

| event | written by | meaning | fields |
| --- | --- | --- | --- |
"""


def event_reference():
    rows = []
    for kind in get_args(Event):
        writers = ", ".join(PROTOCOL[kind][0]) if kind in PROTOCOL else f"{', '.join(OUT_OF_TURN[kind])}; out of turn"
        fields = ", ".join(f"`{field}`" for field in kind.__struct_fields__)
        rows.append(f"| `{kind.__name__}` | {writers} | {kind.__doc__.splitlines()[0]} | {fields} |\n")
    return HEAD + "".join(rows)


if __name__ == "__main__":
    (ROOT / "docs/events.md").write_text(event_reference())
