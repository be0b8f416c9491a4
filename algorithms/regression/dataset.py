"""The rows that a regression can use."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from algorithms.arrays import Floats, Ints, Mask
from algorithms.data.roles import Roles
from algorithms.data.table import Column, Table
from algorithms.problems import Notice, Refusal
from algorithms.progress import checkpoint

Rows = Ints | Mask | slice

_CELLS_IN_CACHE = 40_000


@dataclass(frozen=True, eq=False)
class Attribute:
    name: str
    values: NDArray[Any]  # numbers, or for a category, indices into `levels`
    levels: tuple[str, ...] | None = None
    is_date: bool = False  # then its numbers are days since 1970

    @property
    def is_number(self) -> bool:
        return self.levels is None


@dataclass(frozen=True, eq=False)
class Dataset:
    attributes: tuple[Attribute, ...]
    target: str
    y: Floats
    rows: Ints  # positions in the table, ascending; points added by hand come after its end

    def __len__(self) -> int:
        return len(self.y)

    @property
    def is_plane(self) -> bool:
        """Whether one number attribute and the target are all there is to draw."""
        return len(self.attributes) == 1 and self.attributes[0].is_number

    def take(self, rows: Rows) -> "Dataset":
        taken = tuple(replace(a, values=a.values[rows]) for a in self.attributes)
        return Dataset(taken, self.target, self.y[rows], self.rows[rows])

    def with_values(self, index: int, values: NDArray[Any]) -> "Dataset":
        attributes = list(self.attributes)
        attributes[index] = replace(attributes[index], values=values)
        return replace(self, attributes=tuple(attributes))

    def blocks(self, columns: int) -> Iterator["Dataset"]:
        """A few rows at a time, so that no matrix of all rows is ever held."""
        size = max(_CELLS_IN_CACHE // columns, 4 * columns)
        for start in range(0, len(self), size):
            checkpoint(start / len(self))
            yield self.take(slice(start, start + size))


def complete_rows(table: Table, roles: Roles) -> tuple[Dataset, list[Notice]]:
    """The rows with no missing cell among the target and the features."""
    if roles.target.kind != "number":
        raise Refusal("regression.target_not_number", column=roles.target.name)
    gappy = [column for column in (*roles.features, roles.target) if column.missing.any()]
    notices = list(roles.notices)
    rows: Rows = slice(None)
    if gappy:
        missing = np.logical_or.reduce([column.missing for column in gappy])
        rows, names = np.flatnonzero(~missing), [column.name for column in gappy]
        if missing.all():
            raise Refusal("regression.no_complete_rows", columns=names)
        lines = table.lines[missing]
        notices.append(
            Notice("regression.missing_cells", count=len(lines), columns=names, line=int(lines[0]))
        )
    attributes = tuple(_attribute(column, rows) for column in roles.features)
    y, positions = roles.target.numbers[rows], np.arange(len(table))[rows]
    return Dataset(attributes, roles.target.name, y, positions), notices


def _attribute(column: Column, rows: Rows) -> Attribute:
    checkpoint()
    if column.kind == "number":
        return Attribute(column.name, column.numbers[rows], is_date=bool(column.style.dates))
    codes, names = column.labels.codes[rows], column.labels.names
    first_row = np.full(len(names), len(codes))
    np.minimum.at(first_row, codes, np.arange(len(codes)))
    order = np.argsort(first_row)
    levels = tuple(names[code] for code in order[: np.count_nonzero(first_row < len(codes))])
    return Attribute(column.name, np.argsort(order).astype(np.int32)[codes], levels)
