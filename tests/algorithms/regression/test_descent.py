from itertools import pairwise

import numpy as np
import pytest

from algorithms.regression.descent import Bowl, descend

X, Y = np.array([2001.0, 2002, 2004, 2009]), np.array([3.0, 5, 4, 11])
Z = np.column_stack([np.ones(4), (X - X.mean()) / X.std()])


def test_moves_and_errors_are_those_of_summing_over_the_rows():
    bowl = Bowl.of(X, Y)
    path = descend(bowl, 0.1, (1, -2)).path
    for before, after in pairwise(path[:6]):
        residuals = Y - Z @ before
        assert bowl.sse(before) == pytest.approx(residuals @ residuals)
        assert after == pytest.approx(before + 0.1 * 2 * Z.T @ residuals / 4)


def test_descent_arrives_at_the_least_squares_line():
    descent = descend(Bowl.of(X, Y), 0.3)
    slope, intercept = np.polyfit(X, Y, 1)
    assert descent.bowl.in_data_units(descent.path[-1]) == pytest.approx((intercept, slope), 1e-4)


@pytest.mark.parametrize(
    ("rate", "outcome"),
    [
        (1e-4, "unfinished"),
        (0.01, "arrived"),
        (0.99, "arrived"),
        (1, "bouncing"),
        (1.1, "diverged"),
    ],
)
def test_the_rate_decides_the_outcome(rate, outcome):
    assert descend(Bowl.of(X, Y), rate).outcome == outcome
