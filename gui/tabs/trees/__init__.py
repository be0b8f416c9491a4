"""The decision trees tab."""
