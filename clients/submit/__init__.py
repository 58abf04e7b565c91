"""From a file to a result: requests, lock files, and following a run."""
