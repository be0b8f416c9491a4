"""Learning a tree from start to finish: grow it, then prune it."""

from dataclasses import dataclass

from algorithms.arrays import Ints
from algorithms.data.folds import hold_out
from algorithms.problems import Notice
from algorithms.progress import stage
from algorithms.trees.dataset import Dataset
from algorithms.trees.grow import grow
from algorithms.trees.options import Options
from algorithms.trees.pruning.collapse import collapse
from algorithms.trees.pruning.cost_complexity import FOLDS, prune_by_cost
from algorithms.trees.pruning.pessimistic import prune_pessimistically
from algorithms.trees.pruning.record import NO_DECISIONS, Log, Pruning
from algorithms.trees.pruning.reduced_error import PRUNING_SHARE, prune_by_rows
from algorithms.trees.tree import Tree

_GROWING_SHARE = {"none": 1, "pessimistic": 0.7, "cost-complexity": 1 / FOLDS}  # of the time


@dataclass(frozen=True, eq=False)
class Model:
    options: Options
    grown: Tree
    pruning: Pruning
    tree: Tree
    pruning_rows: Ints  # set aside for reduced-error pruning
    notices: tuple[Notice, ...]


def learn(data: Dataset, options: Options) -> Model:
    asked, options = options, options.settled(data.regression)
    notices = data.notices
    if data.regression and asked.criterion in ("gini", "entropy"):
        notices += (Notice("trees.squared_error_instead", target=data.target.name),)
    pruning_rows = data.rows[:0]
    if options.prune == "reduced-error":
        held = hold_out(len(data.rows), PRUNING_SHARE, options.seed, data.strata)
        data, pruning_rows = data.take(data.rows[~held]), data.rows[held]

    growing = _GROWING_SHARE.get(options.prune or "", 0.9)
    with stage(0, growing):
        grown = grow(data, options)
    with stage(growing, 1):
        pruning = _prune(grown, pruning_rows)
        tree = pruning.tree_after(len(pruning))
    return Model(options, grown, pruning, tree, pruning_rows, notices)


def _prune(grown: Tree, pruning_rows: Ints) -> Pruning:
    options = grown.options
    collapses, tree = _collapsed(grown)
    if options.prune == "none" or not tree.splits:
        return Pruning(grown, [collapses])
    if options.prune == "pessimistic":
        return Pruning(grown, [collapses, prune_pessimistically(tree)])
    if options.prune == "reduced-error":
        return Pruning(grown, [collapses, prune_by_rows(tree, pruning_rows)])
    cuts, alphas = prune_by_cost(tree, lambda data: _collapsed(grow(data, options))[1])
    return Pruning(grown, [collapses, cuts], alphas)


def _collapsed(grown: Tree) -> tuple[Log, Tree]:
    collapses = collapse(grown) if grown.options.algorithm == "c45" else NO_DECISIONS
    return collapses, Pruning(grown, [collapses]).tree_after(len(collapses))
