"""What can be done with a stored run: fork, replay, audit, diff, export and prune."""
