"""Names that were meant for a scenario, and that an editor changed as it saved the file."""

import re

# Not `.cue` alone, which is another language's, nor a backup such as `.cue.md.bak`, which is not meant to run.
_MISNAMED = re.compile(r"\.cue(\.md)?\.(txt|text|md|markdown|mdown|mkd|rtf|docx?|odt)\s*$", re.IGNORECASE)


def is_misnamed(name: str) -> bool:
    return bool(_MISNAMED.search(name)) and not name.lower().endswith(".cue.md")


def proper_name(name: str) -> str:
    return _MISNAMED.sub(".cue.md", name)
