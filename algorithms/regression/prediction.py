"""Applying a model to new rows, and to made-up ones along an attribute."""

from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.data.table import MISSING, Table
from algorithms.problems import Notice
from algorithms.progress import checkpoint
from algorithms.regression.dataset import Attribute, Dataset
from algorithms.regression.model import Model

NOWHERE = -1


@dataclass(frozen=True, eq=False)
class Predictions:
    inputs: Dataset
    values: Floats  # NaN where a cell is missing or a category is new
    outside: Ints  # an attribute on which the row is beyond the training range, or NOWHERE
    notices: tuple[Notice, ...]


class Predictor:
    def __init__(self, model: Model, training: Dataset) -> None:
        self.model, self.training = model, training
        self.ranges = {
            index: (float(attribute.values.min()), float(attribute.values.max()))
            for index, attribute in enumerate(training.attributes)
            if attribute.is_number
        }

    def predict(self, table: Table) -> Predictions:
        """`table` has the training attributes' columns, read with the same kinds."""
        rows = np.arange(len(table))
        attributes, unknown = [], np.zeros(len(table), bool)
        for attribute in self.training.attributes:
            checkpoint()
            read, gaps = _read_like(attribute, table)
            attributes.append(read)
            unknown |= gaps
        inputs = Dataset(tuple(attributes), self.training.target, np.zeros(len(table)), rows)
        values = np.where(unknown, np.nan, self.model.predict(inputs))
        outside = np.full(len(table), NOWHERE)
        for index, (low, high) in reversed(self.ranges.items()):
            x = attributes[index].values
            outside[((x < low) | (x > high)) & ~unknown] = index
        notices = []
        if unknown.any():
            count, row = int(unknown.sum()), int(unknown.argmax()) + 1
            notices.append(Notice("regression.unpredicted", count=count, row=row))
        if len(beyond := np.flatnonzero(outside != NOWHERE)):
            name, row = attributes[outside[beyond[0]]].name, int(beyond[0]) + 1
            notices.append(
                Notice("regression.extrapolated", count=len(beyond), row=row, column=name)
            )
        return Predictions(inputs, values, outside, tuple(notices))


def typical_row(data: Dataset) -> Dataset:
    """One made-up row: each number at its median, and each category at its commonest."""
    attributes = []
    for attribute in data.attributes:
        checkpoint()
        values = attribute.values
        if attribute.is_number:
            typical = np.partition(values, len(values) // 2)[len(values) // 2]
        else:
            typical = np.bincount(values).argmax()
        attributes.append(replace(attribute, values=np.array([typical])))
    return Dataset(tuple(attributes), data.target, np.zeros(1), np.zeros(1, np.intp))


def curve(model: Model, row: Dataset, index: int, xs: Floats) -> Floats:
    """The predictions as one attribute runs through `xs`, and the others stay as in `row`."""
    return model.predict(row.take(np.zeros(len(xs), np.intp)).with_values(index, xs))


def sways(model: Model, data: Dataset) -> dict[str, float]:
    """For each attribute, the standard deviation of its part in the predictions."""
    basis, swayed = model.basis, dict.fromkeys((a.name for a in data.attributes), 0.0)
    parts = model.weights[:, None] * basis.columns(data)[:-1]
    for index, span in basis.spans.items() if len(data) else ():
        swayed[data.attributes[index].name] = basis.to_target_units(float(parts[span].sum(0).std()))
    return swayed


def _read_like(attribute: Attribute, table: Table) -> tuple[Attribute, Mask]:
    column = table.column(attribute.name)
    if attribute.levels is None:
        return replace(attribute, values=column.numbers), column.missing
    known = {name: level for level, name in enumerate(attribute.levels)}
    levels = np.array([*(known.get(name, MISSING) for name in column.labels.names), MISSING])
    values = levels[column.labels.codes]
    return replace(attribute, values=values), values == MISSING
