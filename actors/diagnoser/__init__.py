"""The Diagnoser says why a step failed, and whether it can be recovered."""
