"""From text to a grid, with pyarrow's CSV parser. Every line is accounted for."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.csv

from algorithms.arrays import Ints
from algorithms.data.cells import Cells
from algorithms.data.files.formulas import unguarded
from algorithms.data.files.grid import Grid, columns_of
from algorithms.data.files.limits import check_shape
from algorithms.data.files.separator import WIDE_COMMA, find_separator, fit, split
from algorithms.data.options import ALIGNED, SPACED
from algorithms.problems import Notice, Refusal
from algorithms.progress import checkpoint

_HEAD_LINES, _HEAD_CHARACTERS = 300, 400_000
_PIECE = 1 << 19  # characters tidied at a time, between chances for other threads to run
_BLOCK = 1 << 23  # bytes parsed at a time, and so the longest row
_LINE_END = re.compile(r"\r\n?|\n")
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_QUOTED = r'"[^"\n]*"'


def parse(text: str, separator: str | None) -> tuple[Grid, str, list[Notice]]:
    """The grid, its separator, and what there is to say about it."""
    hint = _EXCEL_HINT.match(text)
    start = hint.end() if hint else 0
    head = _LINE_END.split(text[start : start + _HEAD_CHARACTERS], _HEAD_LINES + 1)[:_HEAD_LINES]
    separator = separator or (hint[1] if hint else find_separator(head))
    delimiter = "\t" if separator in (SPACED, ALIGNED, WIDE_COMMA) else separator
    if len(delimiter.encode()) != 1 or delimiter in '"\r\n\0':
        raise Refusal("data.bad_separator", separator=separator)
    head = "".join(_tidied("\n".join(head), 0, separator)).split("\n")
    width = fit(head, delimiter).width
    check_shape(1, width)

    # With the ending, the last row is empty, unless an open quote swallows it.
    data, line_count = _as_buffer(chain(_tidied(text, start, separator), ["\n\n"]), len(text) + 2)
    check_shape(line_count - 3, width)
    columns, uneven = _records(data, delimiter, width, line_count)

    spans = _spans(columns, uneven, line_count)
    lines = np.cumsum(spans) - spans + 1
    if spans[-1] > 1:
        raise Refusal("data.open_quote", line=int(lines[-1]))
    long = lines[spans > 1]
    notices = [Notice("data.long_cells", line=int(long[0]), count=len(long))] if len(long) else []
    if "'" in text:
        columns = [unguarded(cells) for cells in columns]
        uneven = {at: list(unguarded(Cells.of(cells))) for at, cells in uneven.items()}
    return Grid(columns, lines, uneven), separator, notices


def _as_buffer(pieces: Iterable[str], likely_size: int) -> tuple[Any, int]:
    """UTF-8 in Arrow's own memory, which its threads can free without Python. Counts the lines."""
    data, size, line_count = pa.allocate_buffer(likely_size, resizable=True), 0, 0
    for piece in pieces:
        checkpoint()
        octets = np.frombuffer(piece.encode(errors="replace"), np.uint8)
        start, size = size, size + len(octets)
        if size > data.size:
            data.resize(size + size // 2)
        np.frombuffer(data, np.uint8)[start:size] = octets
        line_count += int(np.count_nonzero(octets == ord("\n")))
    return data.slice(0, size), line_count


def _tidied(text: str, start: int, separator: str) -> Iterator[str]:
    """Pieces of the text as the parser needs it, with letters composed and one kind of line end."""
    while start < len(text):
        line_end = _LINE_END.search(text, start + _PIECE)
        end = line_end.end() if line_end else len(text)
        piece = unicodedata.normalize("NFC", text[start:end])
        if "\r" in piece:
            piece = piece.replace("\r\n", "\n").replace("\r", "\n")
        if end == len(text):
            piece = piece.removesuffix("\x1a")  # the end mark of DOS
        if separator in (SPACED, ALIGNED):
            yield _spaces_as_tabs(piece, separator)
        elif separator == WIDE_COMMA:
            yield piece.replace(WIDE_COMMA, "\t")
        else:
            yield _quotes_first(piece, separator)
        start = end


def _spaces_as_tabs(piece: str, separator: str) -> str:
    def words(line: str) -> list[str]:
        if separator == ALIGNED:
            return split([line], ALIGNED)[0]
        return re.findall(rf"{_QUOTED}(?!\S)|\S+", line) if '"' in line else line.split()

    return "\n".join("\t".join(words(line)) for line in piece.split("\n"))


def _quotes_first(piece: str, separator: str) -> str:
    """The parser only knows a quote at the very start of a cell, and people type `a, "b"`."""
    if '"' not in piece or f'{separator} "' not in piece:
        return piece
    return re.sub(rf'({_QUOTED})|(?<={re.escape(separator)}) +(?=")', r"\1", piece)


def _records(
    data: Any, delimiter: str, width: int, line_count: int
) -> tuple[list[Cells], dict[int, list[str]]]:
    """The columns, and the rows of another width, which the parser hands back unsplit."""
    unsplit: dict[int, str] = {}

    def set_aside(row: Any) -> str:
        unsplit[row.number - 1] = row.text
        return "skip"

    names = [str(index) for index in range(width)]
    batches: list[list[Cells]] = []
    count = 0
    try:
        for batch in pyarrow.csv.open_csv(
            pa.BufferReader(data),
            pyarrow.csv.ReadOptions(column_names=names, use_threads=False, block_size=_BLOCK),
            pyarrow.csv.ParseOptions(
                delimiter=delimiter,
                newlines_in_values=True,
                ignore_empty_lines=False,
                invalid_row_handler=set_aside,
            ),
            pyarrow.csv.ConvertOptions(
                column_types=dict.fromkeys(names, pa.string()), check_utf8=False
            ),
        ):
            batches.append([Cells(array) for array in batch.columns])
            count += len(batch)
            checkpoint(0.2 + 0.8 * (count + len(unsplit)) / line_count)
    except pa.ArrowInvalid as error:  # a row that is longer than a block
        raise Refusal("data.open_quote", line=count + len(unsplit) + 1) from error

    uneven = {at: split([text], delimiter)[0] for at, text in unsplit.items()}
    batches.append(columns_of(list(uneven.values()), width))
    is_uneven = np.zeros(count + len(uneven), np.bool_)
    is_uneven[list(uneven)] = True
    order = np.where(is_uneven, count + np.cumsum(is_uneven), np.cumsum(~is_uneven)) - 1
    columns = [Cells.joined(batch.pop(0) for batch in batches).take(order) for _ in names]
    return columns, uneven


def _spans(columns: list[Cells], uneven: dict[int, list[str]], line_count: int) -> Ints:
    """How many lines each row takes up: more than one if a quoted cell holds a line end."""
    spans = np.ones(len(columns[0]), np.intp)
    if len(spans) != line_count:
        for cells in columns:
            spans += cells.occurrences("\n")
        spans[list(uneven)] = [1 + "".join(cells).count("\n") for cells in uneven.values()]
    return spans
