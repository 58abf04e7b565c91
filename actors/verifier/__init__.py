"""The Verifier judges the recorded observation, and gates each new recipe."""

from cuelog.actors.verifier.decisions import decide

__all__ = ["decide"]
