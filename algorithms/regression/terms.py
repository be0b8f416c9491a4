"""The columns of X: a one, the powers of each number, and indicators for each category."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats
from algorithms.problems import Refusal
from algorithms.regression.dataset import Dataset

MOST_DEGREE = 50
MOST_TERMS = 1000
MOST_WORK = 10**11  # rows × terms², to which the time of a fit is proportional


class Term(NamedTuple):
    attribute: int | None = None  # None: the intercept
    power: int = 0  # of a number
    level: int | None = None  # of a category


def list_terms(data: Dataset, degree: int, intercept: bool) -> tuple[Term, ...]:
    """A category's first level is its baseline, unless its indicators must supply the ones."""
    terms, has_ones = [Term()] * intercept, intercept
    for index, attribute in enumerate(data.attributes):
        if attribute.levels is None:
            terms += [Term(index, power) for power in range(1, degree + 1)]
        elif len(attribute.levels) > MOST_TERMS:
            values = len(attribute.levels)
            raise Refusal("regression.too_many_values", column=attribute.name, values=values)
        else:
            terms += [Term(index, level=level) for level in range(has_ones, len(attribute.levels))]
            has_ones = True
    most = min(MOST_TERMS, int((MOST_WORK / max(1, len(data))) ** 0.5))
    if len(terms) > most:
        widest = max(data.attributes, key=lambda attribute: len(attribute.levels or ()))
        if len(widest.levels or ()) > len(terms) / 2:
            values = len(widest.levels or ())
            raise Refusal("regression.too_many_values", column=widest.name, values=values)
        raise Refusal("regression.too_many_terms", terms=len(terms), rows=len(data), most=most)
    return tuple(terms)


def design_matrix(data: Dataset, terms: Sequence[Term]) -> Floats:
    """X as the lecture writes it, in the data's own units."""
    columns = np.ones((len(terms), len(data)))
    powers: dict[int, list[Floats]] = {}
    for column, term in zip(columns, terms, strict=True):
        if term.attribute is None:
            continue
        values = data.attributes[term.attribute].values
        if term.level is not None:
            column[:] = values == term.level
            continue
        known = powers.setdefault(term.attribute, [values])
        while len(known) < term.power:
            known.append(known[-1] * values)
        column[:] = known[term.power - 1]
    return columns.T
