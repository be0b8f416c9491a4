"""Tables as CSV files."""

import csv
from pathlib import Path

from algorithms.data.table import Table


def write_table(table: Table, path: Path) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(table.names)
        writer.writerows([c.text(row) for c in table.columns] for row in range(len(table)))
