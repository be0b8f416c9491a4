"""Numbers as people write them."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats, Mask
from algorithms.data.cells import Cells
from algorithms.data.options import DecimalMark

OTHER_MARK: dict[DecimalMark, DecimalMark] = {".": ",", ",": "."}

_GAP_WORDS = (
    r"(?i)n[/.]?a\.?|<na>|[-+]?nan|[-+]?(?:inf|infinity|∞)|null|[-–—.]|결측|"
    r"#[a-z/0_]+[!?]|#n/a|#{3,}|err:\d+"
)
# A Korean Windows shows the backslash as ₩, and saves ₩ as a backslash.
_SIGN = r"(?:[\p{Sc}\\%％원円元]|[A-DF-Z]{1,2}\$|USD|EUR|KRW|GBP|JPY|CHF)"
# Only units of measure: "1st" and "2학년" are labels.
_UNIT = (
    r"(?:[mck]?[mg]|m[lL]|[lL]|lbs?|oz|ft|[ck]?m[2²³]|㎡|㎏|㎝|평|km/h|mph|[°º][CF]|℃|kWh?|kcal)"
)
_FULL_WIDTH = dict(zip("０１２３４５６７８９．，－＋−–", "0123456789.,-+--", strict=True))
_EXPONENT = r"(?:[eE][-+]?\d+)?"


def is_gap_word(cells: Cells) -> Mask:
    """Words that stand for a missing number: NA, inf, a spreadsheet's errors."""
    return cells.matches(_GAP_WORDS)


def read_numbers(cells: Cells, mark: DecimalMark) -> Floats:
    """The value of each trimmed cell, or NaN if it is no finite number with this decimal mark."""
    try:
        values = _read_bare(cells, mark)
    except ValueError:
        if unit := shared_unit(cells):
            cells = cells.substituted(rf"(\d) ?{unit}$", r"\1")
        values = np.full(len(cells), np.nan)
        bare = cells.matches(rf"[-+]?(?:\d+[{mark}]?\d*|[{mark}]\d+){_EXPONENT}")
        values[bare] = _read_bare(cells.where(bare), mark)
        dressed, codes = cells.where(~bare).distinct()
        values[~bare] = _read_dressed(dressed, mark)[codes]
    return np.where(np.isfinite(values), values, np.nan)


def shared_unit(cells: Cells) -> str | None:
    """The unit after most of the numbers, if no cell has another: 5 kg and 300 g are not alike."""
    sample = cells.sample(1000)
    measured = sample.where(sample.matches(rf"[-+]?[\d.,]*\d ?{_UNIT}"))
    units = measured.substituted(r"^[-+\d., ]+", "").distinct()[0]
    return units[0] if len(units) == 1 and 2 * len(measured) > len(sample) else None


def read_with_best_mark(cells: Cells, usual: DecimalMark) -> tuple[Floats, DecimalMark]:
    """One mark holds for all the cells: the usual one, unless the other reads more of them."""
    values, other = read_numbers(cells, usual), OTHER_MARK[usual]
    unread = np.isnan(values)
    if unread.any() and not np.isnan(read_numbers(cells.where(unread), other)).all():
        rival = read_numbers(cells, other)
        if np.isnan(rival).sum() < unread.sum():
            return rival, other
    return values, usual


def looks_like_number(cells: Cells) -> Mask:
    is_number = ~np.isnan(read_numbers(cells, "."))
    if not is_number.all():
        is_number[~is_number] = ~np.isnan(read_numbers(cells.where(~is_number), ","))
    return is_number


def evident_mark(samples: Sequence[Cells]) -> DecimalMark | None:
    """The mark that a file's columns agree on, by the cells that can be read in only one way."""
    cells = Cells.joined(samples).trimmed()
    point, comma = (~np.isnan(read_numbers(cells, mark)) for mark in OTHER_MARK)
    only_point, only_comma = (point & ~comma).sum(), (comma & ~point).sum()
    return None if only_point == only_comma else "." if only_point > only_comma else ","


def _read_bare(cells: Cells, mark: DecimalMark) -> Floats:
    if mark == ",":
        cells = cells.replaced(".", "!").replaced(",", ".")  # so that a point does not parse
    if len(cells) > 1000:
        cells.sample(1000).floats()  # failing is slow, so find out on a few
    return cells.floats()


def _read_dressed(cells: Cells, mark: DecimalMark) -> Floats:
    """With thousands marks, a currency or percent sign, full-width digits, or (12) for −12."""
    if cells.matches(f".*[{''.join(_FULL_WIDTH)}].*").any():
        for wide, plain in _FULL_WIDTH.items():
            cells = cells.replaced(wide, plain)
    group = rf"[{OTHER_MARK[mark]}'’\p{{Zs}}]"
    lakhs = r"[1-9]\d?(?:,\d\d)+,\d{3}" if mark == "." else r"\d"
    whole = rf"[1-9]\d{{0,2}}(?:{group}\d{{3}})+|{lakhs}|\d+"
    digits = rf"(?:(?:{whole})(?:[{mark}]\d*)?|[{mark}]\d+)"
    before, after = rf"(?:{_SIGN}\p{{Zs}}*)?", rf"(?:\p{{Zs}}*{_SIGN})?"
    signed = rf"(?:[-+]?{before}|{before}[-+]){digits}{_EXPONENT}{after}"
    bracketed = rf"{before}\({before}{digits}{after}\){after}"
    if cells.occurrences("-").any():  # 1.50- is negative, but 3- is a grade or a range
        cells = cells.substituted(rf"^([\d.,]+[{mark}]\d+)-$", r"-\1")
        cells = cells.substituted(r"^(?:\p{Sc}\p{Zs}*-|-\p{Zs}*\p{Sc})$", "0")  # as accountants do
    fits = cells.matches(f"{signed}|{bracketed}")
    plain_cells = cells.where(fits).substituted(rf"EUR|[^-+(\deE{mark}]+", "").replaced("(", "-")
    values = np.full(len(cells), np.nan)
    values[fits] = _read_bare(plain_cells, mark)
    return values
