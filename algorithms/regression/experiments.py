"""Points moved, added, removed or left out by hand. The table itself never changes."""

from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Ints, Mask
from algorithms.regression.dataset import Dataset

Point = tuple[int, float, float]  # id, x, y


@dataclass(frozen=True)
class Experiment:
    """Rows go by their ids, which last through edits of the table. Added points count from −1."""

    placed: tuple[Point, ...] = ()  # moved or added
    left_out: tuple[int, ...] = ()  # still drawn
    removed: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.placed or self.left_out or self.removed)

    def placing(self, point: int, x: float, y: float) -> "Experiment":
        places = {id_: place for id_, *place in self.placed} | {point: [x, y]}
        return replace(self, placed=tuple((id_, x, y) for id_, (x, y) in places.items()))

    def adding(self, x: float, y: float) -> "Experiment":
        return self.placing(min([0, *(id_ for id_, _, _ in self.placed)]) - 1, x, y)

    def toggling(self, point: int) -> "Experiment":
        return replace(self, left_out=tuple(sorted(set(self.left_out) ^ {point})))

    def removing(self, point: int) -> "Experiment":
        return replace(self, removed=(*self.removed, point))


@dataclass(frozen=True, eq=False)
class Points:
    """All rows of `data` keep their places whatever is removed, and added ones follow them."""

    data: Dataset
    ids: Ints
    left_out: Mask
    removed: Mask
    training: Dataset


def carry_out(experiment: Experiment, data: Dataset, table_ids: Ints) -> Points:
    ids = table_ids[data.rows]
    if experiment.placed and data.is_plane:
        added = np.array([id_ for id_, _, _ in experiment.placed if id_ < 0], ids.dtype)
        ids, blank = np.append(ids, added), np.zeros(len(added))
        xs, ys = np.append(data.attributes[0].values, blank), np.append(data.y, blank)
        for id_, x, y in experiment.placed:
            xs[ids == id_], ys[ids == id_] = x, y
        rows = np.append(data.rows, len(table_ids) + np.arange(len(added)))
        data = replace(data.with_values(0, xs), y=ys, rows=rows)
    removed = np.isin(ids, experiment.removed)
    left_out = np.isin(ids, experiment.left_out) & ~removed
    unused = removed | left_out
    return Points(data, ids, left_out, removed, data.take(~unused) if unused.any() else data)
