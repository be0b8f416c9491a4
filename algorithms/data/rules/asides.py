"""Rows among the data that are not data: units, totals, notes, and the header over again."""

import math
import re
from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.data.cells import Cells
from algorithms.data.files.grid import Grid, Row
from algorithms.data.files.separator import COMMENT_MARKS
from algorithms.data.options import DecimalMark
from algorithms.data.rules.header import Top
from algorithms.data.rules.numbers import looks_like_number, read_with_best_mark

_TOTALS_WORD = (
    r"(?i)\s*(?:(?:grand |sub-? ?)?totals?|sum|summe|gesamt|all|overall|average|avg|mean|"
    r"(?:합|총|소|누) *계|총 *합계?|계|합|전 *체|전 *국|평 *균)\s*[:.]?\s*(?:\(.*\))?"
)
_UNIT = re.compile(
    r"[(\[（].*[)\]）]|.*[/°%²³$€£¥₩㎡㎏㎝㎞℃].*|[kcmnµμ]?(m|g|l|s|w|wh|j|n|v|a|pa|hz|mol|b)[23]?"
    r"|[-–]|in|ft|lbs?|oz|mi|mph|mpg|hp|rpm|psi|bar|ppm|t|h|hrs?|min|sec|c|f|k|deg|kcal|cal|pcs"
    r"|(year|yr|month|week|day|hour|minute|second|point|unit|dollar|euro|meter|metre|gram)s?"
    r"|usd|eur|krw|gbp|won|count|percent|[천만억]? ?[원명개]|[세년월일점회건평층분초도]|시간",
    re.IGNORECASE,
)
_NOTE = re.compile(r"[*※#]|(notes?|sources?|출처|자료|주|참고|단위)\s*\d*\s*[:)]", re.IGNORECASE)
_MOST_ROWS = 60  # looked at for notes, and taken for totals


def is_units_row(top: Top, at: int) -> bool:
    """Units over the numbers, in the row just under the header."""
    if at + 1 >= len(top.rows):
        return False
    words, below = top.words[at], top.words[at + 1 :]
    over_numbers = [word for column, word in words.items() if column in top.numeric]
    others = {c: word for c, word in words.items() if c not in top.numeric and word != "-"}
    if set(over_numbers) & top.numbers or set(words.values()) <= top.gaps - {"-"}:
        return False
    if any(row.get(c) == word for row in below for c, word in words.items() if word != "-"):
        return False
    units = [word for word in over_numbers if _UNIT.fullmatch(word)]
    real = [word for word in units if word not in top.gaps]
    if others:
        return bool(real) and 2 * len(units) > len(over_numbers)
    return bool(over_numbers) and (2 * len(units) >= len(over_numbers) or len(over_numbers) > 1)


def note_rows(grid: Grid, body: Ints, width: int) -> list[Row]:
    """Comment lines anywhere, and notes under the table. `width` counts its columns."""
    marked = [at for at, cells in grid.uneven.items() if cells[0].startswith(COMMENT_MARKS)]
    lone = [at for at in marked if len(grid.uneven[at]) == 1 or grid.uneven[at][0][1:2] == " "]
    notes = grid.rows(np.intersect1d(np.array(lone, np.intp), body)) if lone else []
    last = grid.rows(body[-_MOST_ROWS:])
    start = len(last)
    while start > 1 and width > 1 and _is_mere_text(last[start - 1], width):
        start -= 1
    for at in range(start, len(last)):
        text = next(iter(last[at].words.values()))
        after_gap = last[at].index > last[at - 1].index + 1
        if after_gap or _NOTE.match(text) or (len(last[at].words) == 1 and text.count(" ") > 2):
            return notes + [row for row in last[at:] if row not in notes]
    return notes


def _is_mere_text(row: Row, width: int) -> bool:
    first = next(iter(row.words.values()))
    if _NOTE.match(first) and len(row.words) < width:
        return True
    if looks_like_number(Cells.of(row.words.values())).any():
        return False
    return len(row.words) == 1 or 2 * len(row.cells) <= width


def repeated_headers(columns: Sequence[Cells], titles: Sequence[str]) -> Ints:
    same = np.full(len(columns[0]), len(columns) > 1)
    for cells, title in zip(columns, titles, strict=True):
        same[same] = cells.where(same).among({title, title.strip(), "\ufeff" + title})
    return np.flatnonzero(same)


def totals_rows(columns: Sequence[Cells], mark: DecimalMark | None) -> tuple[Ints, Ints]:
    """Rows with a totals word: those whose numbers add up, and those whose numbers don't."""
    named = np.zeros(len(columns[0]), np.bool_)
    ends = np.unique(np.r_[: min(len(named), 1), max(0, len(named) - 1000) : len(named)])
    for cells in columns:
        is_word = has_totals_word(cells.take(ends))
        if is_word.sum() <= min(_MOST_ROWS, len(ends) / 2):  # more often, it is a label
            named[ends[is_word]] = True
    rows = np.flatnonzero(named)
    votes = np.zeros((2, len(rows)), np.intp)
    for cells in columns if len(rows) else ():
        if looks_like_number(cells.take(rows).trimmed()).any():
            values = read_with_best_mark(cells.trimmed(), mark or ".")[0]
            for index, row in enumerate(rows.tolist()):
                if not np.isnan(values[row]):
                    start = int(rows[index - 1]) if index else 0
                    votes[int(_adds_up(values, named, start, row)), index] += 1
    matching = (votes[1] > 0) & (votes[1] >= votes[0])
    return rows[matching], rows[~matching & (votes[0] > 0)]


def has_totals_word(cells: Cells) -> Mask:
    return cells.matches(_TOTALS_WORD)


def _adds_up(values: Floats, named: Mask, start: int, row: int) -> bool:
    """Whether the row's value is the sum or the mean of all rows, or of those since `start`."""
    decimals = len(np.format_float_positional(values[row], trim="-").partition(".")[2])
    is_data = ~named & ~np.isnan(values)
    for part in (values[is_data], values[start:row][is_data[start:row]]):
        with np.errstate(over="ignore", invalid="ignore"):
            results = (part.sum(), part.mean()) if len(part) > 1 else ()
        for result in results:
            if math.isclose(result, values[row], rel_tol=1e-3, abs_tol=0.5 * 0.1**decimals):
                return True
    return False
