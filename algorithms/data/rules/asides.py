"""Rows among the data that are not data: units, notes, and the header over again."""

import re
from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Ints
from algorithms.data.cells import Cells
from algorithms.data.files.grid import Grid, Row
from algorithms.data.files.separator import COMMENT_MARKS
from algorithms.data.rules.header import Top
from algorithms.data.rules.numbers import looks_like_number

_UNIT = re.compile(
    r"[(\[（].*[)\]）]|.*[/°%²³$€£¥₩㎡㎏㎝㎞℃].*|[kcmnµμ]?(m|g|l|s|w|wh|j|n|v|a|pa|hz|mol|b)[23]?"
    r"|[-–]|in|ft|lbs?|oz|mi|mph|mpg|hp|rpm|psi|bar|ppm|t|h|hrs?|min|sec|c|f|k|deg|kcal|cal|pcs"
    r"|(year|yr|month|week|day|hour|minute|second|point|unit|dollar|euro|meter|metre|gram)s?"
    r"|usd|eur|krw|gbp|won|count|percent|[천만억]? ?[원명개]|[세년월일점회건평층분초도]|시간",
    re.IGNORECASE,
)
_NOTE = re.compile(
    r"[*※]|#+\s|```|(notes?|sources?|출처|자료|주|참고|단위)\s*\d*\s*[:)]", re.IGNORECASE
)
_RULER = re.compile(r"[-=:+|_ ]*[-=_]{2}[-=:+|_ ]*")
_MOST_NOTES = 60


def is_ruler(row: Row) -> bool:
    """A drawn line, as under the header of a Markdown table."""
    return all(map(_RULER.fullmatch, row.words.values()))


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
    lone += [at for at, cells in grid.uneven.items() if _RULER.fullmatch("".join(cells))]
    notes = grid.rows(np.intersect1d(np.array(lone, np.intp), body)) if lone else []
    last = grid.rows(body[-_MOST_NOTES:])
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
