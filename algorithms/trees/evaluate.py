"""How well a tree does on rows that it has not seen, and how that changes with its size."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.data.folds import assign_folds, hold_out
from algorithms.data.table import Column, Table
from algorithms.problems import Notice, Refusal
from algorithms.progress import stage
from algorithms.trees.dataset import LARGEST_TARGET, Dataset
from algorithms.trees.learn import Model, learn
from algorithms.trees.losses import loss, losses_by_stage
from algorithms.trees.options import Options
from algorithms.trees.predict import predict, tested_cells
from algorithms.trees.runs import Numbers
from algorithms.trees.tree import Tree


@dataclass(frozen=True)
class Validation:
    kind: Literal["hold-out", "folds", "file"] = "hold-out"
    share: float = 0.3
    folds: int = 5
    test: Table | None = None


@dataclass(frozen=True, eq=False)
class Score:
    rows: Ints
    actual: Numbers
    predicted: Numbers
    classes: tuple[str, ...]  # the tree's, then any that only a test file has

    @property
    def count(self) -> int:
        return len(self.rows)

    @cached_property
    def wrong(self) -> int:
        return int(np.count_nonzero(self.actual != self.predicted))

    @cached_property
    def error(self) -> float:
        """The share of the rows that are wrong, or the mean squared error."""
        return float(loss(self.predicted, self.actual, not self.classes).mean())

    @property
    def accuracy(self) -> float | None:
        return (self.count - self.wrong) / self.count if self.classes else None

    def confusion(self) -> Ints:
        """[actual, predicted]"""
        size = len(self.classes)
        pairs = self.actual.astype(np.intp) * size + self.predicted
        return np.bincount(pairs, minlength=size * size).reshape(size, size)


@dataclass(frozen=True, eq=False)
class Evaluation:
    model: Model
    training: Score
    test: Score
    # For each number of splits, from 0: the errors of `model.grown.first_splits(size)`. With folds,
    # the test error is that of the folds' own trees at that size.
    training_errors: Floats
    test_errors: Floats
    notices: tuple[Notice, ...]

    @property
    def sizes(self) -> Ints:
        return np.arange(len(self.test_errors))

    @property
    def leaves(self) -> Ints:
        grown = self.model.grown
        return np.append(1, grown.branches[grown.inner] - 1).cumsum()


def score(tree: Tree, table: Table | None = None, rows: Ints | None = None) -> Score:
    """By default on the rows that the tree grew on, or on all of another table's with a target."""
    data = tree.data
    if table is None or table is data.table:
        table, y, classes, usable = data.table, data.y, data.classes, data.rows
    else:
        y, classes, usable = _targets(data, table)
    rows = usable if rows is None else rows
    return Score(rows, y[rows], predict(tree, table, rows), classes)


def evaluate(data: Dataset, options: Options, validation: Validation) -> Evaluation:
    """The test rows take no part in growing, in pruning, or in choosing α."""
    if validation.kind == "folds":
        return _by_folds(data, options, validation.folds)
    notices: tuple[Notice, ...] = ()
    if validation.kind == "file":
        if validation.test is None:
            raise Refusal("trees.no_test_file")
        table, rows = validation.test, _targets(data, validation.test)[2]
        if skipped := len(table) - len(rows):
            notices = (Notice("trees.test_rows_without_class", count=skipped),)
    else:
        held = hold_out(len(data.rows), validation.share, options.seed, data.strata)
        if held.all() or not held.any():
            raise Refusal("trees.too_few_to_hold_out", count=len(held), share=validation.share)
        table, rows, data = data.table, data.rows[held], data.take(data.rows[~held])
    with stage(0, 0.8):
        model = learn(data, options)
    test = score(model.tree, table, rows)
    return _evaluation(model, test, _losses(model.grown, table, test, model.grown.splits), notices)


def _by_folds(data: Dataset, options: Options, asked: int) -> Evaluation:
    count = len(data.rows)
    if count < 2:
        raise Refusal("trees.too_few_for_folds")
    folds = max(2, min(asked, count))
    notices = (Notice("trees.fewer_folds", count=count),) if folds < asked else ()
    with stage(0, 1 / (folds + 1)):
        model = learn(data, options)
    fold_of = assign_folds(count, folds, options.seed, data.strata)
    predicted, losses = np.empty_like(data.y[data.rows]), np.zeros(model.grown.splits + 1)
    for fold in range(folds):
        with stage((fold + 1) / (folds + 1), (fold + 2) / (folds + 1)):
            other = learn(data.take(data.rows[fold_of != fold]), options)
            test = score(other.tree, rows=data.rows[fold_of == fold])
            predicted[fold_of == fold] = test.predicted
            losses += _losses(other.grown, data.table, test, model.grown.splits)
    test = Score(data.rows, data.y[data.rows], predicted, data.classes)
    return _evaluation(model, test, losses, notices)


def _evaluation(
    model: Model, test: Score, test_losses: Floats, notices: tuple[Notice, ...]
) -> Evaluation:
    grown, training = model.grown, score(model.tree)
    errors = _losses(grown, grown.data.table, training, grown.splits) / training.count
    notices = (*model.notices, *notices)
    return Evaluation(model, training, test, errors, test_losses / test.count, notices)


def _losses(tree: Tree, table: Table, on: Score, most: int) -> Floats:
    """The total loss on the rows of a score, with 0 to `most` splits."""
    opens = np.full(len(tree), most + 1)
    opens[tree.inner] = np.arange(1, tree.splits + 1)
    cells = tested_cells(tree, table, on.rows)
    return losses_by_stage(tree, opens, most + 1, cells, on.actual, np.arange(on.count))


def _targets(data: Dataset, table: Table) -> tuple[Numbers, tuple[str, ...], Ints]:
    """A test file's targets in the training table's terms, the classes, and the rows with one."""
    name = data.target.name
    if name not in table.names or (column := table.column(name)).missing.all():
        raise Refusal("trees.test_needs_target", file=table.name, target=name)
    rows = np.flatnonzero(~column.missing)
    if data.regression:
        if np.abs(column.numbers[rows]).max() > LARGEST_TARGET:
            raise Refusal("trees.target_too_large", target=name, limit=LARGEST_TARGET)
        return column.numbers, (), rows
    index = {label: code for code, label in enumerate(_identities(data.target))}
    classes, codes = list(data.classes), []
    for label, typed in zip(_identities(column), column.labels.names, strict=True):
        if label not in index:
            index[label] = len(classes)
            classes.append(typed)
        codes.append(index[label])
    return np.array(codes)[column.labels.codes], tuple(classes), rows


def _identities(target: Column) -> list[str | float]:
    """What tells each label apart: its name, or its number, since 2 and 2.0 are one class."""
    if target.kind == "category":
        return list(target.labels.names)
    numbers = np.empty(len(target.labels.names))
    numbers[target.labels.codes[~target.missing]] = target.numbers[~target.missing]
    return list(numbers.tolist())
