"""One run's browser context: its tabs, requests and credentials."""
