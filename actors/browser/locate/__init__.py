"""Finds a target."""
