"""What was decided about one column."""

from collections.abc import Sequence

from gui.explain.data.quoting import brief, quoted
from gui.i18n import later, tr, trn

Found = Sequence[tuple[str, int, int]]  # cells, each with its line and its row


def stray_words(column: str, found: Found, count: int) -> str:
    return trn(
        "In “{name}”, {count} cell cannot be read like the others and counts as missing: {cells}.",
        "In “{name}”, {count} cells cannot be read like the others and count as missing: {cells}.",
        count,
        name=column,
        cells=_places(found, count),
    )


def kept_as_category(column: str, found: Found, count: int, dates: bool) -> str:
    words = (
        later("“{name}” is read as a category, because not all its cells are dates: {cells}.")
        if dates
        else later(
            "“{name}” is read as a category, because not all its cells are numbers: {cells}."
        )
    )
    return tr(words, name=column, cells=_places(found[:2], count))


def gap_words(column: str, words: Sequence[str], count: int) -> str:
    return trn(
        "In “{name}”, {count} cell with {words} counts as missing.",
        "In “{name}”, {count} cells with {words} count as missing.",
        count,
        name=column,
        words=quoted(words),
    )


def either_mark(column: str, cell: str, value: float, mark: str) -> str:
    return tr(
        "In “{name}”, “{cell}” is read as {value}. Change the decimal mark if that is wrong.",
        name=column,
        cell=brief(cell),
        value=f"{value:.15g}",
    )


def brackets(column: str, cell: str) -> str:
    return tr(
        "In “{name}”, numbers in brackets, such as {cell}, are read as negative.",
        name=column,
        cell=brief(cell),
    )


def mixed_signs(column: str, cells: Sequence[str]) -> str:
    return tr(
        "“{name}” mixes units, as in {cells}. The signs are ignored, and nothing is converted.",
        name=column,
        cells=quoted(cells),
    )


def unit_left_off(column: str, unit: str) -> str:
    return tr("“{name}” is read as numbers, without their unit “{unit}”.", name=column, unit=unit)


def leading_zeros(column: str, cell: str) -> str:
    return tr(
        "“{name}” is read as numbers, though cells such as {cell} may be codes.",
        name=column,
        cell=brief(cell),
    )


def rounded(column: str, cell: str) -> str:
    return tr(
        "In “{name}”, numbers as long as {cell} are rounded to about 16 digits. They may be codes.",
        name=column,
        cell=brief(cell),
    )


def dates(column: str) -> str:
    return tr("“{name}” holds dates. They count as numbers: days since 1970-01-01.", name=column)


def unread_dates(column: str, cell: str) -> str:
    return tr(
        "“{name}” seems to hold dates or times, such as “{cell}”, but is read as a category. "
        "To count them as numbers, write whole dates, such as 2024-01-31.",
        name=column,
        cell=brief(cell),
    )


def date_order(column: str, cell: str, taken: str, or_else: str, other: str) -> str:
    return tr(
        "The dates in “{name}” can be read in two ways. “{cell}” is taken as {taken}, "
        "not {or_else}.",
        name=column,
        cell=brief(cell),
        taken=taken,
        or_else=or_else,
    )


def labels_merged(column: str, spellings: Sequence[str]) -> str:
    return tr(
        "In “{name}”, labels that differ only in case or spaces count as one, such as {labels}.",
        name=column,
        labels=quoted(spellings),
    )


def codes_apart(column: str, spellings: Sequence[str]) -> str:
    return tr(
        "In “{name}”, codes that differ only in case stay apart, such as {labels}.",
        name=column,
        labels=quoted(spellings),
    )


def identifier(column: str) -> str:
    return tr(
        "“{name}” is left out of the features: it differs in every row, like an identifier.",
        name=column,
    )


def row_number(column: str) -> str:
    return tr("“{name}” is left out of the features: it only numbers the rows.", name=column)


def empty_column(column: str) -> str:
    return tr("“{name}” is left out of the features: it is empty.", name=column)


def _places(found: Found, count: int) -> str:
    places = [
        tr("“{cell}” on line {line}", cell=brief(cell), line=line)
        if line
        else tr("“{cell}” in row {row}", cell=brief(cell), row=row + 1)
        for cell, line, row in found
    ]
    if count > len(found):
        return tr(
            "{items} and {count} more", items=", ".join(places), count=f"{count - len(found):,}"
        )
    return ", ".join(places)
