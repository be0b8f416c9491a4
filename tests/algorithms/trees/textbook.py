"""The learners' rules, one node and one row at a time: the answers that trees are tested against.

A row is (values, target, weight). A value is a number, a label or None, and a class is its index.
"""

import math
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise, product
from typing import NamedTuple

import numpy as np

from algorithms.data.table import make_table
from algorithms.trees.dataset import prepare
from algorithms.trees.learn import learn
from algorithms.trees.options import Options
from tests.tables import values


class Row(NamedTuple):
    x: tuple
    y: object
    weight: object = 1


def table_of(**columns):
    """The last column is the target. A string stands for its letters, with ? for a missing one."""

    def cells(given):
        if isinstance(given, str):
            return [None if letter == "?" else letter for letter in given]
        is_words = any(isinstance(value, str) for value in given)
        return list(given) if is_words else np.array(given, float)

    return make_table("test", {name: cells(given) for name, given in columns.items()})


def fit(table, *arguments, **named):
    options = Options(*arguments, **named)
    return learn(prepare(table, None, None, options), options)


def random_table(seed, classes=None, rows=None, missing=None, most_values=5):
    """Few distinct values, so that ties are common. No classes: a numeric target."""
    random = np.random.default_rng(seed)
    rows = rows or int(random.integers(2, 70))
    classes = int(random.choice([2, 2, 3, 7])) if classes is None else classes
    missing = random.choice([0, 0.1, 0.4]) if missing is None else missing
    columns, signal = {}, random.normal(scale=0.7, size=rows)
    for index in range(random.integers(1, 6)):
        is_number = random.random() < 0.5
        count = random.choice([2, 4, 12, 200]) if is_number else random.integers(1, most_values + 1)
        codes = random.integers(count, size=rows)
        signal += np.sin(codes * random.uniform(1, 9) / count + index)
        gaps = random.random(rows) < missing * random.choice([0, 1, 1])
        cells = [code / 10 - 0.5 if is_number else f"v{code}" for code in codes.tolist()]
        columns[f"a{index}"] = [None if gap else c for gap, c in zip(gaps, cells, strict=True)]
    if not classes:
        return table_of(**columns, y=(signal * 2).round() / 4)
    rank = signal.argsort().argsort() * classes // rows
    return table_of(**columns, y=[f"c{each}" for each in rank])


def rows_of(data, chosen=None):
    cells = list(zip(*map(values, data.features), strict=True))
    targets = [Fraction(y) if data.regression else y for y in data.y.tolist()]
    return [Row(cells[row], targets[row]) for row in (data.rows if chosen is None else chosen)]


def weight(rows):
    return sum(row.weight for row in rows)


def counts(rows):
    tally = Counter()
    for row in rows:
        tally[row.y] += row.weight
    return tally


def entropy(amounts):
    total = sum(amounts)
    return -math.fsum(a / total * math.log2(a / total) for a in amounts if a)


def impurity(rows, criterion="entropy"):
    """Exact, but for entropy."""
    if criterion == "entropy":
        return entropy(counts(rows).values())
    if criterion == "gini":
        return 1 - sum(Fraction(a, len(rows)) ** 2 for a in counts(rows).values())
    return sum((row.y - mean(rows)) ** 2 for row in rows) / len(rows)


def mean(rows):
    return sum(row.y for row in rows) / len(rows)


def gain(parts, criterion="entropy"):
    rows = [row for part in parts for row in part]
    after = sum(weight(part) * impurity(part, criterion) for part in parts if part)
    return impurity(rows, criterion) - after / weight(rows)


def majority(tally, slack=0):
    return min(label for label, amount in tally.items() if amount >= max(tally.values()) - slack)


def midpoint(lower, upper):
    middle = float((Fraction(lower) + Fraction(upper)) / 2)
    return middle if middle < upper else lower


def divisions(rows, attribute, is_number, binary):
    """Every (threshold, parts) open to ID3, or else to CART, in the order that breaks ties."""
    known = [row for row in rows if row.x[attribute] is not None]
    missing = [row for row in rows if row.x[attribute] is None]
    seen = sorted({row.x[attribute] for row in known})

    def two(goes_left):
        return [[row for row in known if goes_left(row.x[attribute]) == s] for s in (True, False)]

    if is_number:
        cuts = [midpoint(*pair) for pair in pairwise(seen)]
        pairs = [(cut, two(lambda value, cut=cut: value <= cut)) for cut in cuts]
    elif binary:
        subsets = [s for size in range(1, len(seen)) for s in combinations(seen, size)]
        pairs = [(None, two(subset.__contains__)) for subset in subsets]
    else:
        groups = [[row for row in known if row.x[attribute] == value] for value in seen]
        pairs = [(None, groups)] * (len(seen) > 1)
    for (threshold, parts), to_left in product(pairs, (False, True)[: 1 + binary]):
        if not binary:
            yield threshold, parts + [missing] * bool(missing)
        else:
            yield threshold, [parts[0] + missing * to_left, parts[1] + missing * (not to_left)]
    if known and missing and (binary or is_number or len(seen) == 1):
        yield None, [known, missing]


def takes(data, branch, value):
    """Whether a value meets the condition on a branch, as that is shown to the user."""
    if value is None:
        return branch.kind == "missing" or branch.or_missing
    if branch.kind == "values":
        return value in [data.features[branch.attribute].labels.names[v] for v in branch.values]
    if branch.kind in ("below", "above"):
        return (value <= float(branch.printed)) == (branch.kind == "below")
    return branch.kind == "known"


def rows_by_node(tree, rows):
    """For ID3 and CART, and rows whose missing values all have branches."""
    reached = [rows]
    for node in range(1, len(tree)):
        branch, above = tree.branch(node), reached[tree.parent[node]]
        reached.append([row for row in above if takes(tree.data, branch, row.x[branch.attribute])])
    return reached
