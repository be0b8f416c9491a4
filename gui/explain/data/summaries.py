"""What a table and its columns hold, in a few words."""

from algorithms.data.options import ReadAs
from algorithms.data.rules.dates import date_text
from algorithms.data.summary import Summary
from algorithms.data.table import Column, Table
from gui.explain.data.quoting import brief
from gui.explain.numbers import count, number
from gui.i18n import later, tr, trn

KIND_WORDS: dict[ReadAs, str] = {
    "number": later("Number"),
    "category": later("Category"),
    "date": later("Date"),
}
_MOST_LABELS = 4


def read_as(column: Column) -> ReadAs:
    return "date" if column.style.dates else column.kind


def table_summary(table: Table) -> str:
    """Such as "690 rows, 6 numbers, 10 categories, 67 missing"."""
    kinds = [read_as(column) for column in table.columns]
    missing = sum(int(column.missing.sum()) for column in table.columns)
    numbers, categories, dates = map(kinds.count, KIND_WORDS)
    parts = (
        trn("{count} row", "{count} rows", len(table)),
        numbers and trn("{count} number", "{count} numbers", numbers),
        categories and trn("{count} category", "{count} categories", categories),
        dates and trn("{count} date", "{count} dates", dates),
        missing and _missing(missing),
    )
    return ", ".join(part for part in parts if part)


def column_summary(column: Column, summary: Summary) -> list[str]:
    lines = []
    if summary.spread and column.style.dates:
        first, _, last = map(date_text, summary.spread)
        lines.append(tr("Dates from {first} to {last}", first=first, last=last))
    elif summary.spread:
        least, mean, most = map(number, summary.spread)
        if summary.spread[0] >= 1000 and summary.spread[-1] < 10_000:  # they could be years
            least, mean, most = (text.replace(",", "") for text in (least, mean, most))
        words = tr("Numbers from {least} to {most}, mean {mean}", least=least, most=most, mean=mean)
        lines.append(words)
    elif summary.labels:
        pairs = list(zip(summary.labels, summary.bars, strict=True))[:_MOST_LABELS]
        shown = ", ".join(f"{brief(label)} ({count(rows)})" for label, rows in pairs)
        shown += ", …" if summary.label_count > _MOST_LABELS else ""
        labels = summary.label_count
        lines.append(
            trn("{count} label: {labels}", "{count} labels: {labels}", labels, labels=shown)
        )
    return [*lines, _missing(summary.missing)] if summary.missing else lines


def _missing(cells: int) -> str:
    return trn("{count} missing", "{count} missing", cells)
