"""Training and cross-validated error for every degree up to some highest one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.data.folds import assign_folds
from algorithms.problems import Notice, Refusal
from algorithms.progress import stage
from algorithms.regression.basis import Basis
from algorithms.regression.dataset import Dataset
from algorithms.regression.model import Model
from algorithms.regression.solver import Solution, merged, solve, triangle
from algorithms.regression.terms import MOST_WORK

Folds = int | Literal["loo"]

MOST_FOLDS = 1000
_LEAST_SLACK = 1e-5  # of a leverage below 1, for r / (1 − h) to keep ten digits
_SHAKY_CONDITION = 1e7
_DUST = 1e-24  # an MSE, in Z's units, that only rounding keeps from being 0


@dataclass(frozen=True, eq=False)
class Sweep:
    """Entry 0 of each sequence is for degree 1."""

    models: Sequence[Model]
    train_mse: Floats
    cv_mse: Floats  # NaN if no row could be tested
    folds: Folds
    notices: Sequence[Notice]

    def within(self, share: float) -> list[int]:
        """The degrees whose cross-validated error is within `share` of the least."""
        if not np.isfinite(self.cv_mse).any():
            return []
        bound = np.nanmin(self.cv_mse) * (1 + share)
        return [int(index) + 1 for index in np.flatnonzero(self.cv_mse <= bound)]

    @property
    def best(self) -> int | None:
        """A tie goes to the lower degree."""
        return min(self.within(1e-9), default=None)


def models_of_degrees(data: Dataset, degrees: Sequence[int], intercept: bool) -> list[Model]:
    """One QR serves them all, as a lower degree's columns are among a higher one's."""
    basis = Basis(data, max(degrees), intercept)
    r = triangle(basis, data)
    return [Model.of(basis, solve(basis, r, len(data), degree)) for degree in degrees]


def resampled_models(
    data: Dataset, degrees: Sequence[int], intercept: bool, count: int
) -> list[list[Model]]:
    """For each degree, its fits on `count` seeded draws of the rows, with replacement."""
    random, fits = np.random.default_rng(0), []
    for draw in range(count):
        with stage(draw / count, (draw + 1) / count):
            rows = random.integers(len(data), size=len(data))
            fits.append(models_of_degrees(data.take(rows), degrees, intercept))
    return [list(models) for models in zip(*fits, strict=True)]


@np.errstate(over="ignore", invalid="ignore")  # a held-out row far from the rest
def sweep_degrees(data: Dataset, highest: int, folds: Folds, intercept: bool = True) -> Sweep:
    if not len(data):
        raise Refusal("regression.no_rows")
    notices = []
    if folds != "loo" and folds >= len(data):
        if folds > len(data):
            notices.append(Notice("regression.more_folds_than_rows", folds=folds, rows=len(data)))
        folds = "loo"
    validation = _Validation(data, highest, intercept)
    errors = validation.leave_one_out() if folds == "loo" else validation.k_fold(folds)
    basis, tested = validation.basis, int(validation.testable.sum())
    if len(data) == 1:
        notices = [Notice("regression.one_row")]
    elif tested < len(data):
        notices.append(Notice("regression.untested_rows", count=len(data) - tested))
    squares = np.array([solution.unexplained**2 for solution in validation.solutions])
    train, cv = squares / len(data), errors / tested if tested else errors * np.nan
    train, cv = (
        basis.to_target_units(basis.to_target_units(np.where(mse < _DUST, 0, mse)))
        for mse in (train, cv)
    )
    ranks = [len(solution.kept) for solution in validation.solutions]
    if len(data) > 1 and (last := ranks.index(ranks[-1]) + 1) < highest:
        notices.append(Notice("regression.degrees_run_out", degree=last))
    if np.isinf(train).any():
        notices.append(Notice("regression.overflow"))
    return Sweep([Model.of(basis, s) for s in validation.solutions], train, cv, folds, notices)


class _Validation:
    """Both methods give the sum of squared errors on held-out rows, by degree, in Z's units."""

    def __init__(self, data: Dataset, highest: int, intercept: bool) -> None:
        self.data, self.degrees = data, range(1, highest + 1)
        self.basis = Basis(data, highest, intercept)
        self.solutions: list[Solution] = []
        self.testable: Mask = np.ones(len(data), bool)

    def k_fold(self, folds: int) -> Floats:
        """Each fold's rows are read once, into a triangle. The rest is done on triangles."""
        if folds > MOST_FOLDS:
            raise Refusal("regression.too_many_folds", most=MOST_FOLDS)
        self._afford(solves=folds, passes=1)
        data, basis, fold = self.data, self.basis, assign_folds(len(self.data), folds)
        self.testable = _testable(data, fold)
        tests, wholes = [], []
        for index in range(folds):
            with stage(0.8 * index / folds, 0.8 * (index + 1) / folds):
                rows = np.flatnonzero(fold == index)
                tests.append(triangle(basis, data.take(rows[self.testable[rows]])))
                wholes.append(
                    merged(tests[-1], triangle(basis, data.take(rows[~self.testable[rows]])))
                )
        before = list(accumulate(wholes, merged, initial=wholes[0][:0]))
        after = list(accumulate(reversed(wholes), merged, initial=wholes[0][:0]))[::-1]
        self.solutions = self._solve(before[-1], len(data))
        errors = np.zeros(len(self.degrees))
        for index, test in enumerate(tests):
            solutions = self._solve(merged(before[index], after[index + 1]), len(data))
            if any(map(self._is_shaky, solutions, self.solutions)):
                errors += self._refitted(fold == index, self.degrees)
            else:
                errors += [
                    np.sum((test[:, -1] - test[:, s.kept] @ s.weights) ** 2) for s in solutions
                ]
        return errors

    def leave_one_out(self) -> Floats:
        """Without row i, its residual would be rᵢ / (1 − hᵢ), where hᵢ is its leverage."""
        data = self.data
        self._afford(solves=1, passes=1 + len(self.degrees) / 3)
        self.testable = _testable(data, np.arange(len(data))) & (len(data) > 1)
        with stage(0, 0.3):
            self.solutions = self._solve(triangle(self.basis, data), len(data))
        errors = np.zeros(len(self.degrees))
        pivotal: dict[int, list[int]] = {}  # the degrees at which a row all but fixes its own fit
        with stage(0.3, 1):
            for degree, start, residuals, slack in self._leverages():
                testable = self.testable[start : start + len(slack)]
                is_safe = testable & (slack > _LEAST_SLACK)
                errors[degree - 1] += np.sum((residuals[is_safe] / slack[is_safe]) ** 2)
                for row in start + np.flatnonzero(testable & ~is_safe):
                    pivotal.setdefault(int(row), []).append(degree)
        self._afford(solves=len(pivotal), passes=len(pivotal))
        for pivot, degrees in pivotal.items():
            errors[np.array(degrees) - 1] += self._refitted(np.arange(len(data)) == pivot, degrees)
        return errors

    def _leverages(self) -> Iterator[tuple[int, int, Floats, Floats]]:
        """For each block of rows and each degree: the first row, the residuals and 1 − h."""
        start = 0
        for block in self.data.blocks(len(self.basis)):
            columns = self.basis.columns(block)
            for degree, solution in zip(self.degrees, self.solutions, strict=True):
                z = columns[solution.kept]
                q = solution.inverse.T @ z
                slack = 1 - np.einsum("ij,ij->j", q, q)
                yield degree, start, columns[-1] - solution.weights @ z, slack
            start += len(block)

    def _solve(self, r: Floats, rows: int) -> list[Solution]:
        return [solve(self.basis, r, rows, degree) for degree in self.degrees]

    def _is_shaky(self, part: Solution, whole: Solution) -> bool:
        """Whether the fold took with it points that the polynomials of Z were built around."""
        lost = any(self.basis.terms[column].power for column in part.mixes.keys() ^ whole.mixes)
        return lost or part.condition > max(_SHAKY_CONDITION, 100 * whole.condition)

    def _refitted(self, held_out: Mask, degrees: Sequence[int]) -> Floats:
        """The errors by the book: fit afresh on the other rows."""
        test, unit = self.data.take(held_out & self.testable), self.basis.to_target_units(1.0)
        with stage(1, 1):
            models = models_of_degrees(self.data.take(~held_out), degrees, self.basis.intercept)
            return np.array([np.sum(((test.y - m.predict(test)) / unit) ** 2) for m in models])

    def _afford(self, solves: int, passes: float) -> None:
        terms, rows = len(self.basis), len(self.data)
        solving = 2 * solves * len(self.degrees) * terms**2 * min(terms, rows)
        if passes * rows * terms**2 + solving > MOST_WORK:
            raise Refusal("regression.sweep_too_large", terms=terms, rows=rows)


def _testable(data: Dataset, fold: Ints) -> Mask:
    """A row cannot be predicted if the other folds never show its category."""
    testable = np.ones(len(data), bool)
    for attribute in data.attributes:
        if attribute.levels is not None:
            a_fold = np.zeros(len(attribute.levels), fold.dtype)
            a_fold[attribute.values] = fold
            elsewhere = attribute.values[a_fold[attribute.values] != fold]
            testable &= (np.bincount(elsewhere, minlength=len(a_fold)) > 0)[attribute.values]
    return testable
