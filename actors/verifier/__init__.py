"""The Verifier judges the recorded observation, and gates each new recipe."""
