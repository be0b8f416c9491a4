"""Timing, generated data and printing, for all benchmarks."""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from algorithms.data.table import Column, Labels, Table

ROOT = Path(__file__).parents[2]


def seconds(work, repeats=3):
    """The best of a few runs. Work that takes over three seconds runs once."""
    best = float("inf")
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        best = min(best, time.perf_counter() - start)
        if best > 3:
            break
    return best


def command(*arguments):
    subprocess.run([sys.executable, ROOT / "main.py", *arguments], check=True, capture_output=True)


def duration(value):
    return f"{value * 1000:.3g} ms" if value < 0.9995 else f"{value:.3g} s"


def print_header(*titles):
    print()
    print_row(*titles)
    print("|" + "---|" * len(titles))


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def noisy_table(rows, categories=0, classes=2, missing=0.0, seed=0):
    """16 features, the last `categories` with 3 to 8 labels. No classes: a numeric target."""
    random = np.random.default_rng(seed)
    x = random.normal(size=(rows, 16))
    signal = x @ random.normal(size=16) + x[:, 0] * x[:, 1] + 2 * np.sin(2 * x[:, 2])
    signal += random.normal(scale=0.35 * signal.std(), size=rows)
    columns = []
    for index in range(16):
        gaps = random.random(rows) < missing
        if index < 16 - categories:
            values = np.where(gaps, np.nan, x[:, index].round(5))
        else:
            values = _by_quantile(x[:, index], 3 + index % 6, "v", gaps)
        columns.append(Column(f"x{index + 1}", values))
    no_gaps = np.zeros(rows, bool)
    target = _by_quantile(signal, classes, "c", no_gaps) if classes else signal.round(4)
    ids = np.arange(rows)
    return Table(f"noisy {rows}", (*columns, Column("y", target)), ids, ids + 2)


def write_csv(table, path):
    import pandas as pd

    def cells(column):
        if column.kind == "number":
            return column.numbers
        return pd.Categorical.from_codes(column.labels.codes, column.labels.names)

    pd.DataFrame({column.name: cells(column) for column in table.columns}).to_csv(path, index=False)
    return str(path)


def _by_quantile(values, groups, prefix, gaps):
    group = np.searchsorted(np.quantile(values, np.arange(1, groups) / groups), values)
    labels = Column("", np.where(gaps, np.nan, group)).labels
    return Labels(labels.codes, tuple(prefix + name for name in labels.names))
