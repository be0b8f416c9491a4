"""Z, the well-conditioned matrix that is solved in the place of X, and the way back to θ."""

from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from algorithms.arrays import Floats, Ints
from algorithms.regression.dataset import Dataset
from algorithms.regression.double_double import Pair
from algorithms.regression.powers import Powers
from algorithms.regression.terms import list_terms

_TYPED_PRECISION = 1e-14  # spreadsheets write 15 digits
_MOST_WOBBLE = 1e-8  # so that exact whole numbers far from 0, as timestamps are, still count


class Basis:
    """Column j of Z stands for `terms[j]`. The target is shifted and scaled like a first power."""

    def __init__(self, data: Dataset, degree: int, intercept: bool) -> None:
        self.terms = list_terms(data, degree, intercept)
        self.intercept = intercept
        # The columns that add up to 1: the intercept, or else the first category's indicators.
        whole = None if intercept else next((t.attribute for t in self.terms if t.level == 0), -1)
        self.ones = np.array([term.attribute == whole for term in self.terms], bool)
        self.is_centred = bool(self.ones.any())
        self.target = Powers.suited_to(data.y, 1, self.is_centred)
        self.powers = {
            index: Powers.suited_to(attribute.values, degree, self.is_centred)
            for index, attribute in enumerate(data.attributes)
            if attribute.is_number
        }
        self.spans: dict[int, slice] = {}  # each attribute's columns
        for index, run in groupby(enumerate(self.terms), lambda pair: pair[1].attribute):
            if index is not None:
                places = [place for place, _ in run]
                self.spans[index] = slice(places[0], places[-1] + 1)

    def __len__(self) -> int:
        return len(self.terms)

    def up_to(self, degree: int) -> Ints:
        """The ones come first, since centring leans on them and none may be set aside."""
        wanted = np.array([term.power <= degree for term in self.terms], bool)
        return np.append(np.flatnonzero(self.ones), np.flatnonzero(wanted & ~self.ones))

    def columns(self, data: Dataset) -> Floats:
        """[Z y], transposed."""
        return self._assembled(data, Powers.at, parts=1).squeeze(0)

    def precise_columns(self, data: Dataset) -> Pair:
        return Pair(*self._assembled(data, Powers.precisely_at, parts=2))

    @cached_property
    def wobble(self) -> Floats:
        """How far the rounding of typed decimals can move each column's cells."""
        wobble = np.full(len(self), _TYPED_PRECISION)
        for index, powers in self.powers.items():
            magnified = np.cumsum(np.clip(powers.scales, 1, 1 / _TYPED_PRECISION))
            wobble[self.spans[index]] = np.minimum(_TYPED_PRECISION * magnified, _MOST_WOBBLE)
        return wobble

    def to_target_units(self, lengths: Any) -> Any:
        """For differences of y, such as residuals."""
        return lengths / self.target.scales[0] / self.target.unit

    @property
    def target_origin(self) -> float:
        return self.target.nodes[0] / self.target.unit

    def to_raw(self, weights: NDArray[Any]) -> NDArray[Any]:
        """The coefficients of X that give what `weights` of Z give. Fractions stay exact."""
        number: Any = Fraction if weights.dtype == object else np.float64
        raw = weights.copy()
        for index, powers in self.powers.items():
            span = self.spans[index]
            constant, *others = powers.expanded(weights[span])
            raw[span] = [c * number(powers.unit) ** k for k, c in enumerate(others, start=1)]
            raw[self.ones] += constant
        return raw

    def _assembled(
        self, data: Dataset, evaluate: Callable[[Powers, Floats], Any], parts: int
    ) -> Floats:
        columns = np.zeros((parts, len(self) + 1, len(data)))
        columns[0, 0] = self.intercept
        for index, span in self.spans.items():
            values = data.attributes[index].values
            if index in self.powers:
                columns[:, span] = evaluate(self.powers[index], values)
            else:
                columns[0, span] = values == np.array([t.level for t in self.terms[span]])[:, None]
        columns[:, -1:] = evaluate(self.target, data.y)
        return columns
