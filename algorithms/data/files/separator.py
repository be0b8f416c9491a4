"""Which separator a text uses: the one under which its first lines best agree on a width."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from algorithms.data.options import NO_SEPARATOR

COMMENT_MARKS = ("#", "%", "@", "//")
# In order of preference: a comma is often part of a cell, and the others seldom are.
_CANDIDATES = "\t;|,"
_NUMBER_WITH_COMMA = re.compile(r"\W{0,2}\d[\d.]*(,\d+)?\W{0,2}|\??")

csv.field_size_limit(2**31 - 1)


@dataclass(frozen=True)
class Fit:
    separator: str
    width: int  # the number of cells in most rows
    share: float  # of the rows that agree


def split(lines: Sequence[str], separator: str) -> list[list[str]]:
    """For a glance at a few lines. Whole files go through `delimited`."""
    spaced = separator == " "
    lines = [line.replace("\t", " ").strip() for line in lines] if spaced else lines
    return list(csv.reader(lines, delimiter=separator, skipinitialspace=spaced))


def fit(lines: Sequence[str], separator: str) -> Fit:
    filled = [line for line in lines if line.strip()]
    data = [line for line in filled if not line.startswith(COMMENT_MARKS)]
    rows = split(data if len(data) > 1 else filled, separator)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return Fit(separator, 1, 0)
    width = max(widths, key=lambda width: (widths[width], width))
    return Fit(separator, width, (widths[width] + widths.total()) / (2 * len(rows)))


def find_separator(lines: Sequence[str]) -> str:
    lines = [line for line in lines if line.strip()]
    best = max((fit(lines, separator) for separator in _CANDIDATES), key=lambda fit: fit.share)
    if _is_spaced(lines, best):
        return " "
    if best.share == 0 or (best.separator == "," and _is_one_column(lines, best)):
        return NO_SEPARATOR
    return best.separator


def _is_spaced(lines: Sequence[str], rival: Fit) -> bool:
    """Spaces also stand inside names, so they need more evidence than other separators."""
    spaces, text = fit(lines, " "), "\n".join(lines)
    if rival.separator == "\t" and rival.share > 0.5:
        aligned = re.search(r"\d {2,}\d", text) and spaces.width > rival.width
        return spaces.share > rival.share or (spaces.share == rival.share and bool(aligned))
    has_numbers = re.search(r"(?m)(^| )[-+]?[\d.,]+( |$)", text)
    if rival.share > 0.5:
        decimal_commas = rival.separator == "," and not re.search(r"\D,|,\D", text)
        return decimal_commas and spaces.share == 1 and bool(has_numbers)
    agree = spaces.share > 0.7 and (has_numbers or spaces.width > 2 or "  " in text)
    return bool(agree) and (len(split(lines[:1], " ")[0]) > 1 or spaces.width > 2)


def _is_one_column(lines: Sequence[str], commas: Fit) -> bool:
    """A name over numbers such as 1,5."""
    numbers = all(_NUMBER_WITH_COMMA.fullmatch(line.strip()) for line in lines[1:])
    return commas.width == 2 and "," not in lines[0] and numbers
