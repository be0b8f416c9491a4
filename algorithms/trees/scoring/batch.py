"""Nodes that are scored together: few enough for their arrays to stay in the processor's cache."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.trees.criteria import TINY
from algorithms.trees.dataset import Dataset
from algorithms.trees.entries import Entries
from algorithms.trees.options import SLACK, Policy
from algorithms.trees.runs import Numbers, Runs, key_type
from algorithms.trees.scoring.sweep import Sweep
from algorithms.trees.summaries import Summaries, centred

BATCH_CELLS = 1 << 20
BATCH_ROWS = 1 << 16
_TURNED_AT_ONCE = 1 << 15
SIDE_SHARE = 0.1  # C4.5 wants this share of an average class on each side of a cut,
SIDE_CAP = 25  # but never more than this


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
            return y
        deviations: Floats = centred(self.entries.at, y, len(self))[1]
        return deviations / self.nodes.spread(np.sqrt(np.maximum(self.unit, TINY)))

    @cached_property
    def ranks(self) -> Ints:
        """[attribute, entry]"""
        of_rows, rows = self.data.ranks.of_rows, self.entries.rows
        ranks = np.empty((of_rows.shape[1], len(rows)), np.int32)
        step = max(1, _TURNED_AT_ONCE // len(ranks))
        for start in range(0, len(rows), step):
            ranks[:, start : start + step] = of_rows.take(rows[start : start + step], axis=0).T
        return ranks

    @cached_property
    def sweep(self) -> Sweep:
        return Sweep(self.policy.criterion, self.nodes, self.targets, self.weight)

    def least_side(self, unknown: Floats) -> Floats:
        """The known weight that each side of a cut needs."""
        if not (self.policy.gain_ratio and self.policy.min_leaf):
            return np.full(unknown.shape, float(self.policy.min_leaf))
        share = SIDE_SHARE * (self.weight - unknown) / self.data.classes_present
        return np.maximum(np.minimum(share, SIDE_CAP), self.policy.min_leaf)

    @cached_property
    def heavy_cuts(self) -> Mask:
        """The cuts that leave enough on each side, if every entry counts as a whole row."""
        left = self.nodes.place + 1
        lighter = np.minimum(left, self.nodes.spread(self.nodes.sizes) - left)
        least = np.maximum(self.least_side(np.zeros(len(self))), 1)
        return np.asarray(lighter >= self.nodes.spread(least - SLACK))

    def sorted_by(self, attributes: Ints) -> tuple[Ints, Numbers, Floats | None]:
        """For each attribute: the entries' ranks, targets and weights, by node and value."""
        tag_bits, rank_bits, frame = self._sort_keys
        keys = self.ranks[attributes].astype(frame.dtype, copy=False)
        keys <<= tag_bits
        keys |= frame
        keys.sort()
        tags = keys & ((1 << tag_bits) - 1)
        keys >>= tag_bits
        keys &= (1 << rank_bits) - 1
        if self._class_is_tag:
            return keys, tags, None
        order = tags.astype(np.intp, copy=False)
        weights = None if self.weights is None else self.weights.take(order)
        return keys, self.targets.take(order), weights

    @property
    def _class_is_tag(self) -> bool:
        return self.weights is None and not self.data.regression

    @cached_property
    def _sort_keys(self) -> tuple[int, int, Ints]:
        """A key packs the node, the rank and a tag: the entry, or its class if that says all."""
        tags = self.targets if self._class_is_tag else np.arange(len(self.entries))
        tag_bits = int(tags.max()).bit_length()
        rank_bits = int(self.data.ranks.missing.max()).bit_length()
        frame = self.entries.at << (rank_bits + tag_bits) | tags
        return tag_bits, rank_bits, frame.astype(key_type(len(self), rank_bits + tag_bits))

    def blocks(self, attributes: Ints, cells: int) -> list[Ints]:
        """The attributes, a few at a time."""
        step = max(1, cells // len(self.entries))
        return [attributes[start : start + step] for start in range(0, len(attributes), step)]


def batches(
    data: Dataset, policy: Policy, entries: Entries, about: Summaries
) -> Iterator[tuple[Ints, Batch]]:
    """All the nodes, a batch at a time, each with the numbers of its nodes."""
    entries = entries.by_node()
    edges = entries.at.searchsorted(np.arange(entries.nodes + 1))
    size = min(BATCH_ROWS, max(256, BATCH_CELLS // len(data.features)))
    # A batch ends where it passes a multiple of `size`, and a large node stands alone.
    is_first = np.diff(edges[:-1] // size, prepend=-1) > 0
    is_first |= np.diff(edges) > size
    for first, stop in pairwise([*is_first.nonzero()[0].tolist(), entries.nodes]):
        own, nodes = slice(edges[first], edges[stop]), np.arange(first, stop)
        part = Entries(len(nodes), entries.at[own] - first, entries.rows[own], entries.weights[own])
        yield nodes, Batch(data, policy, part, about.take(nodes))
