"""Rows of totals: a totals word, and numbers that add up."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Mask
from algorithms.data.cells import Cells
from algorithms.data.options import DecimalMark
from algorithms.data.rules.numbers import looks_like_number, read_with_best_mark

_MEAN = r"average|avg|mean|평 *균"
_SUM = (
    r"(?:grand |sub-? ?)?totals?(?: \pL+)?|sum|summe|gesamt|all|overall"
    r"|[합총소누] *계|총 *(?:합계?|점|액)|계|합|전[체국]"
)
_WORD = r"(?i)\s*(?:{})\s*[:.]?\s*(?:\(.*\))?"
_LAST_ROWS = 1000  # that are searched, besides the first
_MOST_SUBTOTALS = 100


@dataclass(frozen=True)
class Totals:
    row: int
    word: str
    adds_up: bool
    is_label: bool  # the word recurs, and not only in subtotals


def find_totals(columns: Sequence[Cells], mark: DecimalMark | None) -> list[Totals]:
    """The rows that have a totals word and a number."""
    words = _rows_with_words(columns)
    rows = sorted(words)
    is_data = np.ones(len(columns[0]), np.bool_)
    is_data[rows] = False
    are_means = Cells.of(words[row] for row in rows).matches(_WORD.format(_MEAN))
    verdicts: dict[int, list[bool]] = {row: [] for row in rows}
    for cells in columns if rows else ():
        if looks_like_number(cells.take(np.array(rows)).trimmed()).any():
            values = read_with_best_mark(cells.trimmed(), mark or ".")[0]
            for row, start, is_mean in zip(rows, [0, *rows], are_means, strict=False):
                if not np.isnan(values[row]):
                    verdicts[row].append(_adds_up(values, is_data, start, row, is_mean))
    # A third is enough, since a totals row often averages the columns that have no sum.
    sums = {row: 3 * sum(votes) >= len(votes) for row, votes in verdicts.items() if votes}
    spelled = list(words.values())
    labels = {words[row] for row in sums if not sums[row] and spelled.count(words[row]) > 1}
    return [
        Totals(row, words[row], adds_up and words[row] not in labels, words[row] in labels)
        for row, adds_up in sums.items()
    ]


def _rows_with_words(columns: Sequence[Cells]) -> dict[int, str]:
    count = len(columns[0])
    searched = np.unique(np.r_[0, max(0, count - _LAST_ROWS) : count])
    words: dict[int, str] = {}
    for cells in columns:
        rows = searched[cells.take(searched).matches(_WORD.format(f"{_SUM}|{_MEAN}"))]
        if len(rows) <= _MOST_SUBTOTALS:
            words |= dict(zip(rows.tolist(), cells.take(rows).trimmed(), strict=True))
    return words


def _adds_up(values: Floats, is_data: Mask, start: int, row: int, is_mean: bool) -> bool:
    """Whether the row's value, as rounded, sums up all rows or those since `start`."""
    decimals = len(np.format_float_positional(values[row], trim="-").partition(".")[2])
    known = is_data & ~np.isnan(values)
    for part in (values[known], values[start:row][known[start:row]]):
        with np.errstate(over="ignore", invalid="ignore"):
            result = part.sum() / (max(1, len(part)) if is_mean else 1)
        slack = 0.05 if is_mean and not decimals else 0.5 * 0.1**decimals
        if len(part) > 1 and math.isclose(result, values[row], rel_tol=1e-3, abs_tol=slack):
            return True
    return False
