"""Printing. Text from users and pages can never move the cursor or change the terminal."""

import re
import sys
from typing import TextIO

_CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def harmless(text: str) -> str:
    """Control characters as their JSON escapes, which leaves a line of JSON meaning the same."""
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    stream.write(harmless(text).encode(encoding, "backslashreplace").decode(encoding) + "\n")
    stream.flush()


def say(text: str = "") -> None:
    _write(sys.stdout, text)


def warn(text: str) -> None:
    _write(sys.stderr, text)


def say_json(value: object) -> None:
    import msgspec

    sys.stdout.buffer.write(harmless(msgspec.json.encode(value).decode()).encode() + b"\n")
    sys.stdout.flush()
