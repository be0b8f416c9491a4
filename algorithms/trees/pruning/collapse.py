"""C4.5 drops the subtrees that do no better on the training rows than a leaf would."""

import numpy as np

from algorithms.trees.pruning.record import CUT, Log, log
from algorithms.trees.tree import Tree

MARGIN = 0.001


def collapse(tree: Tree) -> Log:
    is_leaf = tree.branches == 0
    below = tree.subtree_sums(tree.errors * is_leaf)
    useless = ~is_leaf & (below >= tree.errors - MARGIN)
    gone = np.zeros(len(tree), np.bool_)
    for level in tree.levels[1:]:
        gone[level] = gone[tree.parent[level]] | useless[tree.parent[level]]
    nodes = (useless & ~gone).nonzero()[0]
    return log(
        "collapse",
        tree.origin[nodes],
        action=CUT,
        weight=tree.weight[nodes],
        errors=tree.errors[nodes],
        as_leaf=tree.errors[nodes],
        as_subtree=below[nodes],
        leaves=tree.subtree_sums(is_leaf)[nodes],
    )
