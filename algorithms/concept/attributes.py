"""Columns as attributes: each has a short list of values, and numbers with many go into bins."""

import math
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import ROUND_FLOOR, Decimal
from itertools import pairwise

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.data.rules.dates import date_text
from algorithms.data.table import MISSING, Column

MOST_UNBINNED = 10
DEFAULT_BINS = 3
UNSEEN = -2  # the code of a value that the attribute does not list


@dataclass(frozen=True)
class Attribute:
    name: str
    values: tuple[str, ...]
    numbers: tuple[float, ...] = ()  # what each value stands for, in a column of few numbers
    cuts: tuple[float, ...] = ()  # where each bin but the first starts

    def codes(self, column: Column) -> Ints:
        """Each cell's index in `values`, or MISSING or UNSEEN."""
        if column.kind == "category":
            if column.labels.names == self.values[: len(column.labels.names)]:
                return column.labels.codes
            index = {value: code for code, value in enumerate(self.values)}
            known = [index.get(label, UNSEEN) for label in column.labels.names]
            return np.array([*known, MISSING], np.int32)[column.labels.codes]
        codes = np.full(len(column.numbers), 0 if self.cuts else UNSEEN, np.int16)
        for cut in self.cuts:
            codes += column.numbers >= cut
        for code, number in enumerate(self.numbers):
            codes += (column.numbers == number) * np.int16(code - UNSEEN)
        codes[column.missing] = MISSING
        return codes


def attribute_of(column: Column, bins: int = DEFAULT_BINS, added: Iterable[str] = ()) -> Attribute:
    """The values seen, then those declared for the column or `added` by the user."""
    declared = [unicodedata.normalize("NFC", text).strip() for text in (*column.declared, *added)]
    if column.kind == "category":
        return Attribute(column.name, _extended(column.labels.names, declared))
    ordered = np.sort(column.numbers)[: np.count_nonzero(~column.missing)]
    distinct = np.append(ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]])
    if len(distinct) > MOST_UNBINNED:
        cuts = _cuts(ordered, bins, rounded=not column.style.dates)
        write = date_text if column.style.dates else _number_text
        return Attribute(column.name, _bin_names(list(map(write, cuts))), cuts=cuts)
    seen = [column.text(int(np.argmax(column.numbers == number))).strip() for number in distinct]
    numbers, new = distinct.tolist(), list[str]()
    for text in declared:
        number = as_number(text)
        if all(number != known for known in numbers) and text not in (*seen, *new, "", "?"):
            numbers.append(number)
            new.append(text)
    return Attribute(column.name, (*seen, *new), tuple(numbers))


def as_number(text: str) -> float:
    """NaN if it is not one."""
    try:
        return float(text)
    except ValueError:
        return math.nan


def spelling_among(text: str, labels: Sequence[str]) -> str | None:
    """The label that the user means by `text`, whatever its case, if only one can be meant."""
    text = unicodedata.normalize("NFC", text).strip()
    if text in labels:
        return text
    alike = [label for label in labels if label.casefold() == text.casefold()]
    return alike[0] if len(alike) == 1 else None


def _extended(seen: tuple[str, ...], declared: Sequence[str]) -> tuple[str, ...]:
    values = seen
    # As when a file is read, case tells short codes apart (AA, Aa, aa) but not words.
    are_codes = bool(declared) and all(len(value) <= 2 for value in (*seen, *declared))
    for text in declared:
        is_known = text in values if are_codes else spelling_among(text, values) is not None
        if not is_known and text not in ("", "?"):
            values += (text,)
    return values


def _cuts(ordered: Floats, bins: int, rounded: bool) -> tuple[float, ...]:
    """Cuts that put about as many rows into each bin, with no more digits than they need."""
    lowest = ordered[0]
    second_lowest = ordered[np.searchsorted(ordered, lowest, side="right")]
    exact = np.unique(np.maximum(ordered[np.arange(1, bins) * len(ordered) // bins], second_lowest))
    if not rounded:
        return tuple(exact.tolist())
    edges = [Decimal(repr(float(edge))) for edge in (lowest, *exact)]
    narrowest = min(high - low for low, high in pairwise(edges))
    unit = Decimal(10) ** (narrowest.adjusted() - 2)
    return tuple(float((edge / unit).to_integral_value(ROUND_FLOOR) * unit) for edge in edges[1:])


def _number_text(number: float) -> str:
    return repr(number).removesuffix(".0")


def _bin_names(edges: Sequence[str]) -> tuple[str, ...]:
    middle = (f"[{low}, {high})" for low, high in pairwise(edges))
    return (f"<{edges[0]}", *middle, f"≥{edges[-1]}")
