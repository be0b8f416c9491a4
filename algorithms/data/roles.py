"""Which column is the target, which are the features, and which label is the positive one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from algorithms.data.table import Column, Table
from algorithms.problems import Notice, Refusal

EVIDENT_POSITIVES = ("yes", "true", "+", "1", "예", "네", "y", "positive", "참")
_ROWS_LOOKED_AT = 10_000
_MOST_GRADES = 10
_MOST_CONCEPT_ROWS = 100


@dataclass(frozen=True)
class Roles:
    target: Column
    features: tuple[Column, ...]  # in the table's order
    notices: tuple[Notice, ...] = ()


def choose_roles(table: Table, target: str | None, features: Sequence[str] | None) -> Roles:
    """By default the last column is the target, and the others, but identifiers, are features."""
    goal = table.columns[-1] if target is None else table.column(target)
    others = tuple(column for column in table.columns if column is not goal)
    if features is not None:
        named = [table.column(name) for name in features]
        if goal in named:
            raise Refusal("data.target_is_feature", column=goal.name)
        chosen = tuple(column for column in others if column in named)
    else:
        chosen = tuple(column for column in others if not column.left_out) or others
    if not chosen:
        raise Refusal("data.no_features", target=goal.name)
    unused = [] if features is not None else [c.left_out for c in others if c not in chosen]
    return Roles(goal, chosen, tuple(filter(None, unused)))


def task_for(table: Table) -> Literal["amounts", "grades", "classes", "concept"]:
    """What the last column is: any amount, one of a few whole numbers, a class, or a yes or no."""
    *features, target = table.columns
    if target.kind == "number":
        seen = target.numbers[:: 1 + len(table) // _ROWS_LOOKED_AT]
        seen = seen[~np.isnan(seen)]
        values = np.unique(seen)
        if len(values) > max(2, min(_MOST_GRADES, len(seen) // 2)) or (values % 1).any():
            return "amounts"
        classes = len(values)
    else:
        classes = len(target.labels.names)
    has_numbers = any(c.kind == "number" and not c.left_out for c in features)
    if classes <= 2 and len(table) <= _MOST_CONCEPT_ROWS and not has_numbers:
        return "concept"
    return "grades" if target.kind == "number" else "classes"


def evident_positive(labels: Sequence[str]) -> str | None:
    """The label that plainly means "yes", if there is one."""
    spelling = {label.casefold(): label for label in reversed(labels)}
    return next((spelling[word] for word in EVIDENT_POSITIVES if word in spelling), None)
