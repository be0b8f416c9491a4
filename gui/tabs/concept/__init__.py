"""The concept learning tab."""
