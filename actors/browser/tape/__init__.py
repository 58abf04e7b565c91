"""Tapes: what a command was answered, kept for a restore."""
