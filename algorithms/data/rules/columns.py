"""Whether a column holds numbers, dates or labels, and whether it is fit to learn from."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Ints
from algorithms.data.cells import Cells
from algorithms.data.options import DecimalMark, ReadOptions
from algorithms.data.rules.dates import looks_like_date, resembles_date
from algorithms.data.rules.labels import read_labels
from algorithms.data.rules.numbers import is_gap_word, looks_like_number, shared_unit
from algorithms.data.rules.quantities import SAMPLE, Quantities, as_dates, as_numbers
from algorithms.data.table import Column
from algorithms.problems import Notice

_NUMBER_SHARE = 0.8
_FEW_VALUES = 10
_LEAST_FOR_IDENTIFIER = 8
_ID_LIKE = re.compile(
    r"|#|n[or]\.?|№|idx|index|row ?(no|number|names?)?|unnamed: ?\d+|(.*[ _.])?id"
    r"|(?-i:.*[a-z]I[dD])|.*번호|순번|연번|[rt]id|example|instance|obs(ervation)?|예제",
    re.IGNORECASE,
)


def read_column(
    name: str, title: str, cells: Cells, lines: Ints, options: ReadOptions, mark: DecimalMark | None
) -> Column:
    """`title` is the header as typed, and `mark` the decimal mark that the file speaks for."""
    found = _quantities(name, cells, options, mark)
    if found and (name in options.kinds or _is_quantity(found)):
        column = _number_column(found, cells, lines)
    else:
        labels, notices = read_labels(name, cells, options)
        if found and found.share >= 0.5:
            dates = found.style.dates is not None
            notices.insert(0, found.about_strays("data.kept_as_category", lines, dates=dates))
        elif name not in options.kinds and (cell := _date_among(labels.names)):
            notices.insert(0, Notice("data.unread_dates", column=name, cell=cell))
        column = Column(name, labels, cells, notices=tuple(notices))
    left_out = None if name in options.keep_columns else _reason_to_leave_out(column, title)
    return replace(column, title=title, declared=options.values.get(name, ()), left_out=left_out)


def column_like(model: Column, cells: Cells, lines: Ints, options: ReadOptions) -> Column:
    """New cells of a column, read with its kind, its number format and its spellings."""
    if model.kind == "category":
        labels, _ = read_labels(model.name, cells, options, model.labels.names)
        return Column(model.name, labels, cells, model.declared)
    if model.style.dates:
        found = as_dates(model.name, cells, options, model.style.dates)
    else:
        found = _in_unit_of(model, as_numbers(model.name, cells, options, model.style.decimal))
    return _number_column(replace(found, remarks=()), cells, lines)


def _in_unit_of(model: Column, found: Quantities) -> Quantities:
    """Numbers in another unit are strays: 5 kg is no 5 for a model that learnt from grams."""
    taught = [n.fields["unit"] for n in model.notices if n.kind == "data.unit_left_off"]
    if (unit := shared_unit(found.cells)) in (None, *taught):
        return found
    foreign = found.cells.matches(rf".*\d ?{unit}")
    values = np.where(foreign, np.nan, found.values)
    return replace(found, values=values, strays=found.strays | foreign)


def _quantities(
    name: str, cells: Cells, options: ReadOptions, mark: DecimalMark | None
) -> Quantities | None:
    """The cells as numbers or dates, unless a sample shows that they are plainly neither."""
    kind = options.kinds.get(name)
    if kind is None:
        sample = cells.where(cells.lengths > 0).sample(SAMPLE).trimmed()
        sample = sample.where(~sample.among(("", *options.missing)) & ~is_gap_word(sample))
        numbers = looks_like_number(sample)
        if 3 * numbers.sum() >= len(sample):
            kind = "number"
        elif 3 * looks_like_date(sample).sum() >= len(sample):
            kind = "date"
    if kind == "date":
        return as_dates(name, cells, options, None)
    return as_numbers(name, cells, options, mark) if kind == "number" else None


def _is_quantity(found: Quantities) -> bool:
    """Over 80% numbers, unless a word recurs among few values, as "more" does among 2 and 4."""
    if found.share <= _NUMBER_SHARE:
        return False
    strays = found.cells.where(found.strays)
    if len(strays.lowered().distinct()[0]) == len(strays):
        return True
    return len(found.cells.where(~found.gaps).distinct()[0]) > _FEW_VALUES


def _date_among(labels: Sequence[str]) -> str | None:
    """One of the labels, if most of them resemble dates or times."""
    sample = Cells.of(labels[:SAMPLE])
    alike = sample.where(resembles_date(sample))
    return alike[0] if 2 * len(alike) > len(sample) else None


def _number_column(found: Quantities, cells: Cells, lines: Ints) -> Column:
    values = np.full(len(cells), np.nan)
    values[found.rows] = found.values
    return Column(found.name, values, cells, style=found.style, notices=tuple(found.notices(lines)))


def _reason_to_leave_out(column: Column, title: str) -> Notice | None:
    rows = len(column.missing)
    known = rows - int(column.missing.sum())
    if not known:
        return Notice("data.empty_column", column=column.name)
    if column.kind == "category":
        if len(column.labels.names) == known >= _LEAST_FOR_IDENTIFIER:
            return Notice("data.identifier", column=column.name)
    elif rows > 1 and _ID_LIKE.fullmatch(title.strip()) and (np.diff(column.numbers) == 1).all():
        return Notice("data.row_number", column=column.name)
    return None
