"""Which column is the target, which are the features, and which label is the positive one."""

from collections.abc import Sequence
from dataclasses import dataclass

from algorithms.data.table import Column, Table
from algorithms.problems import Notice, Refusal

EVIDENT_POSITIVES = ("yes", "true", "+", "1", "예", "네", "y", "positive", "참")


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


def evident_positive(labels: Sequence[str]) -> str | None:
    """The label that plainly means "yes", if there is one."""
    spelling = {label.casefold(): label for label in reversed(labels)}
    return next((spelling[word] for word in EVIDENT_POSITIVES if word in spelling), None)
