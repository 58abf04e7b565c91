"""Summaries, snapshots and screenshots of a page."""
