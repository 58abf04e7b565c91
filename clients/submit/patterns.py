"""Loads the patterns that the settings name."""

import importlib
import os
import runpy
from pathlib import Path

from cuelog.schemas.errors import BadInput


def load_patterns(modules: tuple[str, ...] | None = None) -> None:
    """Each is a module's name or a file, which registers its patterns as it runs. By default, those of the settings."""
    for module in _configured() if modules is None else modules:
        try:
            runpy.run_path(module) if module.endswith(".py") else importlib.import_module(module)
        except Exception as error:  # The user's code may raise anything.
            raise BadInput(f'Cannot load the patterns in "{module}" (CUELOG_PATTERNS): {error}') from None


def _configured() -> tuple[str, ...]:
    """The settings are slow to import, and most folders name no patterns."""
    files = [Path(name) for name in (".env", "cuelog.toml", "pyproject.toml")]
    texts = [
        *map(str.encode, filter(str.isascii, os.environ)),
        *(file.read_bytes() for file in files if os.access(file, os.R_OK) and file.is_file()),
    ]
    if not any(b"patterns" in text.replace(b"\0", b"").lower() for text in texts):
        return ()
    from cuelog.schemas.settings import load_settings

    return load_settings().patterns
