"""What a tree says about new rows, and why."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.data.table import Table
from algorithms.problems import Notice
from algorithms.trees.dataset import cells_of
from algorithms.trees.routing import descend
from algorithms.trees.runs import Numbers, tally, totals
from algorithms.trees.splits import EVERY_BRANCH
from algorithms.trees.summaries import majorities
from algorithms.trees.tree import Tree

VOTE_ROUNDING = 1e-9
ROWS_AT_ONCE = 1 << 16

Outcome = Literal[
    "branch", "missing_branch", "larger_side", "spread", "no_branch", "leaf", "empty_leaf"
]


@dataclass(frozen=True)
class Visit:
    node: int
    weight: float
    outcome: Outcome
    to: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Trace:
    visits: tuple[Visit, ...]  # level by level
    shares: Floats  # of each class
    prediction: int | float
    tie: bool


def predict(tree: Tree, table: Table, rows: Ints | None = None) -> Numbers:
    """The index of each row's class, or its number."""
    rows = np.arange(len(table)) if rows is None else rows
    predictions = np.empty(len(rows), tree.prediction.dtype)
    for start in range(0, len(rows), ROWS_AT_ONCE):
        some = slice(start, start + ROWS_AT_ONCE)
        predictions[some] = _predict(tree, tested_cells(tree, table, rows[some]))
    return predictions


def missed_branches(tree: Tree, table: Table) -> list[Notice]:
    """A notice of the rows that stop at a test because it has no branch for their value."""
    stopped_at = np.full(len(table), -1)
    for start in range(0, len(table), ROWS_AT_ONCE):
        rows = np.arange(start, min(start + ROWS_AT_ONCE, len(table)))
        for level, entries, stopped in descend(tree, tested_cells(tree, table, rows), rows - start):
            early = entries.where(stopped & (tree.branches[level] > 0)[entries.at])
            stopped_at[start + early.rows] = level.start + early.at
    if not len(rows := np.flatnonzero(stopped_at >= 0)):
        return []
    column = tree.data.features[tree.attribute[stopped_at[rows[0]]]].name
    return [
        Notice("trees.rows_without_branch", count=len(rows), row=int(rows[0]) + 1, column=column)
    ]


def labelled(tree: Tree, predictions: Numbers) -> list[str | float]:
    if not tree.data.regression:
        predictions = np.array(tree.data.classes, object)[predictions]
    return list(predictions.tolist())


def tested_cells(tree: Tree, table: Table, rows: Ints) -> Floats:
    """The table's cells for the tree's attributes. It need not have those that are never tested."""
    tested = np.bincount(tree.attribute[tree.inner], minlength=len(tree.data.features))
    columns = [
        table.column(feature.name) if used else None
        for feature, used in zip(tree.data.features, tested, strict=True)
    ]
    return cells_of(columns, rows)


def trace(tree: Tree, table: Table, row: int = 0) -> Trace:
    cells = tested_cells(tree, table, np.array([row]))
    reached = {
        level.start + int(at): float(weight)
        for level, entries, _ in descend(tree, cells, np.array([0]))
        for at, weight in sorted(zip(entries.at, entries.weights, strict=True))
    }
    visits = []
    for node, weight in reached.items():
        to = tuple(child for child in tree.children(node) if child in reached)
        visits.append(Visit(node, weight, _outcome(tree, node, cells[:, 0], bool(to)), to))
    ends = [visit for visit in visits if not visit.to]
    index, labels, parts = tree.about.shares(tree.speaker[[visit.node for visit in ends]])
    weights = np.array([visit.weight for visit in ends])
    shares = totals(labels, parts * weights[index], len(tree.data.classes))
    tie = np.count_nonzero(shares >= shares.max(initial=0) - VOTE_ROUNDING) > 1
    return Trace(tuple(visits), shares, _predict(tree, cells)[0].item(), bool(tie))


def _outcome(tree: Tree, node: int, values: Floats, goes_on: bool) -> Outcome:
    if not tree.branches[node]:
        return "leaf" if tree.weight[node] else "empty_leaf"
    if not goes_on:
        return "no_branch"
    if not np.isnan(values[tree.attribute[node]]):
        return "branch"
    test = tree.origin[node]
    if tree.tests.missing[test] == EVERY_BRANCH:
        return "spread"
    return "missing_branch" if tree.tests.saw_missing[test] else "larger_side"


def _predict(tree: Tree, cells: Floats) -> Numbers:
    count = cells.shape[1]
    ends = [
        (level.start, entries.where(stopped))
        for level, entries, stopped in descend(tree, cells, np.arange(count))
    ]
    nodes = np.concatenate([first + entries.at for first, entries in ends])
    rows = np.concatenate([entries.rows for _, entries in ends])
    weights = np.concatenate([entries.weights for _, entries in ends])
    predictions = np.empty(count, tree.prediction.dtype)
    predictions[rows] = tree.prediction[nodes]

    # The fractions of a row add up the class distributions of the leaves that they reach.
    if len(parts := (weights < 1).nonzero()[0]):
        classes = len(tree.data.classes)
        index, labels, shares = tree.about.shares(tree.speaker[nodes[parts]])
        parts = parts[index]
        keys, votes = tally(
            rows[parts] * classes + labels, count * classes, shares * weights[parts]
        )
        winners = keys[majorities(keys // classes, votes, VOTE_ROUNDING)]
        predictions[winners // classes] = winners % classes
    return predictions
