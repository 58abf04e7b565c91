"""Looks at the page for a check."""
