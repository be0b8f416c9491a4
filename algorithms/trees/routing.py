"""Sends rows down a finished tree."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.progress import checkpoint
from algorithms.trees.entries import Entries
from algorithms.trees.partition import partition
from algorithms.trees.summaries import Summaries, summarise
from algorithms.trees.tree import Stop, Tree


class Arrivals(NamedTuple):
    level: slice
    entries: Entries  # at the level's nodes, numbered from 0
    stopped: Mask  # those at a leaf, or with a value that has no branch


def descend(tree: Tree, cells: Floats, rows: Ints, relearn: bool = False) -> Iterator[Arrivals]:
    """The rows at each level. To `relearn` is to share out missing values by these rows alone."""
    entries = Entries.at_root(rows)
    for level in tree.levels:
        checkpoint()
        trained = None if relearn else tree.weight[level.stop :][: tree.branches[level].sum()]
        below, stopped = partition(
            entries, cells, tree.tests, tree.origin[level], tree.branches[level], trained
        )
        yield Arrivals(level, entries, stopped)
        if not (len(below) or relearn):
            return
        entries = below


def rows_at(tree: Tree, node: int) -> tuple[Ints, Floats]:
    """The training rows that reach a node, ascending, and their weights."""
    entries, lineage = Entries.at_root(tree.data.rows), tree.lineage(node)
    for parent, child in pairwise(lineage):
        checkpoint()
        own, children = slice(parent, parent + 1), tree.children(parent)
        trained = tree.weight[children.start : children.stop]
        below, _ = partition(
            entries, tree.data.cells, tree.tests, tree.origin[own], tree.branches[own], trained
        )
        entries = below.of_nodes(np.arange(len(children)) == child - children.start)
    order = entries.rows.argsort(kind="stable")
    return entries.rows[order], entries.weights[order]


def recounted(tree: Tree) -> Tree:
    """The tree with its counts made afresh, as they have to be after a branch is raised."""
    data, criterion = tree.data, tree.options.policy.criterion
    levels = descend(tree, data.cells, data.rows, relearn=True)
    about = Summaries.joined([summarise(data, level.entries, criterion) for level in levels])
    # A leaf that was empty or pure may not be so now: it is a leaf because pruning left it one.
    stale = (tree.stop != Stop.NONE) & ~np.isclose(about.weight, tree.weight)
    stale &= (tree.stop != Stop.PURE) | (about.variety > 1)
    return replace(tree, about=about, stop=np.where(stale, Stop.PRUNED, tree.stop))
