"""The rows, attributes and target that a tree learns from."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.data.roles import choose_roles
from algorithms.data.table import Column, Table
from algorithms.parallel import in_parallel
from algorithms.problems import Notice, Refusal
from algorithms.trees.options import Options
from algorithms.trees.runs import Numbers, Runs

MOST_NUMERIC_LABELS = 20
LARGEST_TARGET = 1e140  # sums of squares must stay finite,
LEAST_SPREAD = 1e-140  # and must not vanish


@dataclass(frozen=True, eq=False)
class Ranks:
    """Each attribute sorted once. A missing value ranks after all the others."""

    of_rows: Ints  # [table row, attribute]: a row's ranks lie together in memory
    distinct: Floats  # for one attribute after another: its values in order, then NaN
    first: Ints  # where each attribute starts in `distinct`
    missing: Ints  # each attribute's rank for a missing value: its number of distinct values

    def values(self, attribute: int) -> Floats:
        return self.distinct[self.first[attribute] :][: self.missing[attribute] + 1]

    def value(self, attributes: Ints, ranks: Ints) -> Floats:
        return np.asarray(self.distinct[self.first[attributes] + ranks])

    def codes(self, attributes: Ints, ranks: Ints) -> Ints:
        return self.value(attributes, ranks).astype(np.int64)


@dataclass(frozen=True, eq=False)
class Dataset:
    table: Table
    target: Column
    features: tuple[Column, ...]
    classes: tuple[str, ...]  # none for a regression tree
    y: Numbers  # for every row of the table: the class's index, or the number
    rows: Ints  # those in use, ascending
    notices: tuple[Notice, ...] = ()
    flipped: Ints = field(default_factory=lambda: np.empty(0, np.intp))

    @property
    def regression(self) -> bool:
        return not self.classes

    @property
    def strata(self) -> Ints | None:
        """The class of each row in use, for dividing the rows fairly."""
        return None if self.regression else self.y[self.rows]

    def take(self, rows: Ints) -> "Dataset":
        return replace(self, rows=rows)

    def only(self, attributes: Sequence[int]) -> "Dataset":
        return replace(self, features=tuple(self.features[index] for index in attributes))

    def with_noise(self, share: float, seed: int = 0) -> "Dataset":
        """Gives `share` of the rows another class, or the number of a random row.

        With one seed, a larger share spoils the same rows in the same way, and more.
        """
        if not share or len(self.classes) == 1:
            return self
        random = np.random.default_rng([seed, 1])  # unrelated to the folds of the same seed
        rows = random.permutation(self.rows)[: round(share * len(self.rows))]
        y = self.y.copy()
        if self.regression:
            y[rows] = self.y[random.choice(self.rows, len(rows))]
        else:
            y[rows] = (y[rows] + random.integers(1, len(self.classes), len(rows))) % len(
                self.classes
            )
        return replace(self, y=y, flipped=np.sort(rows[y[rows] != self.y[rows]]))

    @cached_property
    def numeric(self) -> Mask:
        return np.array([feature.kind == "number" for feature in self.features])

    @cached_property
    def class_counts(self) -> Floats:
        return np.bincount(self.y[self.rows]).astype(np.float64)

    @cached_property
    def classes_present(self) -> int:
        return int(np.count_nonzero(self.class_counts))

    @cached_property
    def cells(self) -> Floats:
        return cells_of(self.features, np.arange(len(self.table)))

    @cached_property
    def ranks(self) -> Ranks:
        table_cells, ranks = self.cells, np.zeros(self.cells.shape, np.int32)

        def rank_by(attribute: int) -> Floats:
            cells = table_cells[attribute]
            known = self.rows[~np.isnan(cells[self.rows])]
            if self.numeric[attribute]:
                distinct, rank = np.unique(cells[known], return_inverse=True)
            else:
                codes = cells[known].astype(np.intp)
                present = np.bincount(codes) > 0
                distinct, rank = np.flatnonzero(present), (np.cumsum(present) - 1)[codes]
            ranks[attribute] = len(distinct)
            ranks[attribute, known] = rank
            return np.append(distinct, np.nan)

        values = in_parallel([partial(rank_by, each) for each in range(len(ranks))], ranks.size)
        runs = Runs(np.array([len(distinct) for distinct in values]))
        return Ranks(ranks.T.copy(), np.concatenate(values), runs.starts, runs.sizes - 1)


def cells_of(columns: Sequence[Column | None], rows: Ints) -> Floats:
    """[attribute, row]: a number, a category's code, or NaN for a missing value."""
    cells = np.empty((len(columns), len(rows)))
    for line, column in zip(cells, columns, strict=True):
        if column is None:
            line[:] = np.nan
        elif column.kind == "number":
            line[:] = column.numbers[rows]
        else:
            line[:] = column.labels.codes[rows]
            line[line < 0] = np.nan
    return cells


def is_continuous(target: Column) -> bool:
    """Whether the column has too many distinct numbers to be a set of labels."""
    if target.kind != "number":
        return False
    known = target.numbers[~target.missing]
    return any(len(np.unique(part)) > MOST_NUMERIC_LABELS for part in (known[:1000], known))


def prepare(
    table: Table, target: str | None, features: Sequence[str] | None, options: Options
) -> Dataset:
    roles = choose_roles(table, target, features)
    goal, notices = roles.target, roles.notices
    rows = np.flatnonzero(~goal.missing)
    if not len(rows):
        raise Refusal("trees.no_rows", target=goal.name)
    if left_out := len(table) - len(rows):
        notices += (Notice("trees.rows_without_class", count=left_out, target=goal.name),)
    if not _is_regression(goal, options):
        labels = goal.labels
        return Dataset(table, goal, roles.features, labels.names, labels.codes, rows, notices)
    if np.abs(goal.numbers[rows]).max() > LARGEST_TARGET:
        raise Refusal("trees.target_too_large", target=goal.name, limit=LARGEST_TARGET)
    if 0 < np.ptp(goal.numbers[rows]) < LEAST_SPREAD:
        raise Refusal("trees.target_too_small", target=goal.name, limit=LEAST_SPREAD)
    return Dataset(table, goal, roles.features, (), goal.numbers, rows, notices)


def _is_regression(target: Column, options: Options) -> bool:
    cart = options.algorithm == "cart"
    if is_continuous(target):
        if not cart:
            raise Refusal("trees.needs_cart", target=target.name, most=MOST_NUMERIC_LABELS)
        return True
    asked = cart and options.criterion == "squared-error"
    if asked and target.kind != "number":
        raise Refusal("trees.squared_error_needs_numbers", target=target.name)
    return asked
