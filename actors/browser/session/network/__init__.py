"""The requests of one run."""
