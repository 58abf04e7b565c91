"""Starts the browser, and opens a context for each run."""
