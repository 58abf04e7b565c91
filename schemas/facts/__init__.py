"""What the Browser reports of a page."""
