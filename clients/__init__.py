"""What users touch: the command line, and what it needs to submit, follow and report runs."""
