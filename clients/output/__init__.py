"""Text, JSON and reports."""
