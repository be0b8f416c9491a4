"""From a grid to the table inside it. Every row becomes data, is set aside, or is refused."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Ints
from algorithms.data.cells import SPACES, Cells
from algorithms.data.files.grid import Grid, Row
from algorithms.data.options import NO_HEADER, DecimalMark
from algorithms.data.rules.asides import (
    is_ruler,
    is_units_row,
    note_rows,
    repeated_headers,
)
from algorithms.data.rules.header import Top
from algorithms.data.rules.numbers import evident_mark
from algorithms.data.rules.totals import find_totals
from algorithms.data.table import Aside, AsideKind, Origin
from algorithms.problems import Notice, Refusal

_TOP_ROWS, _TOP_CELLS = 300, 30_000


@dataclass(frozen=True, eq=False)
class Layout:
    """A table's cells, not yet read as numbers or labels."""

    name: str
    titles: Sequence[str]
    columns: Sequence[Cells]
    ids: Ints
    lines: Ints
    origin: Origin

    def with_rows(self, rows: Ints) -> "Layout":
        columns = [cells.take(rows) for cells in self.columns]
        return replace(self, columns=columns, ids=self.ids[rows], lines=self.lines[rows])

    def row(self, row: int) -> tuple[str, ...]:
        return tuple(cells[row] for cells in self.columns)


def lay_out(name: str, grid: Grid, origin: Origin, names: Collection[str] = ()) -> Layout:
    """`names` are column names that the header is known to have."""
    filled = np.flatnonzero(grid.filled())
    if not len(filled):
        raise Refusal("data.empty", name=name)
    top, first, has_header = _find_top(grid, filled, origin, names)
    header = top.rows[first] if has_header else None
    body = filled[filled >= top.rows[first].index + has_header]
    titles_above = grid.rows(filled[filled < top.rows[first].index])
    notes = note_rows(grid, body, top.span)
    body = body[np.isin(body, [row.index for row in notes], invert=True)]
    if not len(body):
        raise Refusal("data.no_rows", name=name)

    titles, columns = _used_columns(grid, header, body)
    asides = [Aside("title", row.line, _without_padding(row)) for row in titles_above]
    asides += [Aside("note", row.line, _without_padding(row)) for row in notes]
    guessed = not header and origin.options.header is None
    no_header = [Notice("data.no_header", line=top.rows[first].line)] if guessed else []
    origin = replace(
        origin,
        notices=(*origin.notices, *no_header),
        header=header.line if header else NO_HEADER,
        decimal=_usual_mark(columns, origin),
        asides=tuple(asides),
    )
    layout = Layout(name, titles, columns, np.arange(len(body)), grid.lines[body], origin)
    has_ruler = has_header and len(body) > 1 and is_ruler(grid.rows(body[:1])[0])
    layout = _set_aside(layout, "ruler", np.arange(int(has_ruler)))
    if not origin.options.keep_rows:
        has_units = has_header and len(layout.ids) > 1 and is_units_row(top, first + 1 + has_ruler)
        layout = _set_aside(layout, "units", np.arange(int(has_units)))
        layout = _set_aside(layout, "header", repeated_headers(layout.columns, titles))
        if not len(layout.ids):
            raise Refusal("data.no_rows", name=name)
        gaps = np.flatnonzero(np.diff(body) > 1)
        layout = _without_totals(layout, len(body) - 1 - int(gaps[-1]) if len(gaps) else 0)
    return replace(layout, ids=np.arange(len(layout.ids)))


def _find_top(
    grid: Grid, filled: Ints, origin: Origin, names: Collection[str]
) -> tuple[Top, int, bool]:
    stated, width = origin.options.header, len(grid.columns)
    if stated:
        filled = filled[grid.lines[filled] >= stated]
        if not len(filled) or grid.lines[filled[0]] != stated:
            raise Refusal("data.no_header_there", line=stated)
    count = max(20, min(_TOP_ROWS, _TOP_CELLS // width))
    top = Top(grid.rows(filled[:count]), width, origin.options.missing)
    if stated:
        return top, 0, True
    first, has_header = top.find(names)
    is_named = bool(names) and top.names_in(first, names) > 0
    return top, first, is_named or (has_header and stated is None)


def _used_columns(grid: Grid, header: Row | None, body: Ints) -> tuple[list[str], list[Cells]]:
    """The columns with a name or a value. Refuses rows that have too few cells, or too many."""
    columns = [cells.take(body) for cells in grid.columns]
    typed = header.cells if header else [""] * len(columns)
    used = [
        at
        for at, title in enumerate(typed)
        if title.strip(SPACES) or (at < len(columns) and columns[at].trimmed().lengths.any())
    ]
    needed, room = max(used, default=0) + 1, min(len(typed), len(columns))
    ragged = np.full(len(body), needed > len(columns))
    for cells in columns[room:]:
        ragged |= cells.trimmed().lengths > 0
    uneven = np.flatnonzero(np.isin(body, list(grid.uneven)))
    for at, index in zip(uneven.tolist(), body[uneven].tolist(), strict=True):
        row = grid.uneven[index]
        surplus = "".join(row[max(room, needed) :]).strip(SPACES)
        ragged[at] = len(row) < needed or bool(surplus)
    if ragged.any() or needed > len(columns):
        (bad,) = grid.rows(body[[ragged.argmax()]])
        cells_found = max(bad.words) + 1 if len(bad.cells) > needed else len(bad.cells)
        raise Refusal("data.ragged", line=bad.line, found=cells_found, expected=needed)
    titles = [typed[at] if header else f"A{place + 1}" for place, at in enumerate(used)]
    return titles, [columns[at] for at in used]


def _without_padding(row: Row) -> tuple[str, ...]:
    return tuple(row.cells[: max(row.words) + 1])


def _usual_mark(columns: Sequence[Cells], origin: Origin) -> DecimalMark | None:
    if origin.sheet is not None:
        return "."  # as a workbook's own numbers were written into its grid
    samples = [cells.sample(max(10, 5000 // len(columns))) for cells in columns]
    by_separator = origin.separator == ";" and Cells.joined(samples).matches(r".*\d,\d.*").any()
    return evident_mark(samples) or ("," if by_separator else None)


def _without_totals(layout: Layout, rows_apart: int) -> Layout:
    """The last `rows_apart` rows follow an empty one. If all say "total", they need not add up."""
    rows, notices, size = [], list(layout.origin.notices), len(layout.ids)
    found = find_totals(layout.columns, layout.origin.decimal)
    apart = [totals for totals in found if totals.row >= size - rows_apart]
    for totals in found:
        if totals.adds_up or (len(apart) == rows_apart < size and totals in apart):
            rows.append(totals.row)
        elif totals.row == size - 1 and not totals.is_label:
            line = int(layout.lines[totals.row])
            notices.append(Notice("data.doubtful_totals", line=line, word=totals.word))
    layout = replace(layout, origin=replace(layout.origin, notices=tuple(notices)))
    return _set_aside(layout, "totals", np.array(rows, np.intp))


def _set_aside(layout: Layout, kind: AsideKind, rows: Ints) -> Layout:
    if not len(rows):
        return layout
    asides = [Aside(kind, int(layout.lines[row]), layout.row(row)) for row in rows.tolist()]
    origin = replace(layout.origin, asides=(*layout.origin.asides, *asides))
    return replace(layout.with_rows(np.delete(np.arange(len(layout.ids)), rows)), origin=origin)
