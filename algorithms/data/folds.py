"""Seeded ways to keep rows back for testing. With `classes`, each part gets its share of each."""

import numpy as np

from algorithms.arrays import Ints, Mask


def assign_folds(rows: int, folds: int, seed: int = 0, classes: Ints | None = None) -> Ints:
    """The fold, from 0, in which each row is tested."""
    fold = np.empty(rows, np.intp)
    fold[_shuffled(rows, seed, classes)] = np.arange(rows) % folds
    return fold


def hold_out(rows: int, share: float, seed: int = 0, classes: Ints | None = None) -> Mask:
    """Marks `share` of the rows."""
    taken_so_far = np.floor(np.arange(rows + 1) * share + 0.5)
    held = np.empty(rows, np.bool_)
    held[_shuffled(rows, seed, classes)] = np.diff(taken_so_far) > 0
    return held


def _shuffled(rows: int, seed: int, classes: Ints | None) -> Ints:
    order = np.random.default_rng(seed).permutation(rows)
    return order if classes is None else order[np.argsort(classes[order], kind="stable")]
