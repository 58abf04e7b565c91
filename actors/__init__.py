"""The five actors, and the host that runs any of them. They meet only in the log."""
