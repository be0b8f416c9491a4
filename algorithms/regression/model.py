"""A fitted function f̂."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.regression.basis import Basis
from algorithms.regression.dataset import Dataset
from algorithms.regression.double_double import Pair
from algorithms.regression.refinement import weighted_sum
from algorithms.regression.solver import Solution, placement


@dataclass(frozen=True, eq=False)
class Model:
    """Predicts from Z, never from θ, whose terms can cancel each other to the last digit."""

    basis: Basis
    weights: Floats  # one for each column of Z
    further_digits: Floats | None = None  # of the weights, where even Z's columns cancel

    @staticmethod
    def of(basis: Basis, solution: Solution) -> "Model":
        return Model(basis, placement(basis, solution) @ solution.weights)

    def predict(self, data: Dataset) -> Floats:
        with np.errstate(all="ignore"):  # far outside the data, a high power overflows
            parts = [self._fitted(block) for block in data.blocks(len(self.basis))]
            fitted = np.concatenate([np.empty(0), *parts])
            return np.asarray(self.basis.to_target_units(fitted) + self.basis.target_origin)

    def _fitted(self, block: Dataset) -> Floats:
        if self.further_digits is None:
            return self.weights @ self.basis.columns(block)[:-1]
        high, low = self.basis.precise_columns(block)
        return weighted_sum(Pair(high[:-1], low[:-1]), Pair(self.weights, self.further_digits)).high
