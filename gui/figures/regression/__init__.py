"""Figures for regression."""
