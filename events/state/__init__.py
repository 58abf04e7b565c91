"""Pure: the fold, whose turn it is, and what the deciders share."""
