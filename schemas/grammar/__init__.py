"""The step language. A sentence is understood whole or not at all."""

from cuelog.schemas.grammar.steps import read_step

__all__ = ["read_step"]
