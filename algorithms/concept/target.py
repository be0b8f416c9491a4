"""The target column as yes or no: one positive label against the rest."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Ints, Mask
from algorithms.concept.attributes import Attribute, as_number, spelling_among
from algorithms.data.roles import evident_positive
from algorithms.data.table import MISSING, Column


@dataclass(frozen=True, eq=False)
class Target:
    name: str
    labels: tuple[str, ...]  # the positive one among them, whether or not a row has it
    codes: Ints
    positive: str

    @property
    def is_positive(self) -> Mask:
        return np.asarray(self.codes == self.labels.index(self.positive))

    @property
    def negative(self) -> str:
        """The label that a positive row is flipped to."""
        return next((label for label in self.labels if label != self.positive), f"¬{self.positive}")

    def label(self, row: int) -> str:
        return "?" if self.codes[row] == MISSING else self.labels[int(self.codes[row])]

    def flipped(self, rows: Ints) -> "Target":
        if not len(rows):
            return self
        labels = tuple(dict.fromkeys((*self.labels, self.negative)))
        rows, codes = rows[self.codes[rows] != MISSING], self.codes.copy()
        yes, no = labels.index(self.positive), labels.index(self.negative)
        codes[rows] = np.where(codes[rows] == yes, no, yes)
        return Target(self.name, labels, codes, self.positive)


def target_of(column: Column, classes: Attribute, positive: str) -> Target:
    codes = classes.codes(column)
    if (label := spelling_among(positive, classes.values)) is not None:
        return Target(column.name, classes.values, codes, label)
    if column.kind == "number":
        matching = column.numbers == as_number(positive)
        if matching.any() and not classes.cuts:
            label = classes.values[int(codes[np.argmax(matching)])]
            return Target(column.name, classes.values, codes, label)
        codes = np.where(matching, len(classes.values), codes)  # one number out of its bin
    return Target(column.name, (*classes.values, positive), codes, positive)


def default_positive(classes: Attribute) -> tuple[str, bool] | None:
    """An evident label or else the first in sorted order, and whether it was evident."""
    if not classes.values:
        return None
    if evident := evident_positive(classes.values):
        return evident, True
    if 1 in classes.numbers:
        return classes.values[classes.numbers.index(1)], True
    return min(classes.values) if not (classes.numbers or classes.cuts) else classes.values[
        0
    ], False
