"""The Acceptor alone ends a run. It passes one only if every step is done, the seals hold and `Done when` holds.

What it cannot check, it refuses.
"""

from cuelog.actors.acceptor.decisions import decide

__all__ = ["decide"]
