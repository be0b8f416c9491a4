"""Counts the rows with each value of a category, and scores one branch for each value."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.trees.criteria import class_term, cost, w_log_w
from algorithms.trees.options import SLACK
from algorithms.trees.runs import Numbers, Runs, renumber, tally, totals
from algorithms.trees.scoring.batch import Batch
from algorithms.trees.scoring.scores import Scores, Values


@dataclass(frozen=True, eq=False)
class Counts:
    """The contingency tables of some categories at a batch's nodes, without their zeros.

    There is a table for each attribute and node, in that order. A table is a run of values, the
    missing one last, and a value is a run of cells: one for each class, or one with the mean.
    """

    tables: Runs
    values: Runs
    # One for each value
    attribute: Ints
    node: Ints
    rank: Ints
    missing: Mask
    weight: Floats
    # One for each cell
    targets: Numbers
    amounts: Floats

    def routes(self, branch: Ints) -> Values:
        return Values(self.attribute, self.node, self.rank, branch)


def count_values(batch: Batch, attributes: Ints) -> Counts:
    missing_ranks = batch.data.ranks.missing
    width = int(missing_ranks[attributes].max()) + 1
    limit = len(attributes) * len(batch) * width
    keys = batch.ranks[attributes] + batch.entries.at * width
    keys += np.arange(0, limit, len(batch) * width)[:, None]
    targets: Numbers
    if batch.data.regression:
        value_keys, index = renumber(keys.ravel(), limit)
        amounts = np.bincount(index).astype(np.float64)
        targets = np.bincount(index, np.tile(batch.targets, len(attributes))) / amounts
    else:
        classes = len(batch.data.classes)
        keys *= classes
        keys += batch.targets
        weights = None if batch.weights is None else np.tile(batch.weights, len(attributes))
        cell_keys, amounts = tally(keys.ravel(), limit * classes, weights)
        value_keys = cell_keys // classes
        targets = (cell_keys - value_keys * classes).astype(batch.targets.dtype)
    values = Runs.of(value_keys)
    value_keys = value_keys[values.starts]
    table = value_keys // width
    line = table // len(batch)
    attribute, node, rank = attributes[line], table - line * len(batch), value_keys - table * width
    weight = totals(values.owner, amounts, len(values))
    missing = rank == missing_ranks[attribute]
    return Counts(Runs.of(table), values, attribute, node, rank, missing, weight, targets, amounts)


def score_each_value(scores: Scores, attributes: Ints) -> None:
    batch, policy = scores.batch, scores.batch.policy
    counts = count_values(batch, attributes)

    def per_table(amounts: Numbers) -> Floats:
        return totals(counts.tables.owner, amounts, len(counts.tables)).reshape(-1, len(batch))

    terms = totals(counts.values.owner, w_log_w(counts.amounts), len(counts.values))
    costs = cost("entropy", counts.weight, terms)
    scores.unknown[attributes] = per_table(counts.weight * counts.missing)
    heavy = counts.weight >= policy.min_leaf - SLACK
    if policy.missing == "every_branch":
        known = ~counts.missing
        saved = _cost_of_known(batch, counts).reshape(-1, len(batch)) - per_table(costs * known)
        divides, valid = per_table(known) > 1, per_table(heavy & known) > 1
        scores.set_split_information(attributes, per_table(w_log_w(counts.weight) * known))
    else:
        saved = batch.cost - per_table(costs)
        divides = counts.tables.sizes.reshape(-1, len(batch)) > 1
        valid = divides & (per_table(~heavy) == 0)
        scores.values.append(counts.routes(counts.tables.place))
    scores.gain[attributes] = np.where(divides, saved / batch.weight, -np.inf)
    scores.valid[attributes] = valid


def _cost_of_known(batch: Batch, counts: Counts) -> Floats:
    if not counts.missing.any():
        return np.tile(batch.cost, len(counts.tables) // len(batch))
    table = counts.values.spread(counts.tables.owner)
    known = counts.amounts * counts.values.spread(~counts.missing)
    return cost_of_groups(batch, table, len(counts.tables), counts.targets, known)


def cost_of_groups(
    batch: Batch, groups: Ints, count: int, targets: Numbers, amounts: Floats
) -> Floats:
    """The cost of each of `count` groups of cells, as a sweep would give it."""
    weight = totals(groups, amounts, count)
    classes, criterion = len(batch.data.classes), batch.policy.criterion
    if batch.data.regression:
        return cost(criterion, weight, totals(groups, targets * amounts, count) ** 2)
    keys, merged = tally(groups * classes + targets, count * classes, amounts)
    return cost(criterion, weight, totals(keys // classes, class_term(criterion, merged), count))
