"""The log, and all that follows from it."""
