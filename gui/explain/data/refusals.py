"""Why a file or a choice of columns cannot be used."""

from collections.abc import Sequence

from gui.explain.data.quoting import brief
from gui.explain.numbers import count, listing
from gui.i18n import later, tr, trn

_LIMITS = {
    "bytes": later("The data is larger than {most} MB, the most that can be opened."),
    "rows": later("The data has more than {most} rows, the most that can be opened."),
    "columns": later("The data has more than {most} columns, the most that can be opened."),
    "cells": later("The data has more than {most} cells, the most that can be opened."),
}


def no_such_file(path: str) -> str:
    return tr("There is no file {path}.", path=path)


def unreadable(path: str, reason: str) -> str:
    return tr("{path} cannot be read ({reason}).", path=path, reason=reason)


def empty(name: str) -> str:
    return tr("“{name}” is empty.", name=name)


def no_rows(name: str) -> str:
    return tr("“{name}” has column names but no data rows.", name=name)


def binary(name: str, line: int) -> str:
    return tr(
        "“{name}” is a binary file, not a table: line {line} holds bytes that are not text. "
        "Open a CSV file or an .xlsx, .xls or .ods workbook.",
        name=name,
        line=line,
    )


def not_a_table(name: str, form: str) -> str:
    return tr(
        "“{name}” holds {form}, not a table. Open it in a spreadsheet, and save it as CSV.",
        name=name,
        form=form,
    )


def bad_workbook(name: str) -> str:
    return tr(
        "“{name}” is a binary file that cannot be read as a workbook. It may be damaged, "
        "locked with a password, or another kind of file.",
        name=name,
    )


def too_large(what: str, most: int) -> str:
    return tr(_LIMITS[what], most=count(most // 1_000_000 if what == "bytes" else most))


def no_such_encoding(encoding: str) -> str:
    return tr("There is no encoding “{name}”. Try utf-8, cp949 or cp1252.", name=encoding)


def wrong_encoding(encoding: str, line: int) -> str:
    return tr(
        "The text on line {line} is not {name}. Choose another encoding.",
        line=line,
        name=encoding.upper(),
    )


def bad_separator(separator: str) -> str:
    return tr(
        "“{name}” cannot be the separator. Use comma, semicolon, tab, pipe, spaces, aligned or "
        "one ASCII character.",
        name=brief(separator),
    )


def open_quote(line: int) -> str:
    return tr("A quotation mark on line {line} is never closed. Close it or remove it.", line=line)


def ragged(line: int, found: int, expected: int) -> str:
    return trn(
        "The row on line {line} has {count} cell, where {expected} are expected. "
        "Correct that line, or choose another separator or header row.",
        "The row on line {line} has {count} cells, where {expected} are expected. "
        "Correct that line, or choose another separator or header row.",
        found,
        line=line,
        expected=count(expected),
    )


def no_header_there(line: int) -> str:
    return tr("There is nothing on line {line}, so it cannot be the header row.", line=line)


def no_such_sheet(sheet: str, sheets: Sequence[str]) -> str:
    names = listing(sheets, 40)
    return tr("There is no sheet “{name}”. The sheets are: {all}.", name=sheet, all=names)


def not_a_number(column: str, cell: str) -> str:
    return tr("“{name}” takes a number, and “{cell}” is not one.", name=column, cell=brief(cell))


def name_taken(column: str) -> str:
    return tr("There is already a column “{name}”. Choose another name.", name=column)


def nothing_left() -> str:
    return tr("A table needs at least one row and one column.")


def unwritable(path: str, reason: str) -> str:
    return tr(
        "{path} cannot be written ({reason}). Choose another place.", path=path, reason=reason
    )


def no_such_sample(name: str, samples: Sequence[str]) -> str:
    return tr(
        "There is no sample “{name}”. The samples are: {all}.", name=name, all=listing(samples)
    )


def no_such_column(column: str, columns: Sequence[str]) -> str:
    names = listing(columns, 40)
    return tr("There is no column “{name}”. The columns are: {all}.", name=column, all=names)


def not_numbers(column: str) -> str:
    return tr("“{name}” is not a column of numbers.", name=column)


def target_is_feature(column: str) -> str:
    return tr("“{name}” is the target, so it cannot also be a feature.", name=column)


def no_features(target: str) -> str:
    return tr("There is no feature to learn “{name}” from. Pick another column too.", name=target)
