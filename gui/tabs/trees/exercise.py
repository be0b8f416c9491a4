"""A small table whose tree can be grown on paper."""

import random
from collections.abc import Mapping
from itertools import product
from typing import Any

from algorithms.data.table import Table, make_table
from algorithms.trees.dataset import prepare
from algorithms.trees.learn import learn
from algorithms.trees.options import Options
from gui.i18n import tr


def exercise(seed: int) -> tuple[Table, Mapping[str, Any]]:
    """Draws tables until one needs two or three splits. The language changes only the words."""
    chance = random.Random(seed)
    while True:
        table = _drawn(chance, tr("Exercise {seed}", seed=seed))
        if learn(prepare(table, None, None, Options()), Options()).tree.splits in (2, 3):
            return table, {}


def _drawn(chance: random.Random, name: str) -> Table:
    attributes = {
        tr("Weather"): (tr("Sunny"), tr("Cloudy"), tr("Rainy")),
        tr("Day"): (tr("Weekday"), tr("Weekend")),
        tr("Homework"): (tr("Done"), tr("Not done")),
    }
    rows = chance.sample(list(product(*attributes.values())), chance.choice((8, 9, 10)))
    columns = dict(zip(attributes, map(list, zip(*rows, strict=True)), strict=True))
    labels = [chance.choice((tr("Yes"), tr("No"))) for _ in rows]
    return make_table(name, {**columns, tr("Picnic"): labels})
