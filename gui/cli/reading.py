"""The options that say how to read FILE. The window's "Adjust…" has the same."""

import argparse
from typing import Any, get_args

from algorithms.data.options import NO_HEADER, SEPARATORS, DateOrder, ReadAs, ReadOptions
from algorithms.data.reading import read_table
from algorithms.data.table import Table
from gui.cli.arguments import whole_number
from gui.i18n import language, tr

_DECIMAL_MARKS: dict[str, Any] = {"point": ".", "comma": ","}


def add_reading_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group(tr("how to read FILE (default: work it out)")).add_argument
    add("--encoding", metavar="NAME", help=tr("such as utf-8, cp949 or cp1252"))
    add("--sheet", metavar="NAME", help=tr("the sheet of a workbook"))
    add(
        "--separator",
        metavar="NAME",
        help=tr("comma, semicolon, tab, pipe, spaces, aligned, or a character"),
    )
    add("--header", metavar="LINE", type=_header, help=tr("the line of the column names, or none"))
    add("--decimal", choices=_DECIMAL_MARKS, help=tr("the decimal mark"))
    add("--dates", choices=get_args(DateOrder), help=tr("the order of day, month and year"))
    repeatable: dict[str, Any] = {"action": "append", "default": []}
    add("--missing", metavar="TEXT", help=tr("one more marker of a missing cell"), **repeatable)
    kinds = tr("read a column as number, category or date")
    add("--kind", metavar="COLUMN=KIND", type=_kind, help=kinds, **repeatable)
    add("--exact-labels", action="store_true", help=tr("keep Yes and yes apart"))
    add("--keep-rows", action="store_true", help=tr("keep totals and units rows as data"))


def read_arguments(options: argparse.Namespace) -> Table:
    reading = ReadOptions(
        encoding=options.encoding,
        korean_first=language() == "ko",
        sheet=options.sheet,
        separator=SEPARATORS.get(options.separator, options.separator),
        header=options.header,
        decimal=_DECIMAL_MARKS.get(options.decimal),
        dates=options.dates,
        missing=(*ReadOptions.missing, *(marker.strip() for marker in options.missing)),
        kinds=dict(options.kind),
        exact_labels=options.exact_labels,
        keep_rows=options.keep_rows,
    )
    table = read_table(options.file, reading)
    for name in reading.kinds:
        table.column(name)  # refuses a name that no column has
    return table


def _header(text: str) -> int:
    return NO_HEADER if text == "none" else whole_number(NO_HEADER)(text)


def _kind(text: str) -> tuple[str, str]:
    name, _, kind = text.rpartition("=")
    if not name or kind not in get_args(ReadAs):
        raise argparse.ArgumentTypeError(tr("give COLUMN=number, COLUMN=category or COLUMN=date"))
    return name, kind
