"""Scores every attribute at many nodes at once."""
