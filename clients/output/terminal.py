"""Printing. Each argument is one line, whatever it holds."""

import sys
from typing import TextIO

from cuelog.schemas.printable import one_line


def _write(stream: TextIO, lines: tuple[str, ...]) -> None:
    encoding = stream.encoding or "utf-8"
    text = "".join(one_line(line) + "\n" for line in lines)
    stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
    stream.flush()


def say(*lines: str) -> None:
    _write(sys.stdout, lines)


def warn(*lines: str) -> None:
    _write(sys.stderr, lines)


def say_json(value: object) -> None:
    import msgspec

    sys.stdout.buffer.write(one_line(msgspec.json.encode(value).decode()).encode() + b"\n")
    sys.stdout.flush()


def say_or_json(as_json: bool, value: object, *lines: str) -> None:
    """One report in the form that `--json` chose."""
    if as_json:
        say_json(value)
    else:
        say(*lines)
