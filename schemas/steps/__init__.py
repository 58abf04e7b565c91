"""What a scenario says: its steps, and their commands, targets and conditions."""
