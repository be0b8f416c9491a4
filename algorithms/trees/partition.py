"""Sorts rows into branches: the one step that growing, pruning and predicting share."""

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.problems import Refusal
from algorithms.trees.entries import Entries
from algorithms.trees.options import SLACK
from algorithms.trees.runs import ranges, totals
from algorithms.trees.splits import EVERY_BRANCH, NO_BRANCH, Splits

MOST_FRACTIONS = 20_000_000


def partition(
    entries: Entries,
    cells: Floats,
    splits: Splits,
    tests: Ints,
    branches: Ints,
    trained: Floats | None = None,
) -> tuple[Entries, Mask]:
    """The entries at the children, and which of the given ones go no further.

    Node i has the test `tests[i]` and `branches[i]` children, none if it is a leaf. A row that goes
    down every branch is shared by the children's `trained` weights, or else by their known rows.
    """
    stopped = (branches == 0)[entries.at]
    moving = entries.where(~stopped)
    test = tests[moving.at]
    values = cells.take(splits.attribute[test] * cells.shape[1] + moving.rows)
    branch = splits.follow(test, values)
    first_child = branches.cumsum() - branches
    sent = Entries(
        int(branches.sum()), first_child[moving.at] + branch, moving.rows, moving.weights
    )
    if branch.min(initial=0) >= 0:
        return sent, stopped
    stopped[~stopped] = branch == NO_BRANCH
    sent, unknown = sent.where(branch >= 0), moving.where(branch == EVERY_BRANCH)
    if len(unknown):
        known = totals(sent.at, sent.weights, sent.nodes) if trained is None else trained
        sent = sent.plus(_shared_out(unknown, branches, known))
    return sent, stopped


def _shared_out(unknown: Entries, branches: Ints, known: Floats) -> Entries:
    parent = np.arange(len(branches)).repeat(branches)
    total = totals(parent, known, len(branches))[parent]
    share = np.divide(known, total, out=1 / branches[parent], where=total > SLACK)
    takers = (share > SLACK).nonzero()[0]
    count = np.bincount(parent[takers], minlength=len(branches))
    copies = count[unknown.at]
    if copies.sum() > MOST_FRACTIONS:
        raise Refusal("trees.too_many_fractions", limit=MOST_FRACTIONS)
    child = takers[ranges((count.cumsum() - count)[unknown.at], copies)]
    weights = unknown.weights.repeat(copies) * share[child]
    return Entries(len(known), child, unknown.rows.repeat(copies), weights)
