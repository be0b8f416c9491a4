"""The cost of every cut through ordered rows: one sweep for class counts and one for variance.

Each line of `targets` holds the same nodes' rows, in the order of another attribute. The cut at
position i puts the node's rows up to i on the left. No `weights` means that every row is whole,
and then all that is the same for every line is worked out once.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.trees.criteria import class_term, cost_line
from algorithms.trees.options import Criterion
from algorithms.trees.runs import FixedPoint, Numbers, Runs, key_type, tally


class Swept(NamedTuple):
    left: Floats  # weights
    right: Floats
    merit: Floats  # the lower the cost of both sides, the higher: −cost / the node's weight


class _Sides(NamedTuple):
    """The part that depends on the weights alone: merit = base + Σ slope × a side's terms."""

    left: Floats
    right: Floats
    base: Floats
    slopes: tuple[Floats, Floats]


class _Changes(NamedTuple):
    """How each side's terms change as each row crosses, in order of node and class."""

    left: Ints
    right: Ints
    whole: Ints  # each node's terms, which start on the right and end on the left


class Sweep:
    def __init__(self, criterion: Criterion, nodes: Runs, targets: Numbers, weight: Floats) -> None:
        """`targets` is any one line, and `weight` is each node's."""
        self.criterion, self.nodes, self.targets = criterion, nodes, targets
        self.per_weight = nodes.spread(1 / weight)
        most = weight.max(keepdims=True) + 1
        self.weights = FixedPoint(most[0])
        self.terms = FixedPoint(class_term(criterion, most)[0] + 1)

    def __call__(self, targets: Numbers, weights: Floats | None) -> Swept:
        sides = self._whole_sides if weights is None else self._sides(weights)
        if self.criterion == "squared-error":
            on_left, on_right = self._variance_terms(targets, weights)
        else:
            on_left, on_right = self._class_terms(targets, weights)
        on_left *= sides.slopes[0]
        on_right *= sides.slopes[1]
        on_left += on_right
        on_left += sides.base
        return Swept(sides.left, sides.right, on_left)

    def _sides(self, weights: Floats) -> _Sides:
        left, right = self._running(self.nodes, weights)
        (left_base, left_slope), (right_base, right_slope) = (
            cost_line(self.criterion, side) for side in (left, right)
        )
        base, scale = (left_base + right_base) * -self.per_weight, self.terms.unit * self.per_weight
        return _Sides(left, right, base, (left_slope * scale, right_slope * scale))

    # The terms on either side of each cut, in `self.terms.unit`s

    def _variance_terms(self, targets: Floats, weights: Floats | None) -> tuple[Floats, Floats]:
        left, right = self._running(self.nodes, targets if weights is None else targets * weights)
        return left * left / self.terms.unit, right * right / self.terms.unit

    def _class_terms(self, labels: Ints, weights: Floats | None) -> tuple[Floats, Floats]:
        """A row that crosses the cut changes only its own class's term, on either side. Sorting by
        class shows by how much, so the work does not grow with the number of classes."""
        by_class = self._by_class(labels)
        changes = self._whole_changes if weights is None else self._changes(weights.take(by_class))
        left, right = np.empty((2, labels.size), np.int64)
        left[by_class], right[by_class] = changes.left, changes.right
        # All lines are summed as one, which numpy does faster and beside other threads.
        starts = np.add.outer(np.arange(0, labels.size, labels.shape[-1]), self.nodes.starts)
        whole = np.broadcast_to(changes.whole, starts.shape).ravel()
        right[starts.ravel()] += whole
        left[starts.ravel()[1:]] -= whole[:-1]
        on_left, on_right = (s.cumsum().astype(float).reshape(labels.shape) for s in (left, right))
        return on_left, on_right

    def _by_class(self, labels: Ints) -> Ints:
        """The flat indices of each line's rows, in order of node, class and position."""
        position_bits, frame = self._class_keys
        keys = labels.astype(frame.dtype)
        keys <<= position_bits
        keys |= frame
        keys.sort()
        keys &= (1 << position_bits) - 1
        order = keys.astype(np.intp)
        order += np.arange(0, labels.size, labels.shape[-1])[:, None]
        return order

    def _changes(self, weights: Floats) -> _Changes:
        left, right = (
            self.terms.encode(class_term(self.criterion, side))
            for side in self._running(self._classes, weights)
        )
        starts, whole = self._classes.starts, left.take(self._classes.lasts, axis=-1)
        first_classes = starts.searchsorted(self.nodes.starts)
        changes = _Changes(
            np.empty_like(left), np.empty_like(right), np.add.reduceat(whole, first_classes, -1)
        )
        for change, terms, before in ((changes.left, left, 0), (changes.right, right, whole)):
            np.subtract(terms[:, 1:], terms[:, :-1], out=change[:, 1:])
            change[:, starts] = terms[:, starts] - before
        return changes

    def _running(self, runs: Runs, amounts: Floats) -> tuple[Floats, Floats]:
        """The sum up to each item of a run, and the sum beyond it."""
        up_to = runs.up_to(self.weights.encode(amounts))
        beyond = runs.spread(up_to.take(runs.lasts, axis=-1))
        beyond -= up_to
        return self.weights.decode(up_to), self.weights.decode(beyond)

    @cached_property
    def _class_bits(self) -> int:
        return int(self.targets.max()).bit_length()

    @cached_property
    def _class_keys(self) -> tuple[int, Ints]:
        position_bits = (len(self.targets) - 1).bit_length()
        frame = self.nodes.owner << (self._class_bits + position_bits)
        frame |= np.arange(len(self.targets))
        return position_bits, frame.astype(
            key_type(len(self.nodes), self._class_bits + position_bits)
        )

    @cached_property
    def _classes(self) -> Runs:
        """Each class's rows at each node, once a line is sorted by class."""
        keys = self.nodes.owner << self._class_bits | self.targets
        return Runs(tally(keys, len(self.nodes) << self._class_bits)[1].astype(np.intp))

    @cached_property
    def _whole_sides(self) -> _Sides:
        return self._sides(np.ones((1, len(self.targets))))

    @cached_property
    def _whole_changes(self) -> _Changes:
        return self._changes(np.ones((1, len(self.targets))))
