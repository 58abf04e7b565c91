"""Reads stored runs for any client."""
