"""The least-squares fit: θ̂ = (XᵀX)⁻¹XᵀY, reached by a route that keeps its digits."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from algorithms.arrays import Floats
from algorithms.problems import Refusal
from algorithms.progress import stage
from algorithms.regression.basis import Basis
from algorithms.regression.dataset import Dataset
from algorithms.regression.double_double import Pair, exact_sum
from algorithms.regression.model import Model
from algorithms.regression.refinement import refined
from algorithms.regression.solver import Solution, placement, solve, triangle
from algorithms.regression.terms import Term

_ALWAYS_REFINED_CELLS = 100_000
_WELL_CONDITIONED = 300
_NEARLY_PERFECT = 1e-4  # the residuals' length, as a share of the target's


@dataclass(frozen=True, eq=False)
class Fit:
    data: Dataset
    model: Model
    solution: Solution
    theta: Floats  # for each term, in the data's own units; 0 for one set aside
    rmse: float
    spread: float  # the target's standard deviation

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.model.basis.terms

    @property
    def rank(self) -> int:
        return len(self.solution.kept)

    @property
    def sse(self) -> float:
        return len(self.data) * self.rmse * self.rmse

    @property
    def total_squares(self) -> float:
        """Σ(y − ȳ)²."""
        return len(self.data) * self.spread * self.spread

    @property
    def r2(self) -> float | None:
        """1 − SSE / Σ(y − ȳ)², with or without an intercept."""
        return 1 - (self.rmse / self.spread) ** 2 if self.spread else None


def least_squares(data: Dataset, degree: int = 1, intercept: bool = True) -> Fit:
    if not len(data):
        raise Refusal("regression.no_rows")
    basis = Basis(data, degree, intercept)
    with stage(0, 0.5):
        r = triangle(basis, data)
    solution = solve(basis, r, len(data), degree)
    weights, unexplained = exact_sum(solution.weights, 0.0), solution.unexplained
    well_conditioned = solution.condition < _WELL_CONDITIONED
    is_delicate = not well_conditioned or unexplained < _NEARLY_PERFECT * np.linalg.norm(r[:, -1])
    if is_delicate or len(data) * len(basis) <= _ALWAYS_REFINED_CELLS:
        with stage(0.5, 1):
            weights, unexplained = refined(basis, data, solution)
    placed = placement(basis, solution)
    weights = Pair(placed @ weights.high, placed @ weights.low)
    theta = _theta(basis, weights)
    theta[list(solution.mixes)] = 0
    model = Model(basis, weights.high, None if well_conditioned else weights.low)
    rmse = basis.to_target_units(unexplained / math.sqrt(len(data)))
    unit = basis.target.unit
    return Fit(
        data, model, solution, theta, rmse, float(np.std(data.y * unit - data.y[0] * unit)) / unit
    )


def _theta(basis: Basis, weights: Pair) -> Floats:
    """In fractions, because expanding (x − 2020)⁹ cancels more digits than a float has."""
    exact = [Fraction(high) + Fraction(low) for high, low in zip(*weights, strict=True)]
    theta = basis.to_raw(np.array(exact, object)) / Fraction(basis.target.scales[0])
    theta[basis.ones] += Fraction(basis.target.nodes[0])
    return np.array([_rounded(value / Fraction(basis.target.unit)) for value in theta])


def _rounded(value: Fraction) -> float:
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf
