"""Nodes that are scored together: few enough for their arrays to stay in the processor's cache."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.progress import checkpoint
from algorithms.trees.criteria import TINY
from algorithms.trees.dataset import Dataset
from algorithms.trees.entries import Entries
from algorithms.trees.options import Policy
from algorithms.trees.runs import Numbers, Runs
from algorithms.trees.scoring.sweep import Sweep
from algorithms.trees.summaries import Summaries, centred

BATCH_CELLS = 1 << 18
BLOCK_CELLS = 1 << 15


class Batch:
    def __init__(self, data: Dataset, policy: Policy, entries: Entries, about: Summaries) -> None:
        """`entries` are in order of node, and `about` summarises each node."""
        self.data, self.policy, self.entries, self.about = data, policy, entries, about
        self.nodes = Runs.of(entries.at)
        self.weights = entries.fractions
        self.weight = about.weight
        # A numeric target is standardised at each node, so that one tolerance suits all nodes.
        self.unit = about.impurity if data.regression else np.ones(len(about))
        self.cost = np.zeros(len(about)) if data.regression else about.impurity * about.weight

    def __len__(self) -> int:
        return len(self.nodes)

    @cached_property
    def targets(self) -> Numbers:
        y = self.data.y[self.entries.rows]
        if not self.data.regression:
            return y.astype(np.min_scalar_type(len(self.data.classes)))  # bytes sort fastest
        deviations: Floats = centred(self.entries.at, y, len(self))[1]
        return deviations / self.nodes.spread(np.sqrt(np.maximum(self.unit, TINY)))

    @cached_property
    def ranks(self) -> Ints:
        """[attribute, entry]"""
        of_rows, rows = self.data.ranks.of_rows, self.entries.rows
        ranks = np.empty((of_rows.shape[1], len(rows)), np.int32)
        step = max(1, BLOCK_CELLS // len(ranks))
        for start in range(0, len(rows), step):
            ranks[:, start : start + step] = of_rows.take(rows[start : start + step], axis=0).T
        return ranks

    @cached_property
    def sweep(self) -> Sweep:
        return Sweep(self.policy.criterion, self.nodes, self.targets, self.weight.max())

    def sorted_by(self, attributes: Ints) -> tuple[Ints, Ints]:
        """For each attribute: the entries in order of node and value, and their ranks."""
        entry_bits, rank_bits, frame = self._sort_keys
        keys = self.ranks[attributes].astype(np.int64)
        keys <<= entry_bits
        keys |= frame
        keys.sort()
        order = keys & ((1 << entry_bits) - 1)
        keys >>= entry_bits
        keys &= (1 << rank_bits) - 1
        return order, keys

    @cached_property
    def _sort_keys(self) -> tuple[int, int, Ints]:
        """Node, rank and entry are packed into one integer, which numpy sorts very fast."""
        entry_bits = len(self.entries).bit_length()
        rank_bits = int(self.data.ranks.missing.max()).bit_length()
        frame = self.entries.at << (rank_bits + entry_bits) | np.arange(len(self.entries))
        return entry_bits, rank_bits, frame

    def blocks(self, attributes: Ints, cells: int = BLOCK_CELLS) -> Iterator[Ints]:
        """The attributes, a few at a time."""
        step = max(1, cells // len(self.entries))
        for start in range(0, len(attributes), step):
            checkpoint()
            yield attributes[start : start + step]


def batches(
    data: Dataset, policy: Policy, entries: Entries, about: Summaries
) -> Iterator[tuple[Ints, Batch]]:
    """All the nodes, a batch at a time, each with the numbers of its nodes."""
    entries = entries.by_node()
    edges = entries.at.searchsorted(np.arange(entries.nodes + 1))
    size = min(BLOCK_CELLS // 2, max(256, BATCH_CELLS // len(data.features)))
    # A batch ends where it passes a multiple of `size`, and a large node stands alone.
    is_first = np.diff(edges[:-1] // size, prepend=-1) > 0
    is_first |= np.diff(edges) > size
    for first, stop in pairwise([*is_first.nonzero()[0].tolist(), entries.nodes]):
        own, nodes = slice(edges[first], edges[stop]), np.arange(first, stop)
        part = Entries(len(nodes), entries.at[own] - first, entries.rows[own], entries.weights[own])
        yield nodes, Batch(data, policy, part, about.take(nodes))
