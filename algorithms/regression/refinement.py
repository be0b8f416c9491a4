"""Winning back the digits that rounding took from a solution."""

import math

import numpy as np

from algorithms.regression.basis import Basis
from algorithms.regression.dataset import Dataset
from algorithms.regression.double_double import Pair, add, exact_sum, multiply, total
from algorithms.regression.solver import Solution

_MOST_ROUNDS = 8
_SETTLED = 1e-9  # a change this small leaves an error some 10¹⁶ times smaller still


def refined(basis: Basis, data: Dataset, solution: Solution) -> tuple[Pair, float]:
    """Better weights, and the residuals' length: find r = y − Zβ precisely, solve RᵀRδ = Zᵀr."""
    weights = exact_sum(solution.weights, 0.0)
    for _ in range(_MOST_ROUNDS):
        gradient, squares = _gradient(basis, data, solution, weights)
        gain = solution.inverse.T @ gradient.high
        change = solution.inverse @ gain
        weights = add(weights, exact_sum(change, 0.0))
        if solution.condition * np.linalg.norm(change) <= _SETTLED * np.linalg.norm(weights.high):
            break
    return weights, math.sqrt(max(0.0, squares - float(gain @ gain)))


def weighted_sum(columns: Pair, weights: Pair) -> Pair:
    return total(multiply(columns, Pair(weights.high[:, None], weights.low[:, None])), axis=0)


def _gradient(basis: Basis, data: Dataset, solution: Solution, weights: Pair) -> tuple[Pair, float]:
    """Zᵀr and rᵀr."""
    gradient, squares = exact_sum(np.zeros(len(solution.kept)), 0.0), 0.0
    for block in data.blocks(4 * len(basis)):  # the arithmetic holds many arrays at once
        high, low = basis.precise_columns(block)
        z = Pair(high[solution.kept], low[solution.kept])
        fitted = weighted_sum(z, weights)
        residuals = add(Pair(high[-1], low[-1]), Pair(-fitted.high, -fitted.low))
        gradient = add(gradient, total(multiply(z, residuals), axis=1))
        squares += float(residuals.high @ residuals.high)
    return gradient, squares
