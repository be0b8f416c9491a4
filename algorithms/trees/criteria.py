"""The impurity of class counts, written as a sum over the classes so that it can be kept running.

A group's cost is its weight times its impurity. With a weight of w in each class and W in all:
    entropy   W log₂ W − Σ w log₂ w
    Gini      W − Σ w² / W
Squared error has the same form, with the sum of the targets for w: Σ y² − (Σ y)² / W. No split
changes its first part, so that is left out.
"""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees.options import Criterion

TINY = 1e-300  # stands in for a weight of 0, so that 0 log 0 and 0 / 0 come out as 0


def w_log_w(weights: Floats) -> Floats:
    logs = np.log2(np.maximum(weights, TINY))
    logs *= weights
    return logs


def class_term(criterion: Criterion, weights: Floats) -> Floats:
    return w_log_w(weights) if criterion == "entropy" else weights * weights


def cost_line(criterion: Criterion, weight: Floats) -> tuple[Floats | float, Floats | float]:
    """The base and the slope in: cost = base − slope × terms."""
    if criterion == "entropy":
        return w_log_w(weight), 1.0
    return weight if criterion == "gini" else 0.0, 1 / np.maximum(weight, TINY)


def cost(criterion: Criterion, weight: Floats, terms: Floats) -> Floats:
    """`terms` is the sum of `class_term` over the group's classes."""
    base, slope = cost_line(criterion, weight)
    return base - slope * terms


def impurity(criterion: Criterion, weight: Floats, terms: Floats) -> Floats:
    return np.maximum(cost(criterion, weight, terms), 0) / np.maximum(weight, TINY)


def impurity_of(counts: Sequence[float] | Floats, criterion: Criterion = "entropy") -> float:
    weights = np.asarray(counts, np.float64)
    terms = class_term(criterion, weights).sum(keepdims=True)
    return float(impurity(criterion, weights.sum(keepdims=True), terms)[0])
