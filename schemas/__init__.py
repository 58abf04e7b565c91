"""What things are, as frozen structs, with their text forms."""
