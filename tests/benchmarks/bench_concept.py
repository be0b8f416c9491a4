"""Concept learning has no peer in Weka, Orange or scikit-learn.

The yardstick is the textbook's Candidate Elimination written plainly, one row at a time.
"""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from algorithms.concept.examples import examples_of
from algorithms.concept.learning import learn
from algorithms.concept.voting import Electorate, NewInstances
from algorithms.data.reading import read_table
from algorithms.data.roles import choose_roles
from algorithms.data.table import Column, Labels, Table
from tests.algorithms.concept.brute_force import accepts, doubling_rows, table_of
from tests.benchmarks.harness import command, duration, print_header, print_row, seconds, write_csv


def concept_table(rows, attributes=16, values=3, tests=3, numbers=False, seed=0):
    """Random instances, positive when the first `tests` attributes have their first value."""
    codes = np.random.default_rng(seed).integers(values, size=(attributes, rows), dtype=np.int32)
    names = tuple(f"v{value}" for value in range(values))
    columns = [
        Column(f"a{index}", column.astype(float) if numbers else Labels(column, names))
        for index, column in enumerate(codes)
    ]
    labels = Labels(codes[:tests].any(axis=0).astype(np.int32), ("yes", "no"))
    ids = np.arange(rows)
    return Table("concept", (*columns, Column("y", labels)), ids, ids + 2)


def fit(table, algorithm="candidate-elimination"):
    return learn(examples_of(choose_roles(table, None, None)), algorithm)


def textbook(rows):
    """Gives G. The first row is positive, which spares it the costliest part."""
    specific, general = rows[0][0], [("?",) * len(rows[0][0])]
    for x, is_positive in rows:
        if is_positive:
            general = [g for g in general if accepts(g, x)]
            specific = tuple(s if s == v else "?" for s, v in zip(specific, x, strict=True))
        elif wrong := [g for g in general if accepts(g, x)]:
            spared = [g for g in general if not accepts(g, x)]
            tests = [(a, s) for a, s in enumerate(specific) if s not in ("?", x[a])]
            new = [(*g[:a], s, *g[a + 1 :]) for g in wrong for a, s in tests]
            general = spared + [h for h in new if not any(accepts(g, h) for g in spared)]
    return general


def plain_rows(table):
    *columns, labels = (np.array(c.labels.names, object)[c.labels.codes] for c in table.columns)
    rows = list(
        zip(zip(*columns, strict=True), np.isin(labels, ["yes", "Yes"]).tolist(), strict=True)
    )
    rows.insert(0, rows.pop(next(at for at, (_, is_positive) in enumerate(rows) if is_positive)))
    return rows


def run(quick):
    tables = {"EnjoySport": read_table("sample:enjoy_sport")}
    for rows in (10_000, 100_000) if quick else (10_000, 100_000, 1_000_000):
        tables[f"{rows:,} × 16"] = concept_table(rows)
    largest_name, largest = list(tables.items())[-1]

    print_header("After loading", "Find-S", "Candidate Elimination, with sizes", "Textbook loop")
    for name, table in tables.items():
        rows = plain_rows(table)
        assert len(textbook(rows)) == len(fit(table).trace.final.general)
        works = (partial(fit, table, "find-s"), partial(fit, table), partial(textbook, rows))
        print_row(name, *(duration(seconds(work)) for work in works))

    result = fit(largest)
    electorate = Electorate(result.census, len(result.trace.changes))
    wide = fit(table_of([("p" * 40, "yes"), ("q" * 40, "no")]))
    size = len(largest)
    print_header("Harder work", "Time")
    for name, work in {
        f"{largest_name}, number columns": partial(fit, concept_table(size, numbers=True)),
        f"{largest_name}, 1 row in 729 positive": partial(fit, concept_table(size, tests=6)),
        f"Votes on {largest_name}": lambda: electorate.votes(
            NewInstances.of(largest, result.space)
        ),
        "Best question among 2⁴⁰ − 1 members": lambda: Electorate(wide.census, 2).suggestion(),
        "G doubles until its limit": partial(fit, table_of(doubling_rows(30))),
        "1,000 × 1,000, until a limit": partial(fit, concept_table(1000, attributes=1000)),
    }.items():
        print_row(name, duration(seconds(work)))

    print_header("Command line, reading included", "Time")
    with tempfile.TemporaryDirectory() as folder:
        path = write_csv(largest, Path(folder) / "large.csv")
        for name, source in (("EnjoySport", "sample:enjoy_sport"), (largest_name, path)):
            print_row(name, duration(seconds(partial(command, "concept", source, "--json"))))
