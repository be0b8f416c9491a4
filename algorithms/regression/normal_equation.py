"""The matrices of θ̂ = (XᵀX)⁻¹XᵀY, to be shown. Terms that were set aside have no part in them."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.regression.fit import Fit
from algorithms.regression.solver import placement
from algorithms.regression.terms import Term, design_matrix

ILL_CONDITIONED = 1e10


class Literal(NamedTuple):
    """What the formula gives when it is computed just as it is written."""

    theta: Floats  # NaN if XᵀX could not be inverted at all
    sse: float
    digits: int  # that are right, in its worst coefficient


@dataclass(frozen=True, eq=False)
class NormalEquation:
    columns: Ints  # the places of its terms among the fit's
    terms: tuple[Term, ...]
    theta: Floats
    xtx: Floats
    xty: Floats
    yty: float
    inverse: Floats  # the true one, by way of the fit's QR
    condition: float
    literal: Literal | None  # only if XᵀX is ill-conditioned


@np.errstate(all="ignore")  # raw powers may overflow, and then that is what there is to show
def normal_equation(fit: Fit) -> NormalEquation:
    data, basis, kept = fit.data, fit.model.basis, np.sort(fit.solution.kept)
    terms = tuple(fit.terms[column] for column in kept)
    xtx, xty = np.zeros((fit.rank, fit.rank)), np.zeros(fit.rank)
    for block in data.blocks(len(basis)):
        x = design_matrix(block, terms)
        xtx += x.T @ x
        xty += x.T @ block.y
    root = basis.to_raw(placement(basis, fit.solution) @ fit.solution.inverse)[kept]
    inverse = root @ root.T
    sizes = np.sqrt(np.diag(inverse))
    inverse[np.abs(inverse) < 1e-14 * np.outer(sizes, sizes)] = 0
    condition = _largest_eigenvalue(xtx) * _largest_eigenvalue(inverse)
    theta = _without_dust(fit.theta[kept], xtx, yty := float(data.y @ data.y))
    literal = None if condition < ILL_CONDITIONED else _literal(fit, terms, theta, xtx, xty)
    return NormalEquation(kept, terms, theta, xtx, xty, yty, inverse, condition, literal)


def _without_dust(theta: Floats, xtx: Floats, yty: float) -> Floats:
    """Decimals are not exact in binary, so a θ that is 0 on paper may come out as 10⁻¹⁷."""
    effect = np.abs(theta) * np.sqrt(np.diag(xtx))
    is_dust = (effect > 0) & (effect < 1e-15 * math.sqrt(yty)) & math.isfinite(yty)
    return np.where(is_dust, 0.0, theta)


def _largest_eigenvalue(matrix: Floats) -> float:
    if not np.isfinite(matrix).all():
        return math.inf
    return float(np.linalg.eigvalsh(matrix).max(initial=0))


def _literal(fit: Fit, terms: tuple[Term, ...], true: Floats, xtx: Floats, xty: Floats) -> Literal:
    try:
        theta = np.linalg.inv(xtx) @ xty
    except np.linalg.LinAlgError:
        theta = np.full(len(xty), np.nan)
    blocks = fit.data.blocks(len(terms))
    sse = sum(float(np.sum((b.y - design_matrix(b, terms) @ theta) ** 2)) for b in blocks)
    worst = np.abs(theta / true - 1)[true != 0].max(initial=1e-15)
    return Literal(theta, sse, int(-math.log10(worst)) if worst < 1 else 0)
