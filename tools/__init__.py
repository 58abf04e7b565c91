"""What builds the generated files of the page scripts."""
