"""Tables as plain values, to compare with what a test expects."""

import pytest

from algorithms.problems import Refusal
from gui.explain.messages import sentence


def values(column):
    if column.kind == "number":
        return [None if gap else v for v, gap in zip(column.numbers, column.missing, strict=True)]
    return [None if code < 0 else column.labels.names[code] for code in column.labels.codes]


def contents(table):
    return {column.name: values(column) for column in table.columns}


def told(table):
    return " ".join(map(sentence, table.notices))


def refusal(work, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        work(*arguments, **options)
    return sentence(caught.value.notice)
