"""A column of text, kept in Arrow: compact, quick to pickle, and searched without the GIL."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar, overload

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from algorithms.arrays import Floats, Ints, Mask

T = TypeVar("T", bound=np.generic)

SPACES = " \t\n\r\u00a0\u2009\u200b\u202f\u3000\ufeff"
_BATCH = 20_000


class Cells(Sequence[str]):
    """Arrays go in and out through their buffers: pyarrow's converters would import pandas.

    Patterns are in RE2's syntax, whose time is linear in the text.
    """

    def __init__(self, array: Any) -> None:
        self.array = array

    @staticmethod
    def of(texts: Iterable[str]) -> "Cells":
        if isinstance(texts, Cells):
            return texts
        encoded = [text.encode(errors="replace") for text in texts]
        offsets = np.cumsum([0, *map(len, encoded)], dtype=np.int32)
        buffers = pa.py_buffer(offsets), pa.py_buffer(b"".join(encoded))
        return Cells(pa.StringArray.from_buffers(len(encoded), *buffers))

    @staticmethod
    def blank(rows: int) -> "Cells":
        return Cells.of([""]).take(np.zeros(rows, np.intp))

    @staticmethod
    def of_numbers(values: Floats) -> "Cells":
        """The shortest texts that read back exactly. NaN is an empty cell."""
        missing = np.flatnonzero(np.isnan(values))
        texts = Cells(_arrow(values, np.float64).cast(pa.string()))
        return texts.put(missing, Cells.blank(len(missing)))

    @staticmethod
    def joined(parts: Iterable["Cells"]) -> "Cells":
        return Cells(pa.concat_arrays([part.array for part in parts] or [Cells.of(()).array]))

    def __len__(self) -> int:
        return len(self.array)

    @overload
    def __getitem__(self, row: int) -> str: ...
    @overload
    def __getitem__(self, row: slice) -> "Cells": ...
    def __getitem__(self, row: int | slice) -> "str | Cells":
        if isinstance(row, slice):
            return self.take(np.arange(*row.indices(len(self))))
        return str(self.array[row].as_py())

    def __iter__(self) -> Iterator[str]:
        for start in range(0, len(self), _BATCH):
            yield from self.array.slice(start, _BATCH).to_pylist()

    def __reduce__(self) -> tuple[Any, ...]:
        return Cells, (self.array,)

    def take(self, rows: Ints) -> "Cells":
        if len(rows) and rows[-1] - rows[0] == len(rows) - 1 and (rows[1:] > rows[:-1]).all():
            return Cells(self.array.slice(rows[0], len(rows)))
        return Cells(self.array.take(_arrow(rows, np.int64)))

    def where(self, wanted: Mask) -> "Cells":
        if wanted.all():
            return self
        bits = pa.py_buffer(np.packbits(wanted, bitorder="little"))
        return Cells(self.array.filter(pa.Array.from_buffers(pa.bool_(), len(self), [None, bits])))

    def put(self, rows: Ints, new: "Cells") -> "Cells":
        """A copy with `new` in those rows."""
        if not len(rows):
            return self
        order = np.arange(len(self))
        order[rows] = len(self) + np.arange(len(rows))
        return Cells.joined((self, new)).take(order)

    def sample(self, most: int) -> "Cells":
        """Up to `most` cells, evenly spread."""
        return self[:: max(1, -(-len(self) // most))]

    @property
    def lengths(self) -> Ints:
        """In bytes."""
        return _numpy(pc.binary_length(self.array), np.int32)

    @cached_property
    def _has_spaces(self) -> bool:
        """False only if trimming would change nothing. It saves a copy of most columns."""
        data = np.frombuffer(self.array.buffers()[2] or b"", np.int8)
        return len(data) > 100 * len(self) or bool(data.min(initial=127) <= ord(" "))

    def trimmed(self) -> "Cells":
        return Cells(pc.utf8_trim(self.array, SPACES)) if self._has_spaces else self

    def lowered(self) -> "Cells":
        return Cells(pc.utf8_lower(self.array))

    def among(self, words: Iterable[str]) -> Mask:
        wanted = Cells.of(words)
        found = np.asarray(self.lengths <= wanted.lengths.max(initial=-1))
        found[found] = _mask(pc.is_in(self.where(found).array, value_set=wanted.array))
        return found

    def matches(self, pattern: str) -> Mask:
        """Which cells match as a whole."""
        if not len(self):  # compiling a pattern takes longer than matching a small column
            return np.zeros(0, np.bool_)
        return _mask(pc.match_substring_regex(self.array, f"^(?:{pattern})$"))

    def occurrences(self, text: str) -> Ints:
        return _numpy(pc.count_substring(self.array, text), np.int32)

    def replaced(self, text: str, new: str) -> "Cells":
        return Cells(pc.replace_substring(self.array, text, new))

    def substituted(self, pattern: str, new: str) -> "Cells":
        return Cells(pc.replace_substring_regex(self.array, pattern, new)) if len(self) else self

    def groups(self, pattern: str) -> dict[str, "Cells"]:
        """The named groups of a pattern that every cell matches."""
        found = pc.extract_regex(self.array, f"^(?:{pattern})$")
        return {field.name: Cells(found.field(field.name)) for field in found.type}

    def distinct(self) -> tuple["Cells", Ints]:
        """The different cells in order of first appearance, and which of them each row has."""
        encoded = self.array.dictionary_encode()
        return Cells(encoded.dictionary), _numpy(encoded.indices, np.int32)

    def ranks(self) -> Ints:
        """Each cell's place in sorted order."""
        return _numpy(pc.rank(self.array, tiebreaker="dense"), np.int64)

    def floats(self) -> Floats:
        """Correctly rounded, as by `float`. Raises ValueError if any cell is not a number."""
        return _numpy(self.array.cast(pa.float64()), np.float64)


def zipped(columns: Sequence[Cells], separator: str) -> Cells:
    """Each row's cells as one text."""
    between = Cells.of([separator]).array[0]
    return Cells(pc.binary_join_element_wise(*(cells.array for cells in columns), between))


def _arrow(values: NDArray[Any], dtype: type[np.generic]) -> Any:
    buffer = pa.py_buffer(np.ascontiguousarray(values, dtype))
    return pa.Array.from_buffers(pa.from_numpy_dtype(dtype), len(values), [None, buffer])


def _numpy(array: Any, dtype: type[T]) -> NDArray[T]:
    values = np.frombuffer(array.buffers()[1] or b"", dtype, array.offset + len(array))
    return values[array.offset :]


def _mask(array: Any) -> Mask:
    return np.asarray(_numpy(array.cast(pa.uint8()), np.uint8) > 0)
