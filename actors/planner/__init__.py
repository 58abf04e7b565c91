"""The Planner owns the plan: it starts each command, and says what follows a verdict."""
