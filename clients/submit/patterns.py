"""Loads the patterns that the settings name."""

import importlib
import runpy

from cuelog.schemas.errors import BadInput


def load_patterns(modules: tuple[str, ...]) -> None:
    """Each is a module's name or a file, which registers its patterns as it runs."""
    for module in modules:
        try:
            runpy.run_path(module) if module.endswith(".py") else importlib.import_module(module)
        except Exception as error:  # The user's code may raise anything.
            raise BadInput(f'Cannot load the patterns in "{module}" (CUELOG_PATTERNS): {error}') from None
