"""NATS: the log, blobs, the work queue and the private server."""
