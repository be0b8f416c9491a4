"""Least squares, polynomial sweeps and gradient descent."""
