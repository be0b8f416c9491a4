"""Small tables on which Candidate Elimination can be worked on paper."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace

from algorithms.concept.examples import examples_of
from algorithms.concept.learning import learn
from algorithms.data.roles import choose_roles
from algorithms.data.table import Table, make_table

_LABELS = "+-+-+"


def exercise_table(seed: int, name: str, values: Mapping[str, Sequence[str]], target: str) -> Table:
    """Every row changes S or G, G stays small, and a few members are left to vote."""
    chance = random.Random(seed)
    while True:
        # Only `random()` is promised to give the same numbers in every version of Python.
        cells = {
            attribute: [options[int(chance.random() * len(options))] for _ in _LABELS]
            for attribute, options in values.items()
        }
        table = make_table(name, {**cells, target: list(_LABELS)})
        columns = (replace(c, declared=tuple(values.get(c.name, ()))) for c in table.columns)
        table = replace(table, columns=tuple(columns))
        result = learn(examples_of(choose_roles(table, None, None)))
        is_small = all(len(state.general) <= 4 for state in result.trace.states)
        if len(result.trace.changes) == len(_LABELS) and is_small and (result.sizes[-1] or 0) > 1:
            return table
