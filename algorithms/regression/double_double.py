"""Arithmetic to about 32 digits, on pairs of floats: a value and what rounding took from it."""

from typing import Any, NamedTuple

import numpy as np

from algorithms.arrays import Floats

_SPLITTER = 2.0**27 + 1


class Pair(NamedTuple):
    high: Floats
    low: Floats


def exact_sum(a: Any, b: Any) -> Pair:
    """Knuth's two-sum."""
    high = a + b
    b_part = high - a
    return Pair(high, (a - (high - b_part)) + (b - b_part))


def add(a: Pair, b: Pair) -> Pair:
    high, low = exact_sum(a.high, b.high)
    return exact_sum(high, low + a.low + b.low)


def multiply(a: Pair, b: Pair) -> Pair:
    """Dekker's product: halves of 26 bits multiply without rounding."""
    high = a.high * b.high
    (a1, a2), (b1, b2) = _halves(a.high), _halves(b.high)
    rounding = ((a1 * b1 - high) + a1 * b2 + a2 * b1) + a2 * b2
    return Pair(high, rounding + (a.high * b.low + a.low * b.high))


def total(terms: Pair, axis: int) -> Pair:
    """Rump's sum: parts that are cut to one coarse grid add up without rounding."""
    bound = np.abs(terms.high).sum(axis, keepdims=True)
    grid = np.ldexp(2.0, np.frexp(bound)[1])
    coarse = (terms.high + grid) - grid
    return exact_sum(coarse.sum(axis), (terms.high - coarse + terms.low).sum(axis))


def _halves(a: Floats) -> tuple[Floats, Floats]:
    spread = a * _SPLITTER
    upper = spread - (spread - a)
    return upper, a - upper
