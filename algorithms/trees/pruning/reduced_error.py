"""From the bottom up, a subtree becomes a leaf if that does no worse on rows kept for pruning."""

import numpy as np

from algorithms.arrays import Ints
from algorithms.trees.losses import node_losses
from algorithms.trees.options import ROUNDING
from algorithms.trees.pruning.record import CUT, KEEP, Log, log
from algorithms.trees.tree import Tree

PRUNING_SHARE = 1 / 3


def prune_by_rows(tree: Tree, rows: Ints) -> Log:
    losses = node_losses(tree, tree.data.cells, tree.data.y, rows)
    as_subtree, leaves = losses.stopped.copy(), (tree.branches == 0).astype(np.intp)
    cut = np.zeros(len(tree), np.bool_)
    for level in reversed(tree.levels):
        cut[level] = losses.as_leaf[level] <= as_subtree[level] * (1 + ROUNDING)
        if level.start:
            least = np.where(cut[level], losses.as_leaf[level], as_subtree[level])
            np.add.at(as_subtree, tree.parent[level], least)
            np.add.at(leaves, tree.parent[level], np.where(cut[level], 1, leaves[level]))
    nodes = tree.inner[np.argsort(-tree.depth[tree.inner], kind="stable")]
    return log(
        "reduced-error",
        tree.origin[nodes],
        action=np.where(cut[nodes], CUT, KEEP),
        weight=losses.weight[nodes],
        errors=losses.as_leaf[nodes],
        as_leaf=losses.as_leaf[nodes],
        as_subtree=as_subtree[nodes],
        leaves=leaves[nodes],
    )
