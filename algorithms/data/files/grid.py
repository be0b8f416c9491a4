"""Cells in rows and columns, before anything is known about what they mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from algorithms.arrays import Ints, Mask
from algorithms.data.cells import SPACES, Cells


@dataclass(frozen=True)
class Row:
    index: int
    line: int
    cells: Sequence[str]  # as typed, and as many as the row has

    @property
    def words(self) -> dict[int, str]:
        """The cells that hold something, trimmed, by column."""
        return {at: word for at, cell in enumerate(self.cells) if (word := cell.strip(SPACES))}


@dataclass(frozen=True, eq=False)
class Grid:
    columns: Sequence[Cells]
    lines: Ints
    # Rows with more or fewer cells than there are columns. The columns hold them padded or cut.
    uneven: Mapping[int, Sequence[str]] = field(default_factory=dict)

    def rows(self, indices: Ints) -> list[Row]:
        across = zip(*(column.take(indices) for column in self.columns), strict=True)
        return [
            Row(index, int(self.lines[index]), self.uneven.get(index, cells))
            for index, cells in zip(indices.tolist(), across, strict=True)
        ]

    def filled(self) -> Mask:
        """The rows that hold something."""
        empty = np.ones(len(self.lines), np.bool_)
        for column in self.columns:
            empty[empty] = column.where(empty).trimmed().lengths == 0
        empty[[at for at, cells in self.uneven.items() if "".join(cells).strip(SPACES)]] = False
        return ~empty


def columns_of(rows: Sequence[Sequence[str]], width: int) -> list[Cells]:
    return [Cells.of(row[at] if at < len(row) else "" for row in rows) for at in range(width)]
