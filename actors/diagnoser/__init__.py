"""The Diagnoser says why a step failed, and whether it can be recovered."""

from cuelog.actors.diagnoser.decisions import decide

__all__ = ["decide"]
