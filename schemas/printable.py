"""Text from users and pages, made safe to print. Each escape is also JSON's, so a line of JSON means the same after."""

import re

_CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# GitHub's runner obeys `::name::` at the start of a line and `##[name]` anywhere in it. Azure's obeys `##vso[name]`.
_CI_COMMAND = re.compile(r"^\s*:(?=:)|#(?=#(?:vso)?\[|#teamcity\[)", re.IGNORECASE)
_MARGIN = "  | "


def _escape(character: str) -> str:
    return f"\\u{ord(character):04x}"


def harmless(text: str) -> str:
    """It cannot move the cursor or change the terminal. Line feeds and tabs stay."""
    return _CONTROLS.sub(lambda found: _escape(found[0]), text)


def one_line(text: str) -> str:
    """As `harmless`, and it can neither start another line nor be taken for a command by a CI runner."""
    line = harmless(text).replace("\n", "\\n")
    return _CI_COMMAND.sub(lambda found: found[0][:-1] + _escape(found[0][-1]), line)


def with_margin(text: str) -> list[str]:
    """The lines of a message. A break may have come from a value, so each later line stands behind a margin."""
    first, *rest = text.split("\n")
    return [one_line(line) for line in (first, *(_MARGIN + each.removeprefix(_MARGIN) for each in rest))]
