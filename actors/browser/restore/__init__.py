"""Brings a page back from the record, for a fork or a takeover."""
