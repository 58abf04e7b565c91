"""The Planner owns the plan: it starts each command, and says what follows a verdict."""

from cuelog.actors.planner.decisions import decide

__all__ = ["decide"]
