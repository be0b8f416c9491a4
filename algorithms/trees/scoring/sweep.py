"""The cost of every cut through ordered rows: one sweep for class counts and one for variance.

Each line of `targets` holds the same nodes' rows, in the order of another attribute. The cut at
position i puts the node's rows up to i on the left. No `weights` means that every row is whole,
and then all that is the same for every line is worked out once.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.trees.criteria import class_term, cost
from algorithms.trees.options import Criterion
from algorithms.trees.runs import FixedPoint, Numbers, Runs, tally


class Sides(NamedTuple):
    left: Floats  # weights
    right: Floats
    cost: Floats  # of both sides together


class Sweep:
    def __init__(self, criterion: Criterion, nodes: Runs, targets: Numbers, weight: float) -> None:
        """`targets` is any one line, and `weight` is at least any node's."""
        self.criterion, self.nodes, self.targets = criterion, nodes, targets
        self.weights = FixedPoint(weight + 1)
        self.terms = FixedPoint(class_term(criterion, np.array([weight + len(targets)]))[0] + 1)

    def __call__(self, targets: Numbers, weights: Floats | None) -> Sides:
        left, right = self._whole_sides if weights is None else self._sides(self.nodes, weights)
        if self.criterion == "squared-error":
            return Sides(left, right, self._variance_cost(targets, weights, left, right))
        return Sides(left, right, self._class_cost(targets, weights, left, right))

    def _variance_cost(
        self, targets: Floats, weights: Floats | None, left: Floats, right: Floats
    ) -> Floats:
        amounts = targets if weights is None else targets * weights
        before, after = self._sides(self.nodes, amounts)
        return cost(self.criterion, left, before**2) + cost(self.criterion, right, after**2)

    def _class_cost(
        self, labels: Ints, weights: Floats | None, left: Floats, right: Floats
    ) -> Floats:
        """A row that crosses the cut changes only its own class's term, on either side. Sorting by
        class shows by how much, so the work does not grow with the number of classes."""
        by_class = labels.argsort(axis=-1, kind="stable")
        by_class += np.arange(0, labels.size, labels.shape[-1])[:, None]
        changes = self._whole_changes if weights is None else self._changes(weights.take(by_class))
        added, removed = np.empty((2, labels.size), np.int64)
        added[by_class], removed[by_class] = changes
        on_left = self.terms.decode(self.nodes.up_to(added.reshape(labels.shape)))
        on_right = self.terms.decode(self.nodes.beyond(removed.reshape(labels.shape)))
        both = cost(self.criterion, left, on_left)
        both += cost(self.criterion, right, on_right)
        return both

    def _changes(self, weights: Floats) -> tuple[Ints, Ints]:
        """What each row, in order of class, adds to the left's terms and takes from the right's."""
        left, right = (
            self.terms.encode(class_term(self.criterion, side))
            for side in self._sides(self._classes, weights)
        )
        added, removed = left.copy(), -right
        added[:, 1:] -= left[:, :-1]
        removed[:, 1:] += right[:, :-1]
        starts, lasts = self._classes.starts, self._classes.lasts
        added[:, starts] = left[:, starts]
        removed[:, starts] = left[:, lasts] - right[:, starts]
        return added, removed

    def _sides(self, runs: Runs, amounts: Floats) -> tuple[Floats, Floats]:
        up_to = runs.up_to(self.weights.encode(amounts))
        beyond = runs.spread(up_to.take(runs.lasts, axis=-1)) - up_to
        return self.weights.decode(up_to), self.weights.decode(beyond)

    @cached_property
    def _classes(self) -> Runs:
        """Each class's rows at each node, once a line is sorted by class."""
        keys = self.targets.astype(np.intp) * len(self.nodes) + self.nodes.owner
        return Runs(tally(keys, int(keys.max()) + 1)[1].astype(np.intp))

    @cached_property
    def _whole_sides(self) -> tuple[Floats, Floats]:
        return self._sides(self.nodes, np.ones((1, len(self.targets))))

    @cached_property
    def _whole_changes(self) -> tuple[Ints, Ints]:
        return self._changes(np.ones((1, len(self.targets))))
