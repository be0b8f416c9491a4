"""One function for each kind of notice and refusal of concept learning."""

from collections.abc import Sequence

from algorithms.concept.attributes import MOST_UNBINNED
from gui.explain.numbers import count, listing
from gui.i18n import tr, trn


def too_many_values(column: str, values: int, limit: int) -> str:
    return tr(
        "The features have more values than the limit of {limit}: “{column}” alone has {values}. "
        "Leave it out of the features.",
        limit=count(limit),
        column=column,
        values=count(values),
    )


def no_complete_rows(column: str) -> str:
    return tr(
        "Every row has a missing cell, so there is no example to learn from. "
        "“{column}” has the most: fill it in or leave it out.",
        column=column,
    )


def bad_values(given: str) -> str:
    return tr("--values takes COLUMN=A,B,C, but was given “{given}”.", given=given)


def positive_guessed(label: str) -> str:
    return tr(
        "No label plainly means yes, so “{label}”, the first when sorted, is taken as positive.",
        label=label,
    )


def no_positive_row(label: str, labels: Sequence[str]) -> str:
    return tr(
        "No example has the positive label “{label}”, so S stays empty. Other labels: {labels}.",
        label=label,
        labels=listing(labels) or "—",
    )


def rows_set_aside(rows: Sequence[int]) -> str:
    return trn(
        "{count} row has a missing cell and is set aside: row {rows}.",
        "{count} rows have missing cells and are set aside: rows {rows}.",
        len(rows),
        rows=listing(rows, 5),
    )


def binned(columns: Sequence[str]) -> str:
    return tr(
        "Numbers with over {most} distinct values go into bins of about equal size: {columns}.",
        most=MOST_UNBINNED,
        columns=listing(columns),
    )


def values_of_binned(column: str) -> str:
    return tr("The bins of “{column}” hold every number, so no value is added.", column=column)


def positive_read_first(row: int, limit: int) -> str:
    return tr(
        "Before the first positive example G would grow past {limit} members, so that example, "
        "row {row}, is read first. The end is the same.",
        row=count(row),
        limit=count(limit),
    )


def too_many_members(row: int, limit: int) -> str:
    return tr(
        "Stopped at row {row}: G would pass the limit of {limit} members, as each negative example "
        "can multiply it. Use fewer features, or order the examples with the positives first.",
        row=count(row),
        limit=count(limit),
    )


def too_much_work(row: int, members: int) -> str:
    return tr(
        "Stopped after row {row}: checking the {members} members of G again and again has reached "
        "the limit of work. Use fewer features, or order the examples with the positives first.",
        row=count(row),
        members=count(members),
    )


def history_too_long(limit: int) -> str:
    return tr(
        "The history would pass the limit of {limit} cells. Leave out --steps or --json.",
        limit=count(limit),
    )


def not_counted() -> str:
    return tr("The size is not counted: that would pass the limit of work. S and G are exact.")


def contradiction(row: int, earlier: Sequence[int]) -> str:
    return tr(
        "Row {row} empties the version space: row {other} has the same values and the opposite "
        "label, so no hypothesis of any kind fits both.",
        row=count(row),
        other=count(earlier[0]),
    )


def no_conjunction(row: int, earlier: Sequence[int]) -> str:
    return tr(
        "Row {row} empties the version space: it conflicts with rows {earlier}. "
        "This may be noise, or a concept that no conjunction expresses.",
        row=count(row),
        earlier=listing(earlier),
    )


def covers_negatives(rows: Sequence[int]) -> str:
    return trn(
        "Find-S's answer covers {count} negative example (row {rows}), so no conjunction fits.",
        "Find-S's answer covers {count} negative examples (rows {rows}), so no conjunction fits.",
        len(rows),
        rows=listing(rows, 5),
    )


def voting_earlier(row: int) -> str:
    return tr("Row {row} empties the version space, so the members before it vote.", row=count(row))


def incomplete_instances(rows: int) -> str:
    return trn(
        "{count} row to classify has a missing cell and gets no vote.",
        "{count} rows to classify have missing cells and get no vote.",
        rows,
    )


def votes_not_counted(rows: int) -> str:
    return trn(
        "The vote on {count} row is not counted: that would pass the limit of work.",
        "The votes on {count} rows are not counted: that would pass the limit of work.",
        rows,
    )


def unseen_values(columns: Sequence[str]) -> str:
    return tr(
        "Values that training never saw, which only ? admits, occur in: {columns}.",
        columns=listing(columns),
    )
