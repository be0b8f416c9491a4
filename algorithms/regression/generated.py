"""Made-up data: noisy points from a known function f, and small exercises."""

import random
from collections.abc import Callable

import numpy as np

from algorithms.arrays import Floats
from algorithms.data.table import Table, make_table

X_RANGE = (0.0, 10.0)
FUNCTIONS: dict[str, Callable[[Floats], Floats]] = {
    "1 + 0.8x": lambda x: 1 + 0.8 * x,
    "1 + 0.3(x − 5)²": lambda x: 1 + 0.3 * (x - 5) ** 2,
    "5 + 3 sin(0.7x)": lambda x: 5 + 3 * np.sin(0.7 * x),
    "1 + 8 exp(−0.5x)": lambda x: 1 + 8 * np.exp(-0.5 * x),
}


def noisy_points(name: str, function: str, noise: float, size: int, seed: int) -> Table:
    """More points or more noise leave the other draws as they were."""
    x = np.random.default_rng([seed, 0]).uniform(*X_RANGE, size).round(3)
    errors = np.random.default_rng([seed, 1]).normal(size=size)
    return make_table(name, {"x": x, "y": (FUNCTIONS[function](x) + noise * errors).round(3)})


def no_points(name: str) -> Table:
    return make_table(name, {"x": np.empty(0), "y": np.empty(0)})


def paper_exercise(name: str, seed: int) -> Table:
    """Four or five whole points, not on one line, whose θ has one decimal at most."""
    draw = random.Random(seed)
    while True:
        xs = sorted(draw.sample(range(7), draw.choice((4, 5))))
        start, slope = draw.randint(1, 9), draw.choice((-2, -1, 1, 2))
        x, n = np.array(xs), len(xs)
        y = start + slope * x + [draw.randint(-2, 2) for _ in xs]
        determinant = n * x @ x - x.sum() ** 2
        theta = np.array([x @ x * y.sum() - x.sum() * (x @ y), n * x @ y - x.sum() * y.sum()])
        is_round = 100 % determinant == 0 and not (10 * theta % determinant).any()
        is_exact = np.array_equal(theta[0] + theta[1] * x, determinant * y)
        if is_round and theta.all() and theta[0] != theta[1] and y.min() >= 0 and not is_exact:
            return make_table(name, {"x": x, "y": y})
