"""Figures for concept learning."""
