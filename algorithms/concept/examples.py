"""The training examples D: a table's rows as instances, each positive or negative."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from algorithms.arrays import Ints, Mask
from algorithms.concept.attributes import DEFAULT_BINS, Attribute, attribute_of
from algorithms.concept.hypotheses import EMPTY, Hypothesis, Instance, Space, bits
from algorithms.concept.target import Target, default_positive, target_of
from algorithms.data.roles import Roles
from algorithms.data.table import Column
from algorithms.problems import Notice, Refusal
from algorithms.progress import checkpoint

MOST_VALUES = 50_000  # of all attributes together

Order = Literal["table", "reversed", "positives-first", "shuffled"]


@dataclass(frozen=True, eq=False)
class Examples:
    """Indexed by position in the order of reading. A row set aside is neither + nor −."""

    space: Space
    target: Target  # by row of the table
    rows: Ints  # the table's row at each position
    codes: tuple[Ints, ...]  # for each attribute
    positive: Mask
    negative: Mask
    notices: tuple[Notice, ...] = ()

    def __len__(self) -> int:
        return len(self.rows)

    def instance(self, position: int) -> Instance:
        return self.space.encode(codes[position] for codes in self.codes)

    def row_number(self, position: int) -> int:
        return int(self.rows[position]) + 1

    def position_of(self, row: int) -> int:
        return int(np.argmax(self.rows == row))

    def label(self, position: int) -> str:
        return self.target.label(int(self.rows[position]))

    def is_aside(self, position: int) -> bool:
        return not (self.positive[position] or self.negative[position])

    def passing(self, test: int, positions: slice | Ints = slice(None)) -> Mask:
        codes = self.codes[self.space.attribute_of[test]]
        return np.asarray(codes[positions] == self.space.code_of(test))

    def covered(self, hypothesis: Hypothesis) -> Mask:
        covered = (self.positive | self.negative) & (hypothesis != EMPTY)
        for test in bits(hypothesis):
            covered &= self.passing(test)
        return np.asarray(covered)

    def taken(self, positions: Ints) -> "Examples":
        codes = []
        for column in self.codes:
            checkpoint()
            codes.append(column[positions])
        rows, yes, no = self.rows[positions], self.positive[positions], self.negative[positions]
        return replace(self, rows=rows, codes=tuple(codes), positive=yes, negative=no)

    def ordered(self, order: Order, seed: int = 0) -> "Examples":
        match order:
            case "reversed":
                return self.taken(np.arange(len(self))[::-1])
            case "positives-first":
                return self.taken(np.argsort(~self.positive, kind="stable"))
            case "shuffled":
                return self.taken(np.random.default_rng(seed).permutation(len(self)))
        return self

    def starting_with(self, position: int) -> "Examples":
        return self.taken(np.r_[position, :position, position + 1 : len(self)])

    def flipped(self, rows: Ints) -> "Examples":
        target, usable = self.target.flipped(rows), self.positive | self.negative
        yes = target.is_positive[self.rows]
        return replace(self, target=target, positive=usable & yes, negative=usable & ~yes)


def examples_of(
    roles: Roles,
    positive: str | None = None,
    added: Sequence[tuple[str, str]] = (),
    bins: int = DEFAULT_BINS,
) -> Examples:
    """`added` holds (column, value) for values that no row need have."""

    def described(column: Column) -> Attribute:
        checkpoint()
        return attribute_of(column, bins, [value for name, value in added if name == column.name])

    classes, attributes = described(roles.target), list(map(described, roles.features))
    if sum(len(attribute.values) for attribute in attributes) > MOST_VALUES:
        widest = max(attributes, key=lambda attribute: len(attribute.values))
        fields = {"column": widest.name, "values": len(widest.values), "limit": MOST_VALUES}
        raise Refusal("concept.too_many_values", **fields)
    usable, codes = ~roles.target.missing, []
    for attribute, column in zip(attributes, roles.features, strict=True):
        checkpoint()
        usable &= ~column.missing
        codes.append(attribute.codes(column))
    default = default_positive(classes)
    if default is None or not usable.any():
        emptiest = max((*roles.features, roles.target), key=lambda column: column.missing.sum())
        raise Refusal("concept.no_complete_rows", column=emptiest.name)
    target = target_of(roles.target, classes, default[0] if positive is None else positive)
    notices = [*roles.notices, *_notices([*attributes, classes], target, usable, added)]
    if positive is None and not default[1]:
        notices.append(Notice("concept.positive_guessed", label=target.positive))
    yes = target.is_positive
    return Examples(
        Space(attributes),
        target,
        np.arange(len(usable)),
        tuple(codes),
        usable & yes,
        usable & ~yes,
        tuple(notices),
    )


def _notices(
    attributes: Sequence[Attribute], target: Target, usable: Mask, added: Sequence[tuple[str, str]]
) -> Iterator[Notice]:
    if not usable.all():
        yield Notice("concept.rows_set_aside", rows=np.flatnonzero(~usable) + 1)
    if binned := [attribute for attribute in attributes if attribute.cuts]:
        yield Notice("concept.binned", columns=[attribute.name for attribute in binned])
    for attribute in binned:
        if any(name == attribute.name for name, _ in added):
            yield Notice("concept.values_of_binned", column=attribute.name)
    if not (target.is_positive & usable).any():
        others = [label for label in target.labels if label != target.positive]
        yield Notice("concept.no_positive_row", label=target.positive, labels=others)
