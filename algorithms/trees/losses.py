"""The errors that a tree makes on some rows: at each node, and at each stage of its growth."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.trees.predict import VOTE_ROUNDING
from algorithms.trees.routing import descend
from algorithms.trees.runs import FixedPoint, Numbers, Runs, renumber, totals
from algorithms.trees.tree import Tree

VOTES_AT_ONCE = 1 << 15  # rows times classes


@dataclass(frozen=True, eq=False)
class NodeLosses:
    weight: Floats  # of the rows that reach each node
    as_leaf: Floats  # their loss, if the node answered for them all
    stopped: Floats  # the part of it from rows that go no further


def loss(predicted: Numbers, actual: Numbers, regression: bool) -> Floats:
    """The squared error, or 1 for a wrong class."""
    return np.asarray((predicted - actual) ** 2 if regression else predicted != actual, np.float64)


def node_losses(tree: Tree, cells: Floats, y: Numbers, rows: Ints) -> NodeLosses:
    weight, as_leaf, stopped_loss = np.zeros((3, len(tree)))
    for level, entries, stopped in descend(tree, cells, rows):
        predicted = tree.prediction[level][entries.at]
        lost = entries.weights * loss(predicted, y[entries.rows], tree.data.regression)
        weight[level] = totals(entries.at, entries.weights, entries.nodes)
        as_leaf[level] = totals(entries.at, lost, entries.nodes)
        stopped_loss[level] = totals(entries.at, lost * stopped, entries.nodes)
    return NodeLosses(weight, as_leaf, stopped_loss)


def losses_by_stage(
    tree: Tree, opens: Ints, stages: int, cells: Floats, y: Numbers, rows: Ints
) -> Floats:
    """The total loss at each stage, where a node is split from stage `opens[node]` on.

    No node opens before its parent. All the stages together cost one pass through the tree.
    """
    opens = np.minimum(opens, stages)
    born = np.append(0, opens[tree.parent[1:]])
    divisible = np.zeros(len(rows), np.bool_)
    if tree.options.policy.missing == "every_branch":
        for attribute in np.unique(tree.attribute[tree.inner]):
            divisible |= np.isnan(cells[attribute, rows])

    whole = node_losses(tree, cells, y, rows[~divisible])
    changes = totals(born, whole.as_leaf, stages + 1)
    changes -= totals(opens, whole.as_leaf - whole.stopped, stages + 1)
    rest, step = rows[divisible], max(1, VOTES_AT_ONCE // max(1, len(tree.data.classes)))
    for start in range(0, len(rest), step):
        changes += _changes_by_vote(tree, born, opens, stages, cells, y, rest[start : start + step])
    return changes[:stages].cumsum().clip(min=0)


def _changes_by_vote(
    tree: Tree, born: Ints, opens: Ints, stages: int, cells: Floats, y: Ints, rows: Ints
) -> Floats:
    """For rows that may be in fractions: a node votes from when it is born until it opens."""
    events, voters, weights = [], [], []
    for level, entries, stopped in descend(tree, cells, rows):
        for own, stage, sign in ((entries, born, 1), (entries.where(~stopped), opens, -1)):
            nodes = level.start + own.at
            events.append(own.rows * (stages + 1) + stage[nodes])
            voters.append(tree.speaker[nodes])
            weights.append(sign * own.weights)
    keys, event = renumber(np.concatenate(events), cells.shape[1] * (stages + 1))
    row, stage = np.divmod(keys, stages + 1)
    index, labels, shares = tree.about.shares(np.concatenate(voters))
    cast = shares * np.concatenate(weights)[index]
    changes = totals(labels * len(keys) + event[index], cast, len(tree.data.classes) * len(keys))

    each_row, fixed = Runs.of(row), FixedPoint(2)
    votes = fixed.decode(each_row.up_to(fixed.encode(changes.reshape(-1, len(keys)))))
    wrong = loss((votes >= votes.max(axis=0) - VOTE_ROUNDING).argmax(axis=0), y[row], False)
    before = np.roll(wrong, 1)
    before[each_row.starts] = 0
    return totals(stage, wrong - before, stages + 1)
