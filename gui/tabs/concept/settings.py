"""What the concept tab's results depend on, and what the user is looking at."""

from dataclasses import dataclass, replace
from typing import Self

from algorithms.concept.attributes import DEFAULT_BINS, attribute_of
from algorithms.concept.examples import Order
from algorithms.concept.hypotheses import ANYTHING, Hypothesis, Space
from algorithms.concept.learning import Algorithm
from algorithms.concept.target import default_positive
from algorithms.data.table import Column, Table
from gui.tabs.tab import Focus, Settings

Pairs = tuple[tuple[str, str], ...]  # (attribute, value)

_INSTANT = 50_000  # numbers or labels that can be sorted on the GUI thread


@dataclass(frozen=True)
class ConceptSettings(Settings):
    algorithm: Algorithm = "candidate-elimination"
    detailed: bool = False
    positive: str | None = None
    guessed: bool = False  # `positive` was merely the first in sorted order
    labels_of: str | None = None  # the target that `positive` and `flipped` belong to
    added: Pairs = ()
    bins: int = DEFAULT_BINS
    keep_order: bool = False  # even if G swells before the first positive

    # Experiments. Rows are named by `Table.ids`, which count from 0 in a file as it was read.
    flipped: tuple[int, ...] = ()
    order: Order = "table"
    shuffle_seed: int = 0
    read_first: tuple[int, ...] = ()  # each in turn is moved to the front

    # The Instances view's two hypotheses: their tests, or "S", "G" or "empty".
    first: Pairs | str = "G"
    second: Pairs | str = "S"

    # What the Classify view classifies.
    instance: Pairs = ()
    file: str | None = None

    @property
    def is_experiment(self) -> bool:
        return bool(self.flipped or self.read_first or self.order != "table")

    def suited_to(self, table: Table) -> Self:
        """The positive label is chosen once for a target, and then kept through edits."""
        suited = super().suited_to(table)
        target = table.column(suited.target or "")
        if self.labels_of not in (None, suited.target):
            suited = replace(suited, positive=None, guessed=False, flipped=())
        kept = tuple(row_id for row_id in suited.flipped if row_id in table.ids)
        if suited.positive is None and (chosen := _choose_positive(target)):
            suited = replace(suited, positive=chosen[0], guessed=not chosen[1])
        return replace(suited, labels_of=suited.target, flipped=kept)


@dataclass(frozen=True)
class ConceptFocus(Focus):
    CLEARED_BY_STEP = ("page", "columns", "selected", "example")
    CLEARED_BY_REFIT = ("page", "selected", "example")

    page: int = 0  # of a long list of hypotheses
    columns: int | None = None  # the page of attributes; None follows the step
    selected: Hypothesis | None = None
    example: int | None = None  # a position
    adding_to: str | None = None  # the attribute that "Add a value" is for


def hypothesis_from(space: Space, pairs: Pairs, start: Hypothesis = ANYTHING) -> Hypothesis:
    """`start` with these values put in, as far as the attributes still have them."""
    wanted = dict(pairs)
    for index, attribute in enumerate(space.attributes):
        if wanted.get(attribute.name) in attribute.values:
            start = space.with_value(start, index, wanted[attribute.name])
    return start


def _choose_positive(target: Column) -> tuple[str, bool] | None:
    """None leaves it to each fit: bins are renamed by an edit, and a long column is slow."""
    if len(target.numbers if target.kind == "number" else target.labels.names) > _INSTANT:
        return None
    classes = attribute_of(target)
    return None if classes.cuts else default_positive(classes)
