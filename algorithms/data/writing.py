"""Tables as CSV files that open right in Excel and read back the same."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from algorithms.arrays import Ints
from algorithms.atomic import replacing
from algorithms.data.cells import Cells, zipped
from algorithms.data.editing import cells_of, layout_of, layout_with_asides, places
from algorithms.data.files.formulas import guarded
from algorithms.data.files.grid import Grid, columns_of
from algorithms.data.reading import read_table
from algorithms.data.rules.layout import Layout
from algorithms.data.rules.totals import find_totals
from algorithms.data.table import Aside, Column, Table
from algorithms.problems import Refusal
from algorithms.progress import checkpoint

_CELLS_AT_A_TIME = 200_000
_LINE_END = "\r\n"


def write_table(table: Table, path: Path) -> None:
    """Whole or not at all. Excel needs the byte-order mark to know UTF-8."""
    with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        file.writelines(_text(table))


def read_differently(table: Table, path: Path) -> list[str]:
    """The columns of a saved table that need the user's choices again, which CSV cannot hold."""
    try:
        again = {column.name: column for column in read_table(str(path)).columns}
    except Refusal:
        return [*table.names]
    return [c.name for c in table.columns if c.name not in again or not _same(c, again[c.name])]


def copied_text(columns: Sequence[Column], rows: Ints) -> str:
    """For pasting into a spreadsheet."""
    return _csv([cells_of(column).take(rows) for column in columns], "\t")


def _csv(columns: Sequence[Cells], separator: str) -> str:
    """Rows of cells, quoted where they need it, and with no cell that could run as a formula."""
    return "".join(line + _LINE_END for line in zipped(list(map(_quoted, columns)), separator))


def _text(table: Table) -> Iterator[str]:
    layout = layout_of(table)
    # Among semicolons, neither Excel nor our reader takes a decimal comma for a thousands mark.
    separator = ";" if any(column.style.decimal == "," for column in table.columns) else ","
    asides = sorted(layout.origin.asides, key=lambda aside: aside.line)

    def line(cells: Sequence[str]) -> str:
        return _csv(columns_of([cells], len(cells)), separator)

    if titles := [aside for aside in asides if aside.kind == "title"]:
        yield from (line(aside.cells) for aside in titles)
        yield _LINE_END
    yield line(layout.titles)
    start = 0
    for place, aside, stands_apart in _placed(table, asides[len(titles) :]):
        yield from _rows(layout, start, place, separator)
        yield _LINE_END * stands_apart + line(aside.cells)
        start = place
    yield from _rows(layout, start, len(table), separator)


def _placed(table: Table, asides: Sequence[Aside]) -> list[tuple[int, Aside, bool]]:
    """Each with the row it goes before, and whether it needs an empty line above it."""
    below = ("note",) if _totals_hold(table) else ("totals", "note")
    placed = [
        (0 if aside.kind in ("ruler", "units") else int(place), aside, False)
        for aside, place in zip(asides, places(table, _lines(asides)), strict=True)
        if aside.kind not in below
    ]
    placed.sort(key=lambda entry: entry[0])
    for kind in below:
        block = [aside for aside in asides if aside.kind == kind]
        placed += [(len(table), aside, aside is block[0]) for aside in block]
    return placed


def _totals_hold(table: Table) -> bool:
    """Whether the totals still add up where they stood. If not, they must stand apart."""
    lines = _lines([aside for aside in table.origin.asides if aside.kind == "totals"])
    if not len(lines):
        return True
    whole = layout_with_asides(table, "totals")
    found = find_totals(whole.columns, whole.origin.decimal)
    return {*lines} <= {whole.lines[totals.row] for totals in found if totals.adds_up}


def _lines(asides: Sequence[Aside]) -> Ints:
    return np.array([aside.line for aside in asides], np.intp)


def _rows(layout: Layout, start: int, stop: int, separator: str) -> Iterator[str]:
    step = 1 + _CELLS_AT_A_TIME // len(layout.columns)
    for first in range(start, stop, step):
        checkpoint(first / len(layout.ids))
        rows = np.arange(first, min(stop, first + step))
        columns = [cells.take(rows) for cells in layout.columns]
        # A row with nothing in it would be skipped when the file is read.
        empty = np.flatnonzero(~Grid(columns, rows).filled())
        columns[0] = columns[0].put(empty, Cells.of("?" * len(empty)))
        yield _csv(columns, separator)


def _same(one: Column, other: Column) -> bool:
    if one.kind == other.kind == "number":
        return np.array_equal(one.numbers, other.numbers, equal_nan=True)
    return one.kind == other.kind and np.array_equal(one.labels.codes, other.labels.codes)


def _quoted(cells: Cells) -> Cells:
    """Quotes go round any separator, as Excel may split at another one than ours."""
    cells = guarded(cells)
    rows = np.flatnonzero(cells.matches(r'(?s).*[",;|\t\r\n].*'))
    return cells.put(rows, cells.take(rows).replaced('"', '""').substituted("(?s)^(.+)", r'"\1"'))
