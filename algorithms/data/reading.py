"""Files as tables."""

import csv
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from algorithms.data.samples import sample_at
from algorithms.data.table import MISSING, Column, Kind, Labels, Table
from algorithms.problems import Refusal


def read_table(source: str) -> Table:
    """Read a path or `sample:NAME`."""
    sample = sample_at(source)
    name, cells = _read_cells(source)
    kinds, values = (sample.kinds, sample.values) if sample else ({}, {})
    columns = [_column(title, typed, kinds.get(title)) for title, typed in cells.items()]
    return _table(name, [replace(c, declared=tuple(values.get(c.name, ()))) for c in columns])


def read_like(source: str, training: Table, needed: Sequence[str]) -> Table:
    """Read rows to predict or test on, with the training table's kinds and spellings.

    A category keeps the training codes, and new labels follow them. Every `needed` column must be
    there; the training table's other columns are kept if they are.
    """
    name, cells = _read_cells(source)
    for title in needed:
        if title not in cells:
            raise Refusal("data.no_such_column", column=title, columns=tuple(cells))
    return _table(name, [_like(c, cells[c.name]) for c in training.columns if c.name in cells])


def instance_like(cells: Mapping[str, str], training: Table) -> Table:
    """One typed row, by column name, read as `read_like` would read it."""
    return _table("", [_like(training.column(title), [cell]) for title, cell in cells.items()])


def _read_cells(source: str) -> tuple[str, dict[str, Sequence[str]]]:
    sample = sample_at(source)
    path = sample.path if sample else Path(source)
    try:
        header, *rows = csv.reader(path.read_text(encoding="utf-8-sig").splitlines())
        cells: dict[str, Sequence[str]] = dict(zip(header, zip(*rows, strict=True), strict=True))
    except (OSError, ValueError) as error:
        raise Refusal("data.unreadable", path=source) from error
    return sample.title if sample else path.name, cells


def _table(name: str, columns: Sequence[Column]) -> Table:
    ids = np.arange(len(columns[0].missing))
    return Table(name, tuple(columns), ids, ids + 2)


def _like(model: Column, cells: Sequence[str]) -> Column:
    known = model.labels.names if model.kind == "category" else ()
    return _column(model.name, cells, model.kind, known)


def _column(
    name: str, cells: Sequence[str], kind: Kind | None, known: Sequence[str] = ()
) -> Column:
    if kind != "category":
        try:
            numbers = [np.nan if cell in ("", "?") else float(cell) for cell in cells]
            return Column(name, np.array(numbers), cells)
        except ValueError as error:
            if kind == "number":
                raise Refusal("data.not_numbers", column=name) from error
    seen = {label: code for code, label in enumerate(known)}
    codes = [MISSING if cell in ("", "?") else seen.setdefault(cell, len(seen)) for cell in cells]
    return Column(name, Labels(np.array(codes, np.int32), tuple(seen)), cells)
