"""Straight lines on one standardised attribute: their SSE, and gradient descent on it."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from algorithms.arrays import Floats
from algorithms.regression.powers import unit_for

Outcome = Literal["arrived", "diverged", "bouncing", "unfinished"]

MOST_STEPS = 1000
_HOPELESS_STEPS = 10
_CLOSE_ENOUGH = 5e-5


@dataclass(frozen=True)
class Bowl:
    """The SSE of θ₀ + θ₁z, where z = (x − mean) / deviation.

    Since Σz = 0 and Σz² = n, XᵀX is n times the identity: the bowl is round, and a few sums give
    any line's SSE without another pass over the rows.
    """

    rows: int
    mean: float
    deviation: float  # 0 if x is constant, and then z = 0
    best: tuple[float, float]  # the normal equation's θ: Σy / n and Σzy / n
    least_sse: float

    @staticmethod
    def of(x: Floats, y: Floats) -> "Bowl":
        (mean, deviation, z), (y_mean, y_deviation, w) = _standardised(x), _standardised(y)
        correlation = float(z @ w) / len(x)
        least = float(np.sum((w - correlation * z) ** 2)) * y_deviation * y_deviation
        return Bowl(len(x), mean, deviation, (y_mean, correlation * y_deviation), least)

    def z(self, x: Floats) -> Floats:
        return (x - self.mean) / (self.deviation or 1)

    def sse(self, theta: Floats) -> float:
        away = math.hypot(theta[0] - self.best[0], (theta[1] - self.best[1]) * bool(self.deviation))
        return self.least_sse + self.rows * away * away

    def gradient(self, theta: Floats) -> Floats:
        """Of SSE / n, which is (2 / n)(XᵀXθ − XᵀY)."""
        return 2 * (theta - self.best)

    def in_data_units(self, theta: Floats) -> tuple[float, float]:
        slope = float(theta[1]) / (self.deviation or 1)
        height, rise = float(theta[0]), slope * self.mean
        cancels = math.isclose(height, rise, rel_tol=1e-14)
        return 0.0 if cancels else height - rise, slope


@dataclass(frozen=True, eq=False)
class Descent:
    bowl: Bowl
    rate: float
    path: Floats  # θ at the start and after each step
    outcome: Outcome

    @property
    def shrinkage(self) -> float:
        """What each step multiplies the distance to the best θ by."""
        return 1 - 2 * self.rate


def descend(bowl: Bowl, rate: float, start: tuple[float, float] = (0.0, 0.0)) -> Descent:
    path = [np.array(start, float)]
    size = max(abs(bowl.best[1]), 1e-3 * math.dist(start, bowl.best))
    for _ in range(MOST_STEPS if rate < 1 else _HOPELESS_STEPS):
        if math.dist(path[-1], bowl.best) <= _CLOSE_ENOUGH * size:
            return Descent(bowl, rate, np.array(path), "arrived")
        path.append(path[-1] - rate * bowl.gradient(path[-1]))
    outcome: Outcome = "unfinished" if rate < 1 else "bouncing" if rate == 1 else "diverged"
    return Descent(bowl, rate, np.array(path), outcome)


def _standardised(values: Floats) -> tuple[float, float, Floats]:
    unit = unit_for(np.abs(values).max())
    shifted = values * unit - values[0] * unit
    mean, deviation = float(shifted.mean()), float(shifted.std())
    return float(values[0]) + mean / unit, deviation / unit, (shifted - mean) / (deviation or 1)
