"""Files as tables, in three stages: bytes to text, text to cells, and cells to a Table."""

import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from algorithms.data.cells import Cells
from algorithms.data.files.delimited import parse
from algorithms.data.files.grid import Grid
from algorithms.data.files.limits import check_limit
from algorithms.data.files.separator import separator_inside
from algorithms.data.files.text import decode, load_bytes
from algorithms.data.files.workbook import is_workbook, read_workbook
from algorithms.data.options import NO_HEADER, ReadOptions
from algorithms.data.rules.columns import column_like
from algorithms.data.rules.layout import Layout, lay_out
from algorithms.data.rules.tabulate import assemble, column_names, tabulate
from algorithms.data.samples import sample_at
from algorithms.data.table import Origin, Table
from algorithms.problems import Notice, Refusal
from algorithms.progress import stage

_LINES_LOOKED_AT = 300


def read_table(source: str, options: ReadOptions | None = None) -> Table:
    """Read a path or `sample:NAME`."""
    with stage(0, 0.6):
        layout = _read_layout(source, options or ReadOptions())
    with stage(0.6, 1):
        return tabulate(layout)


def read_pasted(text: str, name: str, options: ReadOptions | None = None) -> Table:
    """Read cells copied from a spreadsheet, or any text that could have been a file."""
    check_limit("bytes", len(text))
    return tabulate(lay_out(name, *_parse(text, Origin(options or ReadOptions()))))


def read_like(source: str, training: Table, needed: Sequence[str]) -> Table:
    """Read rows to predict or test on, with the training table's kinds and spellings.

    A category keeps the training codes, and new labels follow them. Every `needed` column must be
    there; the training table's other columns are kept if they are.
    """
    taught = training.origin.options
    options = ReadOptions(
        korean_first=taught.korean_first,
        missing=taught.missing,
        header=NO_HEADER if training.origin.header == NO_HEADER else None,
        # Among a few new rows, a label such as "average" could pass for totals by chance.
        keep_rows=all(aside.kind in ("title", "note") for aside in training.origin.asides),
    )
    layout = _read_layout(source, options, training.names)
    names = column_names(layout.titles)
    exact = dict(zip(names, layout.columns, strict=True))
    loose = {name.casefold(): exact[name] for name in names if name not in training.names}
    cells = {name: exact.get(name) or loose.get(name.casefold()) for name in training.names}
    for name in needed:
        if not cells.get(name):
            raise Refusal("data.no_such_column", column=name, columns=tuple(names))
    columns = [
        column_like(model, typed, layout.lines, taught)
        for model in training.columns
        if (typed := cells[model.name])
    ]
    return assemble(layout, columns)


def instance_like(cells: Mapping[str, str], training: Table) -> Table:
    """One typed row, by column name, read as `read_like` would. A word for a number is refused."""
    ids, columns = np.arange(1), []
    for name, cell in cells.items():
        typed = Cells.of([unicodedata.normalize("NFC", cell)])
        columns.append(column_like(training.column(name), typed, ids, training.origin.options))
        if any(notice.kind == "data.stray_words" for notice in columns[-1].notices):
            raise Refusal("data.not_a_number", column=name, cell=cell)
    return Table("", tuple(columns), ids, ids + 2)


def _read_layout(source: str, options: ReadOptions, names: Collection[str] = ()) -> Layout:
    if sample := sample_at(source):
        path, name, options = sample.path, sample.title, sample.options(options)
    else:
        path = Path(source)
        name = unicodedata.normalize("NFC", path.name.encode(errors="replace").decode())
    data = load_bytes(path)
    if is_workbook(data):
        grid, sheet, sheets = read_workbook(data, name, options.sheet)
        chosen = len(sheets) > 1 and options.sheet is None
        notices = (Notice("data.sheet", sheet=sheet, sheets=sheets),) if chosen else ()
        origin = Origin(options, sheet=sheet, sheets=sheets, notices=notices)
    else:
        text, encoding = decode(data, name, options)
        del data  # a large file's bytes need not outlive its text
        guessed = options.encoding is None and not encoding.startswith("utf")
        notices = (Notice("data.encoding", encoding=encoding),) if guessed else ()
        grid, origin = _parse(text, Origin(options, encoding, notices=notices))
    return lay_out(name, grid, origin, names)


def _parse(text: str, origin: Origin) -> tuple[Grid, Origin]:
    grid, separator, notices = parse(text, origin.options.separator)
    if len(grid.columns) == 1 and not grid.uneven and origin.options.separator is None:
        # A spreadsheet that took each line for one cell has saved it in quotes.
        (lines,) = grid.columns
        if inner := separator_inside(list(lines[:_LINES_LOOKED_AT])):
            grid, separator, notices = parse("\n".join(lines), inner)
    return grid, replace(origin, separator=separator, notices=(*origin.notices, *notices))
