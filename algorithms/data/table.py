"""The immutable snapshot of data that every learner reads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.data.options import DateOrder, DecimalMark, ReadOptions
from algorithms.problems import Notice, Refusal

Kind = Literal["number", "category"]
AsideKind = Literal["title", "note", "ruler", "units", "totals", "header"]

MISSING = -1


@dataclass(frozen=True, eq=False)
class Labels:
    """Row i has the label `names[codes[i]]`, or none if its code is MISSING.

    Names are in order of first appearance.
    """

    codes: Ints
    names: tuple[str, ...]


@dataclass(frozen=True)
class Style:
    """How a column's numbers were written. Dates are numbers too: days since 1970-01-01."""

    decimal: DecimalMark = "."
    dates: DateOrder | None = None


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    values: Floats | Labels  # NaN marks a missing number
    cells: Sequence[str] | None = None  # as typed, if anybody typed them
    declared: tuple[str, ...] = ()  # values that the attribute can take, seen or not
    left_out: Notice | None = None  # why it is not a feature unless the user names it
    style: Style = field(default_factory=Style)
    title: str | None = None  # the header as typed, which may be blank or repeated
    notices: tuple[Notice, ...] = ()  # its share of the table's

    @property
    def kind(self) -> Kind:
        return "category" if isinstance(self.values, Labels) else "number"

    @property
    def numbers(self) -> Floats:
        if isinstance(self.values, Labels):
            raise Refusal("data.not_numbers", column=self.name)
        return self.values

    @cached_property
    def labels(self) -> Labels:
        """The cells as labels. Each distinct number is named as it was first typed."""
        if isinstance(self.values, Labels):
            return self.values
        known = np.flatnonzero(~self.missing)
        _, first, inverse = np.unique(self.values[known], return_index=True, return_inverse=True)
        codes = np.full(len(self.values), MISSING, np.int32)
        codes[known] = np.argsort(np.argsort(first))[inverse]
        return Labels(codes, tuple(self.text(row).strip() for row in known[np.sort(first)]))

    @cached_property
    def missing(self) -> Mask:
        if isinstance(self.values, Labels):
            return np.asarray(self.values.codes == MISSING)
        return np.isnan(self.values)

    def text(self, row: int) -> str:
        """The cell as it was typed."""
        if self.cells is not None:
            return self.cells[row]
        if self.missing[row]:
            return ""
        if isinstance(self.values, Labels):
            return self.values.names[int(self.values.codes[row])]
        return repr(float(self.values[row])).removesuffix(".0")


@dataclass(frozen=True)
class Aside:
    """A row of the file that is not data. It is kept so that saving loses nothing."""

    kind: AsideKind
    line: int
    cells: tuple[str, ...]  # one for each column, except in titles and notes


@dataclass(frozen=True, eq=False)
class Origin:
    """How a table was read: what was asked for, and what was found."""

    options: ReadOptions = field(default_factory=ReadOptions)
    encoding: str | None = None  # only for a text file
    separator: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    header: int = 1
    decimal: DecimalMark | None = None  # the mark for columns that could be read with either
    asides: tuple[Aside, ...] = ()
    notices: tuple[Notice, ...] = ()  # those about the file as a whole


@dataclass(frozen=True, eq=False)
class Table:
    """Compared and hashed by identity, so that results can be cached on it."""

    name: str
    columns: tuple[Column, ...]
    ids: Ints  # one a row, kept through edits
    lines: Ints  # where each row stands in its file, counting from 1; 0 for a row typed in
    notices: tuple[Notice, ...] = ()
    origin: Origin = field(default_factory=Origin)

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    @property
    def is_blank(self) -> bool:
        return all(column.missing.all() for column in self.columns)

    def column(self, name: str) -> Column:
        for column in self.columns:
            if column.name == name:
                return column
        raise Refusal("data.no_such_column", column=name, columns=self.names)


def make_table(name: str, columns: Mapping[str, Floats | Sequence[str | None]]) -> Table:
    """A table of generated data: arrays become numbers, and lists become labels."""
    built = tuple(
        Column(title, cells.astype(float) if isinstance(cells, np.ndarray) else _encode(cells))
        for title, cells in columns.items()
    )
    ids = np.arange(len(built[0].missing))
    return Table(name, built, ids, lines=ids + 2)


def _encode(cells: Sequence[str | None]) -> Labels:
    seen: dict[str, int] = {}
    codes = [MISSING if cell is None else seen.setdefault(cell, len(seen)) for cell in cells]
    return Labels(np.array(codes, np.int32), tuple(seen))
