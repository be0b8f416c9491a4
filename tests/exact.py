"""Least squares as the lecture writes it, in fractions: the answer that fits are tested against."""

from fractions import Fraction

import numpy as np

from algorithms.data.roles import choose_roles
from algorithms.data.table import make_table
from algorithms.regression.dataset import complete_rows


def table_of(**columns):
    """The last column is the target. A list that holds words is a category."""

    def cells(values):
        is_words = any(isinstance(value, str) for value in values)
        return list(values) if is_words else np.array(values, float)

    return make_table("test", {name: cells(values) for name, values in columns.items()})


def dataset(**columns):
    table = table_of(**columns)
    return complete_rows(table, choose_roles(table, None, None))[0]


def exact_design(data, degree, intercept=True):
    columns, has_ones = [[Fraction(1)] * len(data)] * intercept, intercept
    for attribute in data.attributes:
        values = attribute.values.tolist()
        if attribute.levels is None:
            columns += [[Fraction(x) ** k for x in values] for k in range(1, degree + 1)]
        else:
            levels = range(has_ones, len(attribute.levels))
            columns += [[Fraction(x == level) for x in values] for level in levels]
            has_ones = True
    matrix = np.array(columns, object).reshape(len(columns), len(data)).T
    return matrix, np.array([Fraction(y) for y in data.y.tolist()], object)


def exact_theta(x, y, first=()):
    """Gauss–Jordan on the normal equation. A column that earlier ones give gets θ = 0."""
    rows, kept = np.column_stack([x.T @ x, x.T @ y]), []
    for j in dict.fromkeys([*first, *range(x.shape[1])]):
        if rows[j, j]:
            kept.append(j)
            pivot = rows[j] / rows[j, j]
            rows = rows - np.outer(rows[:, j], pivot)
            rows[j] = pivot
    return np.array([rows[j, -1] if j in kept else 0 for j in range(x.shape[1])], object), len(kept)


def exact_fit(data, degree, intercept=True):
    """θ, the SSE and the rank."""
    x, y = exact_design(data, degree, intercept)
    theta, rank = exact_theta(x, y, _ones(data, degree, intercept))
    return theta.astype(float), float(sum((y - x @ theta) ** 2)), rank


def exact_cv(data, degree, fold, intercept=True, scored=True):
    x, y = exact_design(data, degree, intercept)
    errors = []
    for each in set(fold.tolist()):
        theta, _ = exact_theta(x[fold != each], y[fold != each], _ones(data, degree, intercept))
        test = (fold == each) & scored
        errors += list((y[test] - x[test] @ theta) ** 2)
    return float(sum(errors) / len(errors))


def _ones(data, degree, intercept):
    """Without an intercept, the first category's columns take its place at the front."""
    for index, attribute in enumerate(() if intercept else data.attributes):
        if attribute.levels:
            return range(index * degree, index * degree + len(attribute.levels))
    return ()
