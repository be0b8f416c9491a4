"""The second of the grower's three steps: pick each node's attribute, and make its test."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.problems import Refusal
from algorithms.trees.options import SLACK
from algorithms.trees.runs import NO_INDICES, Runs
from algorithms.trees.scoring.scores import Scores
from algorithms.trees.splits import EVERY_BRANCH, NO_BRANCH, VALUE_BITS, Splits, midpoints

MANY_VALUES = 0.3  # of the training rows: such a category's gain stays out of C4.5's average
AVERAGE_MARGIN = 0.001
MOST_NODES = 5_000_000


@dataclass(frozen=True, eq=False)
class Ratios:
    """C4.5's ranking: the best gain ratio among the tests of at least average gain."""

    ratio: Floats  # [attribute, node]
    averaged: Mask
    average: Floats  # one a node; NaN if there is nothing to average
    eligible: Mask


def gain_ratios(scores: Scores) -> Ratios:
    data = scores.batch.data
    many_valued = ~data.numeric & (data.ranks.missing >= MANY_VALUES * len(data.rows) - SLACK)
    averaged = scores.valid & (~many_valued | many_valued.all())[:, None]
    gain, count = np.where(scores.gain > -np.inf, scores.gain, 0), averaged.sum(axis=0)
    average = (gain * averaged).sum(axis=0) / np.where(count, count, np.nan)
    informative = scores.split_information * scores.batch.weight > SLACK
    ratio = gain / np.where(informative, scores.split_information, np.inf)
    return Ratios(ratio, averaged, average, scores.valid & (gain >= average - AVERAGE_MARGIN))


def merits(scores: Scores) -> Floats:
    """[attribute, node]: what the attributes are ranked by, and −∞ for those that cannot win."""
    if not scores.batch.policy.gain_ratio:
        return np.where(scores.valid, scores.gain, -np.inf)
    ratios = gain_ratios(scores)
    return np.where(ratios.eligible & (ratios.ratio > SLACK), ratios.ratio, -np.inf)


def choose(scores: Scores) -> Ints:
    """Each node's best attribute, the leftmost on a tie, or −1 if it has none."""
    merit = np.ascontiguousarray(merits(scores).T)
    attributes = merit.shape[1]
    best = Runs(np.array([attributes])).first_best(merit, scores.batch.policy.tolerance)[:, 0]
    return np.where(merit.take(best) > -np.inf, best % attributes, -1)


def make_splits(scores: Scores, attributes: Ints, nodes: Ints) -> Splits:
    """The test that was scored for each of these pairs of attribute and node."""
    policy, data = scores.batch.policy, scores.batch.data
    saw_missing = scores.unknown[attributes, nodes] > 0
    threshold, lower, upper = _thresholds(scores, attributes, nodes)
    if policy.missing == "every_branch":
        branches = np.where(data.numeric[attributes], 2, data.ranks.missing[attributes])
        check_size(int(branches.sum()))
        missing = np.full(len(nodes), EVERY_BRANCH)
        keys, routes = _every_value(scores, attributes)
    else:
        keys, routes = _values_present(scores, attributes, nodes)
        if policy.binary:
            branches = np.full(len(nodes), 2)
            missing = np.where(scores.missing_left[attributes, nodes], 0, 1)
        else:
            known = np.bincount(keys >> VALUE_BITS, minlength=len(nodes))
            known += data.numeric[attributes] * (1 + np.isfinite(threshold))
            branches, missing = known + saw_missing, np.where(saw_missing, known, NO_BRANCH)
    return Splits(attributes, branches, threshold, lower, upper, missing, saw_missing, keys, routes)


def check_size(nodes: int) -> None:
    if nodes > MOST_NODES:
        raise Refusal("trees.too_many_nodes", limit=MOST_NODES)


def _thresholds(scores: Scores, attributes: Ints, nodes: Ints) -> tuple[Floats, Floats, Floats]:
    policy, data = scores.batch.policy, scores.batch.data
    numeric, above = data.numeric[attributes], scores.upper[attributes, nodes]
    lower = np.where(numeric, data.ranks.value(attributes, scores.lower[attributes, nodes]), np.nan)
    upper = data.ranks.value(attributes, above)
    threshold = midpoints(lower, upper)
    if policy.only_at is not None:
        threshold[numeric] = policy.only_at
    elif policy.gain_ratio:
        # C4.5 names a value of the training set. The midpoint of 0.1 and 0.7 has to admit 0.4.
        reach = threshold + 4 * np.spacing(np.maximum(np.abs(lower), np.abs(upper)) / 2)
        for attribute in set(attributes[numeric].tolist()):
            values, own = data.ranks.values(attribute), (attributes == attribute).nonzero()[0]
            rank = np.minimum(values.searchsorted(reach[own], "right"), above[own]) - 1
            threshold[own] = lower[own] = values[rank]
            upper[own] = values[rank + 1]
    threshold[numeric & np.isnan(upper)] = np.inf
    return threshold, lower, upper


def _every_value(scores: Scores, attributes: Ints) -> tuple[Ints, Ints]:
    data = scores.batch.data
    tests = (~data.numeric[attributes]).nonzero()[0]
    values = Runs(data.ranks.missing[attributes[tests]])
    test = values.spread(tests)
    return test << VALUE_BITS | data.ranks.codes(attributes[test], values.place), values.place


def _values_present(scores: Scores, attributes: Ints, nodes: Ints) -> tuple[Ints, Ints]:
    ranks = scores.batch.data.ranks
    test_of = np.full(scores.gain.shape, -1)
    test_of[attributes, nodes] = np.arange(len(nodes))
    keys, routes = [NO_INDICES], [NO_INDICES]
    for values in scores.values:
        test = test_of[values.attribute, values.node]
        own = ((test >= 0) & (values.rank < ranks.missing[values.attribute])).nonzero()[0]
        keys.append(test[own] << VALUE_BITS | ranks.codes(values.attribute[own], values.rank[own]))
        routes.append(values.branch[own])
    joined = np.concatenate(keys)
    order = joined.argsort()
    return joined[order], np.concatenate(routes)[order]
