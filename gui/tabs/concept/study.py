"""The results that the four views share, each computed once for a table and its settings."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from algorithms.arrays import Ints
from algorithms.concept.examples import Examples, examples_of
from algorithms.concept.learning import Result, learn
from algorithms.data.roles import choose_roles
from algorithms.data.table import MISSING, Column, Labels, Table
from gui.tabs.concept.settings import ConceptSettings

_ENCODING = ("target", "features", "positive", "added", "bins")
_EXPERIMENT = ("flipped", "order", "shuffle_seed", "read_first")


def result_of(table: Table, settings: ConceptSettings, experiment: bool = True) -> Result:
    names = (*_ENCODING, "algorithm", "keep_order", *(_EXPERIMENT if experiment else ()))
    return _learnt(table, _only(settings, names))


def rows_with_ids(table: Table, ids: tuple[int, ...]) -> Ints:
    return np.array([row for row_id in ids for row in np.flatnonzero(table.ids == row_id)], np.intp)


def as_labelled(table: Table, examples: Examples) -> Table:
    """The table with the labels that the learner saw, flips included."""
    target = examples.target
    numbered = Column("", np.where(target.codes == MISSING, np.nan, target.codes)).labels
    labels = Labels(numbered.codes, tuple(target.labels[int(code)] for code in numbered.names))
    columns = (Column(c.name, labels) if c.name == target.name else c for c in table.columns)
    return replace(table, columns=tuple(columns))


def _only(settings: ConceptSettings, names: tuple[str, ...]) -> ConceptSettings:
    return ConceptSettings(**{name: getattr(settings, name) for name in names})


@lru_cache(maxsize=1)
def _encoded(table: Table, settings: ConceptSettings) -> Examples:
    roles = choose_roles(table, settings.target, settings.features)
    return examples_of(roles, settings.positive, settings.added, settings.bins)


@lru_cache(maxsize=2)
def _learnt(table: Table, settings: ConceptSettings) -> Result:
    examples = _encoded(table, _only(settings, _ENCODING))
    examples = examples.flipped(rows_with_ids(table, settings.flipped))
    examples = examples.ordered(settings.order, settings.shuffle_seed)
    for row in rows_with_ids(table, settings.read_first):
        examples = examples.starting_with(examples.position_of(row))
    return learn(examples, settings.algorithm, settings.keep_order)
