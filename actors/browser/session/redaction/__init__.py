"""Keeps credentials out of the record."""
