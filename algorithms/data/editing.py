"""Edits. Each gives a new Table, whose cells are read by the same rules as a file's.

An edit may wait behind others, so the rows or columns that it names may have gone meanwhile.
"""

import io
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

import numpy as np

from algorithms.arrays import Ints
from algorithms.data.cells import Cells
from algorithms.data.files.formulas import unguarded
from algorithms.data.files.grid import columns_of
from algorithms.data.files.limits import check_shape
from algorithms.data.files.separator import split
from algorithms.data.options import ReadOptions
from algorithms.data.rules.layout import Layout
from algorithms.data.rules.tabulate import column_names, tabulate
from algorithms.data.table import Column, Origin, Table
from algorithms.problems import Refusal


def new_table(name: str) -> Table:
    titles, ids = ("x1", "x2", "y"), np.arange(1)
    return tabulate(Layout(name, titles, columns_of([()], len(titles)), ids, 0 * ids, Origin()))


def cells_of(column: Column) -> Cells:
    """As typed, or for generated data as they would be."""
    if column.cells is not None:
        return Cells.of(column.cells)
    if column.kind == "category":
        names = column.labels.names
        return Cells.of((*names, "")).take(
            np.where(column.missing, len(names), column.labels.codes)
        )
    return Cells.of_numbers(column.numbers)


def layout_of(table: Table) -> Layout:
    titles = [column.name if column.title is None else column.title for column in table.columns]
    origin = table.origin
    if generated := [column for column in table.columns if column.cells is None]:
        kinds = {**{column.name: column.kind for column in generated}, **origin.options.kinds}
        origin = replace(origin, options=replace(origin.options, kinds=kinds))
    if declared := {column.name: column.declared for column in table.columns if column.declared}:
        origin = replace(origin, options=replace(origin.options, values=declared))
    columns = [cells_of(column) for column in table.columns]
    return Layout(table.name, titles, columns, table.ids, table.lines, origin)


def with_cells(table: Table, row: int, column: int, block: Sequence[Sequence[str]]) -> Table:
    """Put a block of cells in, from this corner. The table grows to hold it."""
    width = max(map(len, block))
    check_shape(row + len(block), column + width)
    layout = _with_new_rows(layout_of(table), len(table), row + len(block) - len(table))
    while len(layout.columns) < column + width:
        layout = _with_new_column(layout, len(layout.columns))
    typed = [[unicodedata.normalize("NFC", cell) for cell in cells] for cells in block]
    columns = list(layout.columns)
    for at, cells in enumerate(columns_of(typed, width), column):
        columns[at] = columns[at].put(row + np.arange(len(block)), cells)
    return tabulate(replace(layout, columns=columns), table.columns)


def with_pasted(table: Table, row: int, column: int, text: str) -> Table:
    """Put in cells copied from a spreadsheet."""
    block = [cells or [""] for cells in split(list(io.StringIO(text, newline="")), "\t")]
    if "'" in text:
        block = [list(unguarded(Cells.of(cells))) for cells in block]
    return with_cells(table, row, column, block)


def with_blanks(table: Table, blocks: Sequence[tuple[range, range]]) -> Table:
    """Empty the cells in these ranges of rows and of columns."""
    layout = layout_of(table)
    cells = list(layout.columns)
    for span, columns in blocks:
        rows = np.arange(span.start, min(span.stop, len(table)))
        for at in range(columns.start, min(columns.stop, len(cells))):
            cells[at] = cells[at].put(rows, Cells.blank(len(rows)))
    return tabulate(replace(layout, columns=cells), table.columns)


def with_new_row(table: Table, before: int) -> Table:
    return tabulate(_with_new_rows(layout_of(table), min(before, len(table)), 1))


def with_rows(table: Table, rows: Ints) -> Table:
    """These rows, in this order."""
    if not len(rows):
        raise Refusal("data.nothing_left")
    return tabulate(layout_of(table).with_rows(rows))


def without_rows(table: Table, rows: Ints) -> Table:
    return with_rows(table, np.delete(np.arange(len(table)), rows[rows < len(table)]))


def with_rows_moved(table: Table, rows: Ints, to: int) -> Table:
    """The first of `rows` ends up at `to`, and the others follow it."""
    rows = rows[rows < len(table)]
    others = np.delete(np.arange(len(table)), rows)
    return with_rows(table, np.insert(others, np.clip(to, 0, len(others)), rows))


def sorted_by(table: Table, column: int, descending: bool = False) -> Table:
    """Ties keep their order, and missing cells go last."""
    key = table.columns[min(column, len(table.columns) - 1)]
    if key.kind == "number":
        values = key.numbers
    else:
        ranks = np.append(Cells.of(key.labels.names).lowered().ranks(), np.nan)
        values = ranks[key.labels.codes]
    return with_rows(table, np.argsort(-values if descending else values, kind="stable"))


def with_new_column(table: Table, before: int) -> Table:
    check_shape(len(table), len(table.columns) + 1)
    return tabulate(
        _with_new_column(layout_of(table), min(before, len(table.columns))), table.columns
    )


def without_columns(table: Table, columns: Sequence[int]) -> Table:
    kept = [at for at in range(len(table.columns)) if at not in columns]
    if not kept:
        raise Refusal("data.nothing_left")
    return tabulate(_with_columns(layout_of(table), kept), table.columns)


def with_title(table: Table, column: int, title: str) -> Table:
    """Rename a column. What was chosen for it goes along."""
    if column >= len(table.columns):
        return table
    layout = layout_of(table)
    titles = list(layout.titles)
    titles[column] = unicodedata.normalize("NFC", title)
    if (name := " ".join(titles[column].split())) in {*table.names} - {table.names[column]}:
        raise Refusal("data.name_taken", column=name)
    renamed = dict(zip(table.names, column_names(titles), strict=True))
    origin = replace(layout.origin, options=_renamed(layout.origin.options, renamed))
    return tabulate(replace(layout, titles=titles, origin=origin), table.columns)


def reread(table: Table, **changes: Any) -> Table:
    """The same cells, with other `ReadOptions` for what they mean."""
    layout = layout_of(table)
    origin = replace(layout.origin, options=replace(layout.origin.options, **changes))
    return tabulate(replace(layout, origin=origin))


def with_rows_restored(table: Table, kind: str) -> Table:
    """Take the rows of units, of totals or of the header back among the data, where they stood."""
    return tabulate(layout_with_asides(table, kind))


def layout_with_asides(table: Table, kind: str) -> Layout:
    layout = layout_of(table)
    asides = layout.origin.asides
    back = [aside for aside in asides if aside.kind == kind]
    layout = _with_new_rows(layout, len(table), len(back))
    rows, lines = len(table) + np.arange(len(back)), np.array([aside.line for aside in back])
    typed = columns_of([aside.cells for aside in back], len(table.columns))
    layout = replace(
        layout,
        columns=[cells.put(rows, new) for cells, new in zip(layout.columns, typed, strict=True)],
        lines=np.append(table.lines, lines),
        origin=replace(layout.origin, asides=tuple(a for a in asides if a.kind != kind)),
    )
    return layout.with_rows(np.insert(np.arange(len(table)), places(table, lines), rows))


def places(table: Table, lines: Ints) -> Ints:
    """Before which row each of these lines of the file belongs."""
    return np.searchsorted(np.maximum.accumulate(table.lines), lines)


def _with_new_rows(layout: Layout, before: int, rows: int) -> Layout:
    if rows <= 0:
        return layout
    size = len(layout.ids)
    longer = replace(
        layout,
        columns=[Cells.joined((cells, Cells.blank(rows))) for cells in layout.columns],
        ids=np.append(layout.ids, layout.ids.max(initial=-1) + 1 + np.arange(rows)),
        lines=np.append(layout.lines, np.zeros(rows, np.intp)),
    )
    return longer.with_rows(np.insert(np.arange(size), before, size + np.arange(rows)))


def _with_new_column(layout: Layout, before: int) -> Layout:
    taken, width = set(column_names(layout.titles)), len(layout.columns)
    title = next(name for number in count(before + 1) if (name := f"x{number}") not in taken)
    columns = [*layout.columns, Cells.blank(len(layout.ids))]
    wider = replace(layout, titles=[*layout.titles, title], columns=columns)
    return _with_columns(wider, [*range(before), width, *range(before, width)])


def _with_columns(layout: Layout, order: Sequence[int]) -> Layout:
    asides = tuple(
        aside
        if aside.kind in ("title", "note")
        else replace(aside, cells=tuple((*aside.cells, "")[at] for at in order))
        for aside in layout.origin.asides
    )
    titles, columns = [layout.titles[at] for at in order], [layout.columns[at] for at in order]
    names = column_names(layout.titles)
    renamed = dict(zip((names[at] for at in order), column_names(titles), strict=True))
    origin = replace(layout.origin, asides=asides, options=_renamed(layout.origin.options, renamed))
    return replace(layout, titles=titles, columns=columns, origin=origin)


def _renamed(options: ReadOptions, names: Mapping[str, str]) -> ReadOptions:
    return replace(
        options,
        kinds={names[old]: kind for old, kind in options.kinds.items() if old in names},
        values={names[old]: values for old, values in options.values.items() if old in names},
        keep_columns=tuple(names[old] for old in options.keep_columns if old in names),
    )
