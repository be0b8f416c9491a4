"""What is known about groups of rows, such as a tree's nodes or a test's branches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.trees.criteria import TINY, class_term, impurity
from algorithms.trees.dataset import Dataset
from algorithms.trees.entries import Entries
from algorithms.trees.options import SLACK, Criterion
from algorithms.trees.runs import Numbers, Runs, ranges, tally, totals


@dataclass(frozen=True, eq=False)
class Summaries:
    weight: Floats
    prediction: Numbers  # the majority class, or the mean
    errors: Floats  # the weight of the other classes, or the sum of squared errors
    impurity: Floats
    # Only the classes that a group has are stored, so thousands of classes cost no more than two.
    classes: int
    first: Ints  # where each group's classes start in `labels` and `amounts`
    variety: Ints  # how many it has
    labels: Ints
    amounts: Floats

    def __len__(self) -> int:
        return len(self.weight)

    def counts(self, group: int) -> Floats:
        """The weight of each class."""
        own = slice(self.first[group], self.first[group] + self.variety[group])
        return totals(self.labels[own], self.amounts[own], self.classes)

    def shares(self, groups: Ints) -> tuple[Ints, Ints, Floats]:
        """For each class of each of these groups: the index into `groups`, the class, its share."""
        index = np.arange(len(groups)).repeat(self.variety[groups])
        own = ranges(self.first[groups], self.variety[groups])
        return index, self.labels[own], self.amounts[own] / self.weight[groups][index]

    def take(self, groups: Ints) -> "Summaries":
        return replace(self, **{name: getattr(self, name)[groups] for name in _ONE_A_GROUP})

    @staticmethod
    def joined(parts: Sequence["Summaries"]) -> "Summaries":
        arrays = {
            name: np.concatenate([getattr(part, name) for part in parts])
            for name in (*_ONE_A_GROUP, "labels", "amounts")
        }
        arrays["first"] = arrays["variety"].cumsum() - arrays["variety"]
        return Summaries(classes=parts[0].classes, **arrays)


_ONE_A_GROUP = ("weight", "prediction", "errors", "impurity", "first", "variety")


def summarise(data: Dataset, entries: Entries, criterion: Criterion) -> Summaries:
    if data.regression:
        return _of_numbers(entries, data.y[entries.rows])
    classes, count = len(data.classes), entries.nodes
    keys, amounts = tally(
        entries.at * classes + data.y[entries.rows], count * classes, entries.fractions
    )
    groups = keys // classes
    labels = keys - groups * classes
    weight, variety = totals(groups, amounts, count), np.bincount(groups, minlength=count)
    winners = majorities(groups, amounts, SLACK)
    prediction, errors = np.zeros(count, np.intp), weight.copy()
    prediction[groups[winners]] = labels[winners]
    errors[groups[winners]] -= amounts[winners]
    terms = totals(groups, class_term(criterion, amounts), count)
    mixed = impurity(criterion, weight, terms) * (variety > 1)
    first = variety.cumsum() - variety
    return Summaries(weight, prediction, errors, mixed, classes, first, variety, labels, amounts)


def majorities(groups: Ints, amounts: Floats, tolerance: float) -> Ints:
    """The index of the largest amount in each run of `groups`; on a tie, of the first."""
    return Runs.of(groups).first_best(amounts, tolerance) if len(groups) else groups


def centred(at: Ints, y: Floats, count: int) -> tuple[Floats, Floats]:
    """Each group's mean, and each number's distance from it. A huge offset costs no digits."""
    member = np.zeros(count)
    member[at] = y
    near = y - member[at]
    shift = totals(at, near, count) / np.maximum(np.bincount(at, minlength=count), 1)
    return member + shift, near - shift[at]


def _of_numbers(entries: Entries, y: Floats) -> Summaries:
    weight = totals(entries.at, entries.weights, entries.nodes)
    mean, deviations = centred(entries.at, y, entries.nodes)
    errors = totals(entries.at, deviations**2, entries.nodes)
    variance = errors / np.maximum(weight, TINY)
    none = np.zeros(entries.nodes, np.intp)
    return Summaries(weight, mean, errors, variance, 0, none, none, none[:0], weight[:0])
