"""The gain of every cut through a number, and the best one."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.trees.criteria import w_log_w
from algorithms.trees.options import SLACK
from algorithms.trees.scoring.batch import Batch
from algorithms.trees.scoring.categories import cost_of_groups
from algorithms.trees.scoring.scores import Scores


@dataclass(eq=False)
class Cuts:
    """Arrays of [attribute, position], for the cut after each entry in order of node and value."""

    ranks: Ints
    merit: Floats  # the gain, plus `uncut`
    between: Mask  # the next entry has another value
    allowed: Mask  # and the sides are heavy enough
    left: Floats  # the weight on the left, in one line if it is the same in all
    missing_left: Mask | None  # CART: missing values do better on the left
    # [attribute, node]
    uncut: Floats
    unknown: Floats


def score_numbers(scores: Scores, attributes: Ints) -> None:
    batch, policy = scores.batch, scores.batch.policy
    cuts = all_cuts(batch, attributes)
    allowed = cuts.allowed
    if policy.only_at is not None:
        values = batch.data.ranks.value(attributes[:, None], cuts.ranks)
        allowed = allowed & (values <= policy.only_at) & (policy.only_at < np.roll(values, -1))
    np.putmask(cuts.merit, ~allowed, -np.inf)
    best = batch.nodes.first_best(cuts.merit, policy.tolerance)
    gain = cuts.merit.take(best) - cuts.uncut
    scores.lower[attributes] = cuts.ranks.take(best)
    scores.upper[attributes] = cuts.ranks.take(best + 1, mode="clip")
    scores.unknown[attributes] = cuts.unknown
    left = cuts.left.take(best % cuts.left.size)
    right = batch.weight - cuts.unknown - left
    if policy.missing == "better_side":
        scores.missing_left[attributes] = left > right
        if cuts.missing_left is not None:
            better = cuts.missing_left.take(best)
            scores.missing_left[attributes] = np.where(cuts.unknown > 0, better, left > right)
    if policy.gain_ratio:
        scores.cuts[attributes] = count = batch.nodes.sums(cuts.allowed)
        scores.penalty[attributes] = penalty = np.log2(np.maximum(count, 1)) / batch.weight
        scores.set_split_information(attributes, w_log_w(left) + w_log_w(right))
        gain -= penalty
    scores.gain[attributes] = gain
    scores.valid[attributes] = gain > (SLACK if policy.gain_ratio else -np.inf)


def all_cuts(batch: Batch, attributes: Ints) -> Cuts:
    nodes, policy = batch.nodes, batch.policy
    ranks, targets, weights = batch.sorted_by(attributes)
    between = np.empty(ranks.shape, np.bool_)
    np.not_equal(ranks.ravel()[1:], ranks.ravel()[:-1], out=between.ravel()[:-1])
    between[:, nodes.lasts] = False

    gaps = _gaps(batch, attributes, ranks)
    unknown = np.zeros((len(attributes), len(batch)))
    if gaps is not None:
        missing = gaps.astype(np.float64) if weights is None else gaps * weights
        unknown = nodes.sums(missing)
        if policy.missing != "better_side":
            weights = (1 if weights is None else weights) - missing

    # Missing values come last, so they are on the right, or else they have no weight.
    left, right, merit = batch.sweep(targets, weights)
    uncut = merit.take(nodes.lasts, axis=-1)  # the last cut leaves the node whole
    if weights is None:
        heavy = batch.heavy_cuts
    else:
        heavy = np.minimum(left, right) >= nodes.spread(batch.least_side(unknown) - SLACK)
    missing_left = None
    if gaps is not None:
        to_gaps = np.roll(gaps, -1)  # where `between`, this cut sets known against missing
        if policy.missing == "every_branch":
            between &= ~to_gaps
        elif policy.missing == "own_branch":
            uncut = (_cost_of_missing(batch, targets, gaps) - batch.cost) / batch.weight
            heavy |= to_gaps & (left >= policy.min_leaf)
            heavy &= nodes.spread((unknown == 0) | (unknown >= policy.min_leaf))
        else:
            other, fits = _with_missing_first(batch, targets, unknown.astype(np.intp))
            missing_left = fits & ~to_gaps & (~heavy | (other > merit + policy.tolerance))
            merit, heavy = np.where(missing_left, other, merit), heavy | missing_left
    return Cuts(ranks, merit, between, between & heavy, left, missing_left, uncut, unknown)


def _gaps(batch: Batch, attributes: Ints, ranks: Ints) -> Mask | None:
    """Where the values are missing, if any are."""
    missing = batch.data.ranks.missing[attributes, None]
    if (ranks.take(batch.nodes.lasts, axis=-1) == missing).any():
        return np.asarray(ranks == missing)
    return None


def _cost_of_missing(batch: Batch, targets: Ints, gaps: Mask) -> Floats:
    cells = gaps.ravel().nonzero()[0]
    line, position = np.divmod(cells, gaps.shape[1])
    groups, count = line * len(batch) + batch.entries.at[position], len(gaps) * len(batch)
    costs = cost_of_groups(batch, groups, count, targets.take(cells), np.ones(len(cells)))
    return costs.reshape(len(gaps), -1)


def _with_missing_first(batch: Batch, targets: Floats, unknown: Ints) -> tuple[Floats, Mask]:
    """The merit of each cut if the missing values go left, and whether its sides are heavy enough.

    Each node's entries are rotated to bring the missing ones to the front, and swept again.
    """
    nodes = batch.nodes
    moved = nodes.spread(unknown)
    moved -= (nodes.place + moved >= nodes.spread(nodes.sizes)) * nodes.spread(nodes.sizes)
    moved += np.arange(targets.size).reshape(targets.shape)
    rotated = np.empty_like(targets)
    rotated.ravel()[moved] = targets
    fits = np.broadcast_to(batch.heavy_cuts, rotated.shape)
    return batch.sweep(rotated, None).merit.take(moved), fits.take(moved)
