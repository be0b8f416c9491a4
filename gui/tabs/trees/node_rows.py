"""The training rows at any node, in a time that does not depend on the rest of the table."""

from weakref import WeakKeyDictionary

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.trees.routing import descend
from algorithms.trees.rules import depth_first
from algorithms.trees.tree import Tree


class NodeRows:
    """The leaves' rows from left to right, so that each node's lie together."""

    def __init__(self, tree: Tree) -> None:
        position = depth_first(tree).argsort()
        ends = [
            (position[level], entries.where(stopped))
            for level, entries, stopped in descend(tree, tree.data.cells, tree.data.rows)
        ]
        at = np.concatenate([places[entries.at] for places, entries in ends])
        order = at.argsort(kind="stable")
        self._rows = np.concatenate([entries.rows for _, entries in ends])[order]
        self._weights = np.concatenate([entries.weights for _, entries in ends])[order]
        nodes_below = tree.subtree_sums(np.ones(len(tree))).astype(np.intp)
        before = np.append(0, np.bincount(at, minlength=len(tree)).cumsum())
        self._starts, self._ends = before[position], before[position + nodes_below]

    def listed(self, node: int) -> Ints:
        """In no order, and with a row once for each fraction of it."""
        return self._rows[self._starts[node] : self._ends[node]]

    def weighed(self, node: int) -> tuple[Ints, Floats]:
        """Each row once, ascending, and its weight."""
        rows, index = np.unique(self.listed(node), return_inverse=True)
        weights = np.bincount(index, self._weights[self._starts[node] : self._ends[node]])
        return rows, np.where(weights > 1 - 1e-12, 1.0, weights)


_indexed: WeakKeyDictionary[Tree, NodeRows] = WeakKeyDictionary()


def rows_in(tree: Tree) -> NodeRows:
    """The first call for a tree walks all its rows, so for a large tree it belongs in a build."""
    if tree not in _indexed:
        _indexed[tree] = NodeRows(tree)
    return _indexed[tree]
