"""Least squares by QR. All rows boil down to a small triangle R, for which RᵀR = [Z y]ᵀ[Z y]."""

import math
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.progress import checkpoint
from algorithms.regression.basis import Basis
from algorithms.regression.dataset import Dataset


@dataclass(frozen=True, eq=False)
class Solution:
    kept: Ints  # the columns that are not set aside
    mixes: dict[int, Floats]  # each column set aside, as a mix of the kept ones before it
    inverse: Floats  # R⁻¹ for the kept columns
    weights: Floats  # of the kept columns
    unexplained: float  # the length of the residuals, in Z's units
    condition: float


def triangle(basis: Basis, data: Dataset) -> Floats:
    r = np.empty((0, len(basis) + 1))
    for block in data.blocks(len(basis) + 1):
        r = merged(r, basis.columns(block).T)
    return r


def merged(upper: Floats, lower: Floats) -> Floats:
    """The triangle for the rows of both."""
    stacked = np.concatenate([upper.T, lower.T], axis=1).T  # by columns, as LAPACK wants it
    return np.asarray(np.linalg.qr(stacked, mode="r")) if len(stacked) else stacked


def solve(basis: Basis, r: Floats, rows: int, degree: int) -> Solution:
    """Takes the columns in order, and sets aside each one that the earlier ones already give.

    LAPACK's pivoting would choose by size instead, and might set aside the intercept.
    """
    columns = basis.up_to(degree)
    noise = basis.wobble * math.sqrt(rows)
    most = min(len(columns), len(r))
    directions, inverse = np.zeros((most, len(r))), np.zeros((most, most))
    kept, mixes, rank = np.zeros(most, np.intp), {}, 0
    for column in columns:
        checkpoint()
        along, rest = _split(r[:, column], directions[:rank])
        mix, length = inverse[:rank, :rank] @ along, math.sqrt(rest @ rest)
        if rank == most or length <= noise[column] + np.abs(mix) @ noise[kept[:rank]]:
            mixes[int(column)] = mix
            continue
        directions[rank], kept[rank] = rest / length, column
        inverse[:rank, rank], inverse[rank, rank] = -mix / length, 1 / length
        rank += 1
    kept, inverse = kept[:rank], inverse[:rank, :rank]
    along, rest = _split(r[:, -1], directions[:rank])
    magnified = np.linalg.norm(r[:, kept], axis=0)[:, None] * inverse
    condition = float(np.linalg.norm(magnified))
    return Solution(kept, mixes, inverse, inverse @ along, math.sqrt(rest @ rest), condition)


def placement(basis: Basis, solution: Solution) -> Floats:
    """The matrix that spreads the kept columns' weights over all of Z, leaving θ = 0 where it must.

    Mostly it only inserts zeros. But if x is set aside and x² is not, the polynomial that stands
    for x² holds some x, which has to move to the terms that x depends on.
    """
    kept = solution.kept
    placed = np.zeros((len(basis), len(kept)))
    placed[kept, np.arange(len(kept))] = 1
    for column, mix in reversed(solution.mixes.items()):
        index, power, _ = basis.terms[column]
        if index in basis.powers and placed[column : basis.spans[index].stop].any():
            span = basis.spans[index]
            held = basis.powers[index].expanded(np.eye(span.stop - span.start))[power]
            surplus = held / held[power - 1] @ placed[span]
            placed[column] -= surplus
            placed[kept[: len(mix)]] += np.outer(mix, surplus)
    return placed


def _split(vector: Floats, directions: Floats) -> tuple[Floats, Floats]:
    """Its parts along the directions, and the rest. Gram–Schmidt is accurate when done twice."""
    along = directions @ vector
    rest = vector - along @ directions
    again = directions @ rest
    return along + again, rest - again @ directions
