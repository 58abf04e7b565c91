"""One adapter for each kind of control. The page reads a widget; an adapter operates it with real input."""
