"""The gain of every cut through a number, and the best one."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.trees.criteria import w_log_w
from algorithms.trees.entries import Entries
from algorithms.trees.options import SLACK
from algorithms.trees.scoring.batch import Batch
from algorithms.trees.scoring.scores import Scores
from algorithms.trees.summaries import summarise

SIDE_SHARE = 0.1  # C4.5 wants this share of an average class on each side of a cut,
SIDE_CAP = 25  # but never more than this


@dataclass(eq=False)
class Cuts:
    """Arrays of [attribute, position], for the cut after each entry in order of node and value."""

    ranks: Ints
    gains: Floats
    between: Mask  # the next entry has another value
    allowed: Mask  # and the sides are heavy enough
    left: Floats  # the weight on the left, in one line if it is the same in all
    missing_left: Mask | None  # CART: missing values do better on the left
    unknown: Floats  # [attribute, node]


def score_numbers(scores: Scores, attributes: Ints) -> None:
    batch, policy = scores.batch, scores.batch.policy
    cuts = all_cuts(batch, attributes)
    allowed = cuts.allowed
    if policy.only_at is not None:
        values = batch.data.ranks.value(attributes[:, None], cuts.ranks)
        allowed = allowed & (values <= policy.only_at) & (policy.only_at < np.roll(values, -1))
    np.putmask(cuts.gains, ~allowed, -np.inf)
    best = batch.nodes.first_best(cuts.gains, policy.tolerance)
    gain = cuts.gains.take(best)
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
    order, ranks = batch.sorted_by(attributes)
    targets = batch.targets.take(order)
    weights = None if batch.weights is None else batch.weights.take(order)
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
    left, right, cost = batch.sweep(targets, weights)
    before = cost.take(nodes.lasts, axis=-1)  # the last cut leaves the node whole
    least = least_side(batch, unknown if gaps is not None else unknown[:1])
    heavy = np.minimum(left, right) >= nodes.spread(least - SLACK)
    missing_left = None
    if gaps is not None:
        to_gaps = np.roll(gaps, -1)  # where `between`, this cut sets known against missing
        if policy.missing == "every_branch":
            between &= ~to_gaps
        elif policy.missing == "own_branch":
            before = batch.cost - _cost_of_missing(batch, order, gaps)
            heavy |= to_gaps & (left >= policy.min_leaf)
            heavy &= nodes.spread((unknown == 0) | (unknown >= policy.min_leaf))
        else:
            other, fits = _with_missing_first(batch, targets, unknown.astype(np.intp))
            margin = nodes.spread(policy.tolerance * batch.weight)
            missing_left = fits & ~to_gaps & (~heavy | (other < cost - margin))
            cost, heavy = np.where(missing_left, other, cost), heavy | missing_left
    gains = np.subtract(nodes.spread(before), cost, out=cost)
    gains *= nodes.spread(1 / batch.weight)
    return Cuts(ranks, gains, between, between & heavy, left, missing_left, unknown)


def least_side(batch: Batch, unknown: Floats) -> Floats:
    """The known weight that each side of a cut needs."""
    policy = batch.policy
    if not (policy.gain_ratio and policy.min_leaf):
        return np.full(unknown.shape, float(policy.min_leaf))
    share = SIDE_SHARE * (batch.weight - unknown) / batch.data.classes_present
    return np.maximum(np.minimum(share, SIDE_CAP), policy.min_leaf)


def _gaps(batch: Batch, attributes: Ints, ranks: Ints) -> Mask | None:
    """Where the values are missing, if any are."""
    missing = batch.data.ranks.missing[attributes, None]
    if (ranks.take(batch.nodes.lasts, axis=-1) == missing).any():
        return np.asarray(ranks == missing)
    return None


def _cost_of_missing(batch: Batch, order: Ints, gaps: Mask) -> Floats:
    line, position = gaps.nonzero()
    own = batch.entries.take(order[line, position])
    groups = Entries(len(gaps) * len(batch), line * len(batch) + own.at, own.rows, own.weights)
    missing = summarise(batch.data, groups, batch.policy.criterion)
    return (missing.impurity * missing.weight).reshape(len(gaps), -1)


def _with_missing_first(batch: Batch, targets: Floats, unknown: Ints) -> tuple[Floats, Mask]:
    """The cost of each cut if the missing values go left, and whether both sides are heavy enough.

    Each node's entries are rotated to bring the missing ones to the front, and swept again.
    """
    nodes = batch.nodes
    moved = nodes.spread(unknown)
    moved -= (nodes.place + moved >= nodes.spread(nodes.sizes)) * nodes.spread(nodes.sizes)
    moved += np.arange(targets.size).reshape(targets.shape)
    rotated = np.empty_like(targets)
    rotated.ravel()[moved] = targets
    left, right, cost = batch.sweep(rotated, None)
    fits = np.broadcast_to(np.minimum(left, right) >= max(batch.policy.min_leaf, 1), cost.shape)
    return cost.take(moved), fits.take(moved)
