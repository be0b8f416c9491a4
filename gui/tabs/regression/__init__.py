"""The regression tab."""
