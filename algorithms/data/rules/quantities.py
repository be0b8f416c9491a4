"""A column's cells as numbers or dates, with a word on everything that was not plain."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.data.cells import Cells
from algorithms.data.options import DateOrder, DecimalMark, ReadOptions
from algorithms.data.rules.dates import date_text, read_dates
from algorithms.data.rules.numbers import (
    is_gap_word,
    read_numbers,
    read_with_best_mark,
    shared_unit,
)
from algorithms.data.table import Style
from algorithms.problems import Notice

SAMPLE = 500
_MOST_NAMED = 4
_PLAIN = r"-?(?:0|[1-9]\d*)(?:\.\d+)?"
_EXACT_UP_TO = 2.0**53


@dataclass(frozen=True, eq=False)
class Quantities:
    """What became of the cells of one column that are not blank."""

    name: str
    rows: Ints
    cells: Cells
    values: Floats
    style: Style
    remarks: tuple[Notice, ...]  # on how the values were understood
    gaps: Mask  # NA and the like
    strays: Mask  # any other cell that is not a value

    @property
    def share(self) -> float:
        """Of values among the cells, not counting NA and the like."""
        cells = len(self.values) - int(self.gaps.sum())
        return 1 - int(self.strays.sum()) / cells if cells else 0

    def notices(self, lines: Ints) -> Iterator[Notice]:
        if self.strays.any():
            yield self.about_strays("data.stray_words", lines)
        if self.gaps.any():
            words = tuple(self.cells.where(self.gaps).distinct()[0][:_MOST_NAMED])
            count = int(self.gaps.sum())
            yield Notice("data.gap_words", column=self.name, words=words, count=count)
        yield from self.remarks

    def about_strays(self, kind: str, lines: Ints, **more: object) -> Notice:
        first = np.flatnonzero(self.strays)[:_MOST_NAMED]
        rows = self.rows[first]
        found = tuple(zip(self.cells.take(first), lines[rows].tolist(), rows.tolist(), strict=True))
        return Notice(kind, column=self.name, found=found, count=int(self.strays.sum()), **more)


def as_numbers(
    name: str, column: Cells, options: ReadOptions, usual: DecimalMark | None
) -> Quantities:
    """`usual` is the decimal mark that the rest of the file speaks for, if any."""
    rows, cells = _present(column, options)
    if options.decimal:
        values, mark = read_numbers(cells, options.decimal), options.decimal
    else:
        values, mark = read_with_best_mark(cells, usual or ".")
    remarks = _number_remarks(name, cells, values, mark, is_sure=bool(options.decimal))
    return _quantities(name, rows, cells, values, Style(mark), tuple(remarks))


def as_dates(name: str, column: Cells, options: ReadOptions, usual: DateOrder | None) -> Quantities:
    rows, cells = _present(column, options)
    readings = read_dates(cells)
    read = {order: int(np.isfinite(values).sum()) for order, values in readings.items()}
    best = [order for order in readings if read[order] == max(read.values())]
    stated = next((order for order in (options.dates, usual) if order in best), None)
    order = stated or best[0]
    values, remarks = readings[order], [Notice("data.dates", column=name)]
    for other in best if stated is None else ():
        if len(differ := np.flatnonzero(np.abs(readings[other] - values) > 0)):
            at = int(differ[0])
            both = {"taken": date_text(values[at]), "or_else": date_text(readings[other][at])}
            doubt = Notice("data.date_order", column=name, cell=cells[at], other=other, **both)
            remarks.insert(0, doubt)
            break
    return _quantities(name, rows, cells, values, Style(dates=order), tuple(remarks))


def _present(column: Cells, options: ReadOptions) -> tuple[Ints, Cells]:
    cells = column.trimmed()
    present = ~cells.among(("", *options.missing))
    return np.flatnonzero(present), cells.where(present)


def _quantities(
    name: str, rows: Ints, cells: Cells, values: Floats, style: Style, remarks: tuple[Notice, ...]
) -> Quantities:
    unread = np.isnan(values)
    gaps = unread.copy()
    gaps[unread] = is_gap_word(cells.where(unread))
    return Quantities(name, rows, cells, values, style, remarks, gaps, unread & ~gaps)


def _number_remarks(
    name: str, cells: Cells, values: Floats, mark: DecimalMark, is_sure: bool
) -> Iterator[Notice]:
    """Readings that are likely right, but that the user may have meant otherwise."""
    sample = cells.sample(SAMPLE)
    if mark == "." and sample.matches(_PLAIN).all():
        sample = sample[:0]  # which spares a wide table thousands of searches
    if not is_sure:
        # A lone point is a decimal point so plainly that it needs no remark.
        marked = sample.where(sample.matches(".*,.*" if mark == "." else ".*[.,].*"))
        if len(marked) and marked.matches(r"\D*[1-9]\d{0,2}[.,]\d{3}\D*").all():
            value = float(read_numbers(marked[:1], mark)[0])
            if np.isfinite(value):
                yield Notice(
                    "data.either_mark", column=name, cell=marked[0], value=value, mark=mark
                )
    if len(bracketed := sample.where(sample.matches(r".*\(\D?\d[\d.,]*\D?\).?"))):
        yield Notice("data.brackets", column=name, cell=bracketed[0])
    if unit := shared_unit(sample):
        yield Notice("data.unit_left_off", column=name, unit=unit)
    if unlike := _unlike_signs(sample):
        yield Notice("data.mixed_signs", column=name, cells=unlike)
    if len(padded := sample.where(sample.matches(r"0\d+"))) and np.ptp(sample.lengths) == 0:
        yield Notice("data.leading_zeros", column=name, cell=padded[0])
    huge = cells.where(values > _EXACT_UP_TO).sample(SAMPLE)
    whole = huge.where(huge.matches(r"\d{1,400}"))
    if rounded := next((cell for cell in whole if int(cell) != float(cell)), None):
        yield Notice("data.rounded", column=name, cell=rounded)


def _unlike_signs(cells: Cells) -> tuple[str, ...]:
    """Two cells that are not on one scale: 50% and 0.5, or $5 and €5."""
    if not cells.matches(r".*[%\p{Sc}].*").any():
        return ()
    cells = cells.where(cells.matches(r"\PL*[1-9]\PL*"))
    signs = cells.substituted(r"[^%$€£¥₩]", "")
    first = dict(zip(reversed(signs), reversed(cells), strict=True))
    if "%" not in first:
        first.pop("", None)  # people often leave the currency out
    return tuple(sorted(first.values())[:2]) if len(first) > 1 else ()
