"""Which separator a text uses: the one under which its first lines best agree on a width."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile

from algorithms.data.options import ALIGNED, NO_SEPARATOR, SPACED

COMMENT_MARKS = ("#", "%", "@", "//")
# In order of preference: a comma is often part of a cell, and the others seldom are.
_CANDIDATES = "\t;|,"
WIDE_COMMA = "，"
_SPACES_AGREE = 0.7
_HAS_NUMBER = re.compile(r"(^|\s)[-+]?[\d.,]+(\s|$)")
_GAP = re.compile(r"\s{2,}|\t")
_NUMBER_WITH_COMMA = re.compile(r"\W{0,2}\d[\d.]*(,\d+)?\W{0,2}|\??")

csv.field_size_limit(2**31 - 1)


@dataclass(frozen=True)
class Fit:
    separator: str
    width: int  # the number of cells in most rows
    share: float  # of the rows that agree


def split(lines: Sequence[str], separator: str) -> list[list[str]]:
    """For a glance at a few lines. Whole files go through `delimited`."""
    if separator == ALIGNED:
        return [_GAP.split(line.strip()) for line in lines]
    spaced = separator == SPACED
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
    filled = [line for line in lines if line.strip()]
    fits = (fit(filled, separator) for separator in _CANDIDATES + WIDE_COMMA)
    best = max(fits, key=lambda fit: fit.share)
    if best.share <= 0.5 and _is_aligned(filled):
        return ALIGNED
    if _is_spaced(filled, best):
        return SPACED
    if best.share == 0 or (best.separator in (",", WIDE_COMMA) and _is_one_column(lines, best)):
        return NO_SEPARATOR
    return best.separator


def separator_inside(cells: Sequence[str]) -> str | None:
    """For a file's only column: the separator of the whole rows that its cells hold, if they do."""
    if not re.search(r"[^\W\d]", cells[0]) or any("\n" in cell for cell in cells):
        return None
    return next((sign for sign in _CANDIDATES if fit(cells, sign).share == 1), None)


def _is_aligned(lines: Sequence[str]) -> bool:
    """Columns with wide gaps between them, and single spaces inside cells such as "New York"."""
    gaps, spaces = fit(lines, ALIGNED), fit(lines, SPACED)
    # Wide numbers narrow a gap to one space, as in "0.5  18.0 296.0".
    joins_numbers = any(re.search(r"(^|\s)[-+]?[\d.]+ [-+]?[\d.]+(\s|$)", line) for line in lines)
    return gaps.share > max(_SPACES_AGREE, spaces.share) and not joins_numbers


def _is_spaced(lines: Sequence[str], rival: Fit) -> bool:
    """Spaces also stand inside names, so they need more evidence than other separators."""
    if rival.separator == "\t" and rival.share > 0.5:
        return _tabs_only_align(lines)
    spaces, text = fit(lines, SPACED), "\n".join(lines)
    has_numbers = _HAS_NUMBER.search(text)
    if rival.share > 0.5:
        decimal_commas = rival.separator == "," and not re.search(r"\D,|,\D", text)
        return decimal_commas and spaces.share == 1 and bool(has_numbers)
    agree = spaces.share > _SPACES_AGREE and (has_numbers or spaces.width > 2 or "  " in text)
    return bool(agree) and (len(split(lines[:1], SPACED)[0]) > 1 or spaces.width > 2)


def _tabs_only_align(lines: Sequence[str]) -> bool:
    """Whether tabs and spaces are mixed as one kind of gap. Titles and notes have no say."""
    first = next(at for at, line in enumerate(lines) if "\t" in line)
    header = lines[first - 1 : first] if _HAS_NUMBER.search(lines[first]) else []
    lines = [*header, *(line for line in lines[first:] if "\t" in line or _HAS_NUMBER.search(line))]
    tabs, spaces = fit(lines, "\t"), fit(lines, SPACED)
    if header and len(split(header, SPACED)[0]) != spaces.width:
        return _tabs_only_align(lines[1:])  # it was a title
    aligned = re.search(r"\d {2,}\d", "\n".join(lines)) and spaces.width > tabs.width
    if spaces.share == tabs.share:
        return bool(aligned)
    return spaces.share > tabs.share


def _is_one_column(lines: Sequence[str], commas: Fit) -> bool:
    """A name directly over numbers such as 1,5."""
    name, *rest = dropwhile(lambda line: not line, (line.strip() for line in lines))
    numbers = all(_NUMBER_WITH_COMMA.fullmatch(line.replace(WIDE_COMMA, ",")) for line in rest)
    return commas.width == 2 and commas.separator not in name and numbers and bool(rest[0])
