"""Figures for decision trees."""
