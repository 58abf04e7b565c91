"""Text in, a scenario out."""
