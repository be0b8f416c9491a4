"""C4.5's pruning: from the bottom up, by an upper bound on each leaf's errors.

A node stays, becomes a leaf, or is replaced by its heaviest branch, whichever is estimated to err
least. Only C4.5's trees raise branches: the others have no branch for values that a node never saw.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Ints
from algorithms.progress import checkpoint
from algorithms.trees.entries import Entries
from algorithms.trees.options import SLACK
from algorithms.trees.partition import partition
from algorithms.trees.pruning.record import CUT, KEEP, NO_DECISIONS, RAISE, Log, log
from algorithms.trees.runs import Runs, ranges, totals
from algorithms.trees.summaries import summarise
from algorithms.trees.tree import Tree

CONFIDENCE = 0.25
Z = 0.6744897501960817  # the normal deviate that is exceeded with that probability
MARGIN = 0.1  # in favour of the smaller tree


def estimated_errors(weight: ArrayLike, errors: ArrayLike) -> Floats:
    """The errors to expect of a leaf that holds `weight` rows and gets `errors` of them wrong."""
    weight, errors = np.asarray(weight, np.float64), np.asarray(errors, np.float64)
    n, e = np.maximum(weight, SLACK), np.maximum(errors, 1)
    rate = np.minimum((e + 0.5) / n, 1)
    spread = Z * np.sqrt(rate * (1 - rate) / n + Z**2 / (4 * n**2))
    wilson = (rate + Z**2 / (2 * n) + spread) / (1 + Z**2 / n)
    added = np.maximum(np.where(e + 0.5 >= n, n, n * wilson) - e, 0)
    added_to_none = n * (1 - CONFIDENCE ** (1 / n))
    added = np.where(errors < 1, added_to_none + errors * (added - added_to_none), added)
    return np.where(weight < SLACK, 0, errors + added)


def prune_pessimistically(tree: Tree) -> Log:
    return _Pruner(tree).run()


class _Level(NamedTuple):
    nodes: Ints
    entries: Entries


class _Pruner:
    """Works on a level's nodes at once. A place in the tree may come to hold another node."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.branches = tree.branches.copy()
        self.holder, self.place = np.arange(len(tree)), np.arange(len(tree))
        self.weight, self.errors = tree.weight.copy(), tree.errors.copy()
        self.estimate = np.zeros(len(tree))  # of each subtree that has been pruned
        self.leaves = np.ones(len(tree))

    def run(self) -> Log:
        logs = [NO_DECISIONS]
        waiting = self._count(_Level(np.array([0]), Entries.at_root(self.tree.data.rows)))
        while waiting:
            nodes, entries = waiting.pop()
            level = _Level(nodes, entries.indexed_by(np.int64))
            decisions, heaviest = self._decide(level)
            logs.append(decisions)
            self._cut(level.nodes[decisions["action"] == CUT])
            if (raised := decisions["action"] == RAISE).any():
                places = self.place[level.nodes[raised]]
                self.holder[places], self.place[heaviest[raised]] = heaviest[raised], places
                waiting += self._count(_Level(heaviest[raised], level.entries.of_nodes(raised)))
        return np.concatenate(logs)

    def _count(self, top: _Level) -> list[_Level]:
        """Sends the rows down these subtrees. Gives their inner nodes, the deepest last."""
        levels = []
        for nodes, entries in self._descend(top):
            about = summarise(self.tree.data, entries, "gini")
            self.weight[nodes], self.errors[nodes] = about.weight, about.errors
            self.estimate[nodes] = estimated_errors(about.weight, about.errors)
            if (inner := self.branches[nodes] > 0).any():
                # All levels wait in memory at once, so they are kept small.
                levels.append(_Level(nodes[inner], entries.of_nodes(inner).indexed_by(np.int32)))
        return levels

    def _decide(self, level: _Level) -> tuple[Log, Ints]:
        nodes, origin = level.nodes, self.tree.origin
        families, children = Runs(self.branches[nodes]), self._children(nodes)
        as_leaf = estimated_errors(self.weight[nodes], self.errors[nodes])
        as_subtree = self.estimate[nodes] = families.sums(self.estimate[children])
        self.leaves[nodes] = families.sums(self.leaves[children])
        weights = self.weight[children]
        is_heaviest = weights >= families.spread(families.maxima(weights)) - SLACK
        heaviest = children[families.maxima(is_heaviest * np.arange(len(children)))]

        as_branch, raising = np.full(len(nodes), np.inf), {}
        if self.tree.options.algorithm == "c45":
            as_branch, deep = as_leaf.copy(), self.branches[heaviest] > 0
            if deep.any():
                as_branch[deep] = self._estimate(
                    _Level(heaviest[deep], level.entries.of_nodes(deep))
                )
            raising = {"as_branch": as_branch, "heaviest": origin[heaviest]}
        action = np.where(as_branch <= as_subtree + MARGIN + SLACK, RAISE, KEEP)
        action[as_leaf <= np.minimum(as_subtree, as_branch) + MARGIN + SLACK] = CUT
        decisions = log(
            "pessimistic",
            origin[nodes],
            action=action,
            weight=self.weight[nodes],
            errors=self.errors[nodes],
            as_leaf=as_leaf,
            as_subtree=as_subtree,
            leaves=self.leaves[nodes],
            **raising,
        )
        return decisions, heaviest

    def _cut(self, nodes: Ints) -> None:
        self.branches[nodes], self.leaves[nodes] = 0, 1
        self.estimate[nodes] = estimated_errors(self.weight[nodes], self.errors[nodes])

    def _estimate(self, top: _Level) -> Floats:
        """The estimated errors of these subtrees, if they were given these rows."""
        sums, root = np.zeros(len(top.nodes)), np.arange(len(top.nodes))
        for nodes, entries in self._descend(top):
            if (is_leaf := self.branches[nodes] == 0).any():
                about = summarise(self.tree.data, entries.of_nodes(is_leaf), "gini")
                sums += totals(
                    root[is_leaf], estimated_errors(about.weight, about.errors), len(sums)
                )
            root = root.repeat(self.branches[nodes])
        return sums

    def _descend(self, top: _Level) -> Iterator[_Level]:
        tree, (nodes, entries) = self.tree, top
        while len(nodes):
            checkpoint()
            yield _Level(nodes, entries)
            entries, _ = partition(
                entries, tree.data.cells, tree.tests, tree.origin[nodes], self.branches[nodes]
            )
            nodes = self._children(nodes)

    def _children(self, nodes: Ints) -> Ints:
        return self.holder[ranges(self.tree.first_child[nodes], self.branches[nodes])]
