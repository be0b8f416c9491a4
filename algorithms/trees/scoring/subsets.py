"""CART's split of a category's values into two subsets. "Missing" joins in as one more value."""

from functools import cache
from typing import Literal

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.trees.criteria import class_term, cost
from algorithms.trees.options import ROUNDING
from algorithms.trees.runs import Runs, ranges, renumber, totals
from algorithms.trees.scoring.batch import Batch
from algorithms.trees.scoring.categories import Counts, cost_of_groups, count_values
from algorithms.trees.scoring.scores import Scores
from algorithms.trees.scoring.sweep import Sweep

MOST_EXHAUSTIVE = 8
CELLS_AT_ONCE = 1 << 18


def ordering_is_exact(batch: Batch) -> Mask:
    """At each node. A limit on the size of a leaf can rule out the best cut of the order."""
    return (batch.about.variety <= 2) & (batch.policy.min_leaf <= 1)


def search_for(batch: Batch, values: int) -> Literal["ordered", "exhaustive", "heuristic"]:
    """How the subsets of this many values are found at a batch's first node."""
    if ordering_is_exact(batch)[0]:
        return "ordered"
    return "exhaustive" if values <= MOST_EXHAUSTIVE else "heuristic"


def score_subsets(scores: Scores, attributes: Ints) -> None:
    batch = scores.batch
    counts = count_values(batch, attributes)
    tables = counts.tables
    node, has_missing = counts.node[tables.starts], counts.missing[tables.lasts]
    exhaustive = ~ordering_is_exact(batch)[node] & (tables.sizes - has_missing <= MOST_EXHAUSTIVE)
    ordered = ~exhaustive & (tables.sizes > 1)

    costs, right = np.full(len(tables), np.inf), np.zeros(len(counts.values), np.bool_)
    searches = [(_best_in_order, ordered)] if ordered.any() else []
    for size in np.unique(tables.sizes[exhaustive & (tables.sizes > 1)]):
        searches.append((_best_of_all, exhaustive & (tables.sizes == size)))
    for search, mask in searches:
        chosen = mask.nonzero()[0]
        values = ranges(tables.starts[chosen], tables.sizes[chosen])
        costs[chosen], right[values] = search(batch, counts, Runs(tables.sizes[chosen]), values)
    right ^= tables.spread(right[tables.starts])  # the first value goes left
    if has_missing.any():
        _missing_right_on_a_tie(batch, counts, costs, right)

    shape = (len(attributes), len(batch))
    larger_left = 2 * totals(tables.owner, counts.weight * right, len(tables)) < batch.weight[node]
    missing_left = np.where(has_missing, ~right[tables.lasts], larger_left)
    scores.missing_left[attributes] = missing_left.reshape(shape)
    scores.unknown[attributes] = (counts.weight[tables.lasts] * has_missing).reshape(shape)
    scores.gain[attributes] = (batch.cost - costs.reshape(shape)) / batch.weight
    scores.valid[attributes] = np.isfinite(costs).reshape(shape)
    scores.values.append(counts.routes(right.astype(np.intp)))


def _best_in_order(batch: Batch, counts: Counts, tables: Runs, values: Ints) -> tuple[Floats, Mask]:
    """Orders the values by their mean, or by their share of the node's majority class, and cuts
    them like a number. For numbers and for two classes, no other subset is better (Breiman)."""
    if batch.data.regression:
        measure = counts.targets[values]
    else:
        majority = counts.values.spread(batch.about.prediction[counts.node]) == counts.targets
        hits = totals(counts.values.owner, counts.amounts * majority, len(counts.values))
        measure = hits[values] / counts.weight[values]
    order = (tables.owner + 1j * measure).argsort(kind="stable")  # by table, then by measure
    in_order = Runs(counts.values.sizes[values[order]])
    cells = ranges(counts.values.starts[values[order]], in_order.sizes)
    targets = counts.targets[cells]
    table_cells = Runs(in_order.lasts[tables.lasts] + 1 - in_order.starts[tables.starts])
    sweep = Sweep(batch.policy.criterion, table_cells, targets, tables.sums(counts.weight[values]))
    sides = sweep(targets[None], counts.amounts[cells][None])
    left, right, merit = (array[0, in_order.lasts] for array in sides)
    merit[np.minimum(left, right) < max(batch.policy.min_leaf, 1)] = -np.inf
    best = tables.first_best(merit, ROUNDING)
    goes_right = np.empty(len(values), np.bool_)
    goes_right[order] = np.arange(len(values)) > tables.spread(best)
    return -merit[best] * (left + right)[best], goes_right


def _best_of_all(batch: Batch, counts: Counts, tables: Runs, values: Ints) -> tuple[Floats, Mask]:
    """Tries every subset, on tables that all have the same number of values."""
    criterion, classes = batch.policy.criterion, max(len(batch.data.classes), 1)
    subsets = _subsets(int(tables.sizes[0]))
    sizes = counts.values.sizes[values]
    cells = ranges(counts.values.starts[values], sizes)
    keys, sums = tables.owner.repeat(sizes) * classes, counts.amounts[cells]
    if batch.data.regression:
        sums *= counts.targets[cells]
    else:
        keys += counts.targets[cells]
    lines, line = renumber(keys, len(tables) * classes)  # one for each class of each table
    amounts = np.zeros((subsets.shape[1], len(lines)))
    amounts[tables.place.repeat(sizes), line] = sums
    per_table = Runs.of(lines // classes)

    weights = counts.weight[values].reshape(len(tables), -1).T
    costs = np.zeros((len(subsets), len(tables)))
    step = max(1, CELLS_AT_ONCE // len(lines))
    for start in range(0, len(subsets), step):
        some = slice(start, start + step)
        for side in (subsets[some], 1 - subsets[some]):
            weight = side @ weights
            terms = per_table.sums(class_term(criterion, side @ amounts))
            costs[some] += cost(criterion, weight, terms)
            costs[some][weight < batch.policy.min_leaf] = np.inf
    best = (costs <= costs.min(axis=0) + ROUNDING * weights.sum(axis=0)).argmax(axis=0)
    return costs[best, np.arange(len(tables))], subsets[best].ravel() > 0


@cache
def _subsets(values: int) -> Floats:
    """[subset, value]: 1 for the values on the right, which never include the first."""
    return (np.arange(2, 1 << values, 2)[:, None] >> np.arange(values) & 1).astype(np.float64)


def _missing_right_on_a_tie(batch: Batch, counts: Counts, costs: Floats, right: Mask) -> None:
    tables = counts.tables
    sides = 2 * tables.owner + (right | counts.missing)
    groups, count = counts.values.spread(sides), 2 * len(tables)
    moved = cost_of_groups(batch, groups, count, counts.targets, counts.amounts)
    weight = totals(sides, counts.weight, count)
    tied = moved[::2] + moved[1::2] <= costs + ROUNDING * (weight[::2] + weight[1::2])
    right |= counts.missing & tables.spread(tied & (weight[::2] >= batch.policy.min_leaf))
