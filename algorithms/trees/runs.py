"""Array operations on many nodes at once, whose items lie in consecutive runs."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from algorithms.arrays import Floats, Ints

Numbers = NDArray[Any]

NO_INDICES: Ints = np.empty(0, np.int64)


class Runs:
    """Divides the last axis of an array into runs of the given sizes, none of them empty."""

    def __init__(self, sizes: Ints) -> None:
        self.sizes = sizes
        stops = sizes.cumsum()
        self.starts: Ints = stops - sizes
        self.lasts: Ints = stops - 1

    @classmethod
    def of(cls, keys: Numbers) -> "Runs":
        """The runs of equal keys."""
        is_edge = np.ones(len(keys) + 1, np.bool_)
        np.not_equal(keys[1:], keys[:-1], out=is_edge[1:-1])
        edges = is_edge.nonzero()[0]
        return cls(edges[1:] - edges[:-1])

    def __len__(self) -> int:
        return len(self.sizes)

    @cached_property
    def owner(self) -> Ints:
        """Each item's run."""
        return self.spread(np.arange(len(self)))

    @cached_property
    def place(self) -> Ints:
        """Each item's position in its run."""
        return np.arange(len(self.owner)) - self.spread(self.starts)

    def spread(self, one_a_run: Numbers) -> Numbers:
        return one_a_run.repeat(self.sizes, axis=-1)

    def sums(self, values: Numbers) -> Numbers:
        return np.add.reduceat(values, self.starts, axis=-1)

    def maxima(self, values: Numbers) -> Numbers:
        return np.maximum.reduceat(values, self.starts, axis=-1)

    # Running sums take integers: those lose no digits from one run to the next, even if they wrap
    # around, and numpy adds them ten times as fast as floats.

    def up_to(self, values: Ints) -> Ints:
        """The sum of each item and those before it in its run."""
        sums = values.cumsum().reshape(values.shape)
        sums -= self.spread(sums.take(self.starts, axis=-1) - values.take(self.starts, axis=-1))
        return sums

    def first_best(self, scores: Floats, tolerance: float) -> Ints:
        """Each run's winner, as a flat index. To take the lead, a score must beat the leader's by
        more than `tolerance`. A run that is all −∞ gives its first item."""
        flat, width = scores.ravel(), scores.shape[-1]
        top = self.maxima(scores)
        starts = (np.arange(0, flat.size, width)[:, None] + self.starts).reshape(top.shape)
        contested = top > -np.inf
        floor = np.where(contested, top - 2 * tolerance, np.inf)
        near = (scores >= self.spread(floor)).ravel().nonzero()[0]
        winners = starts.copy()
        winners[contested] = near[near.searchsorted(starts[contested])]
        # A chain of scores, each within the tolerance of the next, has to be followed in order.
        for run in (flat[winners] < top - tolerance).ravel().nonzero()[0]:
            start = starts.flat[run]
            chain = flat[start : start + self.sizes[run % len(self)]]
            winners.flat[run] = start + _last_leader(chain, tolerance)
        return winners


def _last_leader(scores: Floats, tolerance: float) -> int:
    record = np.maximum.accumulate(scores)
    clear_leads = np.flatnonzero(record[1:] > record[:-1] + tolerance) + 1
    leader = clear_leads[-1] if len(clear_leads) else 0
    while record[-1] > record[leader] + tolerance:
        leader = record.searchsorted(record[leader] + tolerance, "right")
    return int(leader)


class FixedPoint:
    """Turns floats into integers and back, keeping 60 bits of sums up to `bound`."""

    def __init__(self, bound: float) -> None:
        self.unit = 2.0 ** (int(bound).bit_length() - 60)

    def encode(self, values: Floats) -> Ints:
        return (values * (1 / self.unit)).astype(np.int64)

    def decode(self, values: Ints) -> Floats:
        floats = values.astype(np.float64)
        floats *= self.unit
        return floats


def key_type(count: int, bits: int) -> type[np.int32 | np.int64]:
    """For keys that pack a number below `count` above `bits` more. Numpy sorts packed keys several
    times as fast as it finds a stable order, and short ones twice as fast as long ones."""
    return np.int32 if count << bits <= 1 << 31 else np.int64


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """range(start, start + size) for each pair, joined."""
    shifts = (starts - (sizes.cumsum() - sizes)).repeat(sizes)
    return np.asarray(np.arange(len(shifts)) + shifts)


def totals(groups: Ints, weights: Numbers, count: int) -> Floats:
    """The sum of the weights in each of `count` groups."""
    return np.bincount(groups, weights, count).astype(np.float64, copy=False)


def tally(keys: Ints, limit: int, weights: Floats | None = None) -> tuple[Ints, Floats]:
    """The distinct keys, all below `limit`, and the (positive) weight of each."""
    if _fits_a_table(keys, limit):
        sums = np.bincount(keys, weights)
        present = (sums > 0).nonzero()[0]
        return present, sums[present].astype(np.float64, copy=False)
    if weights is None:
        keys = np.sort(keys)
        runs = Runs.of(keys)
        return keys[runs.starts], runs.sizes.astype(np.float64)
    distinct, index = renumber(keys, limit)
    return distinct, totals(index, weights, len(distinct))


def renumber(keys: Ints, limit: int) -> tuple[Ints, Ints]:
    """The distinct keys, all below `limit`, and each key's position among them."""
    if not _fits_a_table(keys, limit // 4):
        return np.unique(keys, return_inverse=True)
    present = np.zeros(limit, np.bool_)
    present[keys] = True
    distinct = present.nonzero()[0]
    position = np.empty(limit, np.intp)
    position[distinct] = np.arange(len(distinct))
    return distinct, position[keys]


def _fits_a_table(keys: Ints, limit: int) -> bool:
    """Counting in a table beats sorting, unless most of the table would stay empty."""
    return limit <= 4 * len(keys) + 4096
