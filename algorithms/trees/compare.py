"""Where two trees part ways."""

from collections.abc import Hashable

import numpy as np

from algorithms.progress import checkpoint
from algorithms.trees.tree import Tree


def first_difference(a: Tree, b: Tree) -> tuple[int, int] | None:
    """The first node, level by level, at which the trees test or answer differently.

    Up to there the trees have the same shape, so it has the same number in both.
    """
    count = min(len(a), len(b))
    names = [feature.name for feature in b.data.features]
    in_b = [names.index(f.name) if f.name in names else -2 for f in a.data.features]
    differs = np.array([*in_b, -1])[a.attribute[:count]] != b.attribute[:count]
    differs |= a.branches[:count] != b.branches[:count]
    ours, theirs = a.threshold[:count], b.threshold[:count]
    differs |= (ours != theirs) & ~(np.isnan(ours) & np.isnan(theirs))
    differs |= (a.branches[:count] == 0) & (a.prediction[:count] != b.prediction[:count])
    first = int(differs.argmax()) if differs.any() else count

    # The rest of a test is slower to compare, and only matters for categories and missing values.
    gaps = a.tests.saw_missing[a.origin[:first]] | b.tests.saw_missing[b.origin[:first]]
    for node in np.flatnonzero((a.branches[:first] > 0) & (np.isnan(ours[:first]) | gaps)).tolist():
        checkpoint()
        if _routes(a, node) != _routes(b, node):
            return node, node
    return (first, first) if first < count else None


def _routes(tree: Tree, node: int) -> list[Hashable]:
    branches = map(tree.branch, tree.children(node))
    return [(branch.kind, branch.values, branch.or_missing) for branch in branches]
