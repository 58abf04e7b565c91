"""The forms of a step, as a grammar with costs."""
