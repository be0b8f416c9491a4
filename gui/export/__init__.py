"""Figures, animations and worked solutions as files."""
