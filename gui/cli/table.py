"""`chalkstep table`: how a file is read."""

import argparse
from typing import Any

from algorithms.data.summary import summarise
from algorithms.data.table import Column, Table
from gui.cli.report import Report
from gui.explain.data.summaries import column_summary, table_summary

_SHOWN_CELLS = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes only the options for reading, which every command has."""


def run(table: Table, options: argparse.Namespace) -> Report:
    lines = [f"{table.name}: {table_summary(table)}"]
    lines += [f"  {c.name}: {'; '.join(column_summary(c, summarise(c)))}" for c in table.columns]
    *others, _target = table.columns
    left_out = [column.left_out for column in others if column.left_out]
    data = {"rows": len(table), "columns": [_described(column) for column in table.columns]}
    return Report(data, lines, left_out if len(left_out) < len(others) else ())


def _described(column: Column) -> dict[str, Any]:
    values: list[Any]
    if column.kind == "number":
        values = column.numbers[:_SHOWN_CELLS].tolist()
    else:
        names = column.labels.names
        values = [names[code] if names else None for code in column.labels.codes[:_SHOWN_CELLS]]
    return {
        "name": column.name,
        "kind": column.kind,
        "dates": column.style.dates,
        "missing": int(column.missing.sum()),
        "values": [None if column.missing[row] else value for row, value in enumerate(values)],
    }
