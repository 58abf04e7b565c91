"""The Acceptor alone ends a run. It passes one only if every step is done, the seals hold and `Done when` holds.

What it cannot check, it refuses.
"""
