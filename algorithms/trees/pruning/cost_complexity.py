"""Weakest-link pruning, with α = (R(node) − R(subtree)) / (leaves − 1) chosen by cross-validation.

R is the impurity of the leaves, each weighted by its share of the training rows.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.data.folds import assign_folds
from algorithms.progress import checkpoint, stage
from algorithms.trees.dataset import Dataset
from algorithms.trees.losses import losses_by_stage
from algorithms.trees.pruning.record import CUT, KEEP, AlphaSearch, Log, log
from algorithms.trees.runs import NO_INDICES, totals
from algorithms.trees.tree import Tree

FOLDS = 5
SAME_ALPHA = 1 + 1e-9  # a ratio


@dataclass(frozen=True, eq=False)
class Links:
    """For each node: what cutting it costs and saves, once all weaker links below it are cut."""

    rise: Floats  # in R
    saved: Floats  # leaves
    order: Ints  # the nodes that get cut, weakest first; the others go with an ancestor

    @property
    def alpha(self) -> Floats:
        return self.rise / np.maximum(self.saved, 1)


def weakest_links(tree: Tree) -> Links:
    """The order in which cutting the weakest link, again and again, takes the tree apart.

    It is found from the bottom up. The links below a node that are stronger than the node's own
    are never cut by themselves: they go when it goes, and count towards its α.
    """
    risk = _risk(tree)
    own_rise = risk - totals(tree.parent[1:], risk[1:], len(tree))
    own_rise[own_rise < risk * (SAME_ALPHA - 1) / 1000] = 0  # a gain of zero, but for rounding
    rise, saved = np.zeros((2, len(tree)))
    links = above = NO_INDICES  # the links so far, and the ancestor of each at this level
    for level in reversed(tree.levels):
        checkpoint()
        count, at = level.stop - level.start, above - level.start
        link_rise, link_saved = rise[links], saved[links]
        joins = np.ones(len(links), np.bool_)
        while True:  # letting the weak links go first raises the node's α, which may free more
            rise[level] = own_rise[level] + totals(at, link_rise * joins, count)
            saved[level] = tree.branches[level] - 1 + totals(at, link_saved * joins, count)
            weaker = joins & (link_rise * saved[above] * SAME_ALPHA < rise[above] * link_saved)
            if not weaker.any():
                break
            joins &= ~weaker
        inner = level.start + tree.branches[level].nonzero()[0]
        links = np.append(links[~joins], inner)
        above = tree.parent[np.append(above[~joins], inner)]
    return Links(rise, saved, links[np.argsort(rise[links] / saved[links], kind="stable")])


def prune_by_cost(tree: Tree, grow: Callable[[Dataset], Tree]) -> tuple[Log, AlphaSearch]:
    """`grow` makes a tree like this one from other rows."""
    links = weakest_links(tree)
    strengths = links.alpha[links.order]
    # Links of equal strength go together. With α = 0, only those that gain nothing do.
    steps = np.flatnonzero(strengths > np.append(0, strengths[:-1]) * SAME_ALPHA)
    alphas, cuts = np.append(0, strengths[steps]), np.append(steps, len(strengths))
    leaves = tree.leaves - np.append(0, links.saved[links.order].cumsum())[cuts].astype(np.intp)
    folds = min(FOLDS, len(tree.data.rows))
    errors = _cross_validate(tree, grow, alphas, folds)
    chosen = int(np.flatnonzero(errors <= errors.min() * SAME_ALPHA)[-1])  # the smallest tree

    nodes = links.order[: cuts[chosen] + 1]
    risk = _risk(tree)[nodes]
    decisions = log(
        "cost-complexity",
        tree.origin[nodes],
        action=np.where(np.arange(len(nodes)) < cuts[chosen], CUT, KEEP),
        weight=tree.weight[nodes],
        errors=tree.errors[nodes],
        as_leaf=risk,
        as_subtree=np.maximum(risk - links.rise[nodes], 0),
        leaves=links.saved[nodes] + 1,
        alpha=links.alpha[nodes],
    )
    return decisions, AlphaSearch(alphas, leaves, errors, chosen, folds)


def _risk(tree: Tree) -> Floats:
    return np.asarray(tree.impurity * tree.weight / tree.weight[0])


def _cross_validate(
    tree: Tree, grow: Callable[[Dataset], Tree], alphas: Floats, folds: int
) -> Floats:
    """Each tree of the sequence is tried at the geometric mean of its α and the next (Breiman)."""
    data = tree.data
    trials = np.append(np.sqrt(alphas[:-1]) * np.sqrt(alphas[1:]), np.inf)
    fold_of = assign_folds(len(data.rows), folds, tree.options.seed, data.strata)
    losses = np.zeros(len(trials))
    for fold in range(folds):
        with stage(fold / folds, (fold + 1) / folds):
            other = grow(data.take(data.rows[fold_of != fold]))
            falls_at = weakest_links(other).alpha
            for level in other.levels[1:]:
                falls_at[level] = np.minimum(falls_at[level], falls_at[other.parent[level]])
            # From the largest α down, the tree grows: a node opens once α is below its own.
            opens = len(trials) - (trials * SAME_ALPHA).searchsorted(falls_at)
            held = data.rows[fold_of == fold]
            losses += losses_by_stage(other, opens, len(trials), data.cells, data.y, held)[::-1]
    return losses / len(data.rows)
