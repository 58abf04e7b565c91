"""The Browser: the only actor with a browser or a secret. It reports facts, and never a verdict."""
