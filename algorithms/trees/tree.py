"""A tree as flat arrays. Nodes are numbered level by level, so siblings are consecutive."""

from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.trees.dataset import Dataset
from algorithms.trees.options import Options
from algorithms.trees.runs import Numbers, ranges
from algorithms.trees.splits import Branch, Splits
from algorithms.trees.summaries import Summaries


class Stop(IntEnum):
    """Why a node is a leaf."""

    NONE = 0
    PURE = auto()
    EMPTY = auto()  # no training row came this way
    MAX_DEPTH = auto()
    TOO_FEW = auto()  # lighter than two leaves of the least size
    NO_SPLIT = auto()  # no test divides the rows into large enough branches
    NO_GAIN = auto()  # C4.5 found tests, but none worth making
    FORCED = auto()
    COLLAPSED = auto()
    PRUNED = auto()
    UNOPENED = auto()


@dataclass(frozen=True, eq=False)
class Tree:
    data: Dataset
    options: Options
    tests: Splits  # of the tree as it was grown
    origin: Ints  # each node's number in that tree
    stop: Ints
    forced: Mask
    about: Summaries

    def __len__(self) -> int:
        return len(self.origin)

    # Shape

    @cached_property
    def branches(self) -> Ints:
        return np.where(self.stop == Stop.NONE, self.tests.branches[self.origin], 0)

    @cached_property
    def first_child(self) -> Ints:
        return np.asarray(self.branches.cumsum() - self.branches + 1)

    @cached_property
    def parent(self) -> Ints:
        return np.append(-1, np.arange(len(self)).repeat(self.branches))

    @cached_property
    def levels(self) -> list[slice]:
        levels = [slice(0, 1)]
        while (start := levels[-1].stop) < len(self):
            levels.append(slice(start, int(self.first_child[start])))
        return levels

    @cached_property
    def depth(self) -> Ints:
        sizes = [level.stop - level.start for level in self.levels]
        return np.arange(len(sizes)).repeat(sizes)

    @cached_property
    def inner(self) -> Ints:
        return self.branches.nonzero()[0]

    @property
    def splits(self) -> int:
        return len(self.inner)

    @property
    def leaves(self) -> int:
        return len(self) - self.splits

    @property
    def height(self) -> int:
        return len(self.levels) - 1

    def children(self, node: int) -> range:
        return range(self.first_child[node], self.first_child[node] + self.branches[node])

    def lineage(self, node: int) -> list[int]:
        """The nodes from the root down to this one."""
        nodes = [int(node)]
        while nodes[-1]:
            nodes.append(int(self.parent[nodes[-1]]))
        return nodes[::-1]

    def path(self, node: int) -> tuple[int, ...]:
        """The branch to take at each node above this one."""
        steps = np.array(self.lineage(node)[1:], np.intp)
        return tuple((steps - self.first_child[self.parent[steps]]).tolist())

    def find(self, path: tuple[int, ...]) -> int | None:
        node = 0
        for branch in path:
            if not 0 <= branch < self.branches[node]:
                return None
            node = int(self.first_child[node]) + branch
        return node

    def with_origin(self, grown_node: int) -> int | None:
        found = np.flatnonzero(self.origin == grown_node)
        return int(found[0]) if len(found) else None

    def subtree_sums(self, values: Numbers) -> Floats:
        """For each node, the sum of the values of itself and all below it."""
        sums = values.astype(np.float64)
        for level in reversed(self.levels[1:]):
            np.add.at(sums, self.parent[level], sums[level].copy())
        return sums

    # Tests

    @cached_property
    def attribute(self) -> Ints:
        return np.where(self.branches > 0, self.tests.attribute[self.origin], -1)

    @cached_property
    def threshold(self) -> Floats:
        threshold = self.tests.threshold[self.origin]
        return np.where((self.branches > 0) & np.isfinite(threshold), threshold, np.nan)

    def branch(self, node: int) -> Branch:
        """The condition that leads into this node."""
        parent = self.parent[node]
        return self.tests.branch(int(self.origin[parent]), int(node - self.first_child[parent]))

    def why_leaf(self, node: int) -> str | None:
        """The name of its `Stop`, in lower case."""
        return Stop(self.stop[node]).name.lower() if self.stop[node] else None

    # Rows

    @property
    def weight(self) -> Floats:
        return self.about.weight

    @property
    def errors(self) -> Floats:
        return self.about.errors

    @property
    def impurity(self) -> Floats:
        return self.about.impurity

    def counts(self, node: int) -> Floats:
        return self.about.counts(node)

    @cached_property
    def speaker(self) -> Ints:
        """The node whose rows make each node's prediction: itself, or if it is empty its parent."""
        return np.where(self.weight > 0, np.arange(len(self)), self.parent)

    @cached_property
    def prediction(self) -> Numbers:
        return self.about.prediction[self.speaker]

    # Smaller trees

    def first_splits(self, count: int) -> "Tree":
        """The tree as it stood after this many splits."""
        stop = self.stop.copy()
        stop[self.inner[count:]] = Stop.UNOPENED
        return self.reshaped(stop)

    def reshaped(self, stop: Ints, stand_in: Ints | None = None) -> "Tree":
        """The tree that ends at these stops, and has `stand_in[node]` in each node's place."""
        stand_in = np.arange(len(self)) if stand_in is None else stand_in
        branches = np.where(stop == Stop.NONE, self.branches, 0)
        levels = [stand_in[:1]]
        while len(level := levels[-1]):
            levels.append(stand_in[ranges(self.first_child[level], branches[level])])
        kept = np.concatenate(levels)
        return replace(
            self,
            origin=self.origin[kept],
            stop=stop[kept],
            forced=self.forced[kept],
            about=self.about.take(kept),
        )
