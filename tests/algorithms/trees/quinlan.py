"""C4.5 written plainly and recursively, with exact weights."""

import math
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from tests.algorithms.trees.textbook import counts, entropy, gain, majority, midpoint, weight

SLACK = 1e-6


@dataclass
class Node:
    rows: list
    attribute: int | None = None
    threshold: float | None = None
    children: list = field(default_factory=list)

    @property
    def errors(self):
        return weight(self.rows) - max(counts(self.rows).values(), default=0)

    def leaves(self):
        return [leaf for child in self.children for leaf in child.leaves()] or [self]


def estimate(n, e):
    def added(e):
        if e == 0:
            return n * (1 - 0.25 ** (1 / n))
        if e < 1:
            return added(0) + e * (added(1) - added(0))
        if e + 0.5 >= n:
            return max(n - e, 0)
        f, z = (e + 0.5) / n, 0.6744897501960817
        bound = f + z * z / (2 * n) + z * math.sqrt(f / n - f * f / n + z * z / (4 * n * n))
        return n * bound / (1 + z * z / n) - e

    return e + added(e) if n > SLACK else 0


class C45:
    def __init__(self, data, rows, least=2):
        self.training, self.least = rows, least
        self.values = []  # for a category, its labels; for a number, None
        for index, feature in enumerate(data.features):
            seen = {row.x[index] for row in rows}
            is_number = feature.kind == "number"
            self.values.append(
                None if is_number else [n for n in feature.labels.names if n in seen]
            )

    def learn(self, pruned):
        root = self.grow(self.training)
        self.collapse(root)
        return self.prune(root) if pruned else root

    def grow(self, rows):
        node = Node(rows)
        if node.errors <= SLACK or weight(rows) < 2 * self.least - SLACK:
            return node
        tests = {a: test for a in range(len(self.values)) if (test := self.test(rows, a))}
        many = [v is not None and len(v) >= 0.3 * len(self.training) - SLACK for v in self.values]
        averaged = [test[0] for a, test in tests.items() if all(many) or not many[a]]
        best = 0
        for attribute, (gained, ratio, threshold) in tests.items():
            if (
                averaged
                and gained >= sum(averaged) / len(averaged) - 0.001
                and ratio > best + SLACK
            ):
                best, node.attribute, node.threshold = ratio, attribute, threshold
        if best:
            node.children = [self.grow(part) for part in self.share_out(node, rows)]
        return node

    def test(self, rows, a):
        """The gain, the gain ratio and the threshold, if the attribute has a valid test."""
        known = [row for row in rows if row.x[a] is not None]
        share, threshold = weight(known) / weight(rows), None
        if self.values[a] is not None:
            parts = [[row for row in known if row.x[a] == value] for value in self.values[a]]
            if sum(weight(part) >= self.least - SLACK for part in parts) < 2:
                return None
            gained = share * gain(parts)
        else:
            least = max(min(0.1 * weight(known) / len(counts(self.training)), 25), self.least)
            gained, cuts = 0, 0
            for lower, upper in pairwise(sorted({row.x[a] for row in known})):
                sides = [[row for row in known if (row.x[a] > lower) == s] for s in (False, True)]
                if min(map(weight, sides)) >= least - SLACK:
                    cuts += 1
                    if share * gain(sides) > gained + SLACK:
                        gained, parts, between = share * gain(sides), sides, (lower, upper)
            gained -= math.log2(cuts or 1) / weight(rows)
            if gained <= SLACK:
                return None
            reach = midpoint(*between) + 2 * math.ulp(max(map(abs, between)))
            seen = (row.x[a] for row in self.training if row.x[a] is not None)
            threshold = max(value for value in seen if value <= reach and value < between[1])
        information = entropy([*map(weight, parts), weight(rows) - weight(known)])
        return gained, gained / information, threshold

    def branch(self, node, value):
        if node.threshold is not None:
            return int(value > node.threshold)
        labels = self.values[node.attribute]
        return labels.index(value) if value in labels else None

    def share_out(self, node, rows):
        parts = [[] for _ in self.values[node.attribute] or range(2)]
        unknown = [row for row in rows if row.x[node.attribute] is None]
        for row in rows:
            if row.x[node.attribute] is not None:
                parts[self.branch(node, row.x[node.attribute])].append(row)
        known = sum(map(weight, parts))
        for part in parts:
            share = Fraction(weight(part)) / known if known else Fraction(1, len(parts))
            part += [row._replace(weight=row.weight * share) for row in unknown if share]
        return parts

    def collapse(self, node):
        if sum(leaf.errors for leaf in node.leaves()) >= node.errors - 0.001:
            node.children = []
        for child in node.children:
            self.collapse(child)

    def given(self, node, rows):
        """The subtree, with these rows in place of its own."""
        parts = self.share_out(node, rows) if node.children else []
        children = list(map(self.given, node.children, parts))
        return Node(rows, node.attribute, node.threshold, children)

    def prune(self, node):
        if not node.children:
            return node
        node.children = [self.prune(child) for child in node.children]
        most = max(weight(child.rows) for child in node.children)
        heaviest = [child for child in node.children if weight(child.rows) >= most - SLACK][-1]
        options = (Node(node.rows), node, self.given(heaviest, node.rows))
        as_leaf, as_subtree, as_branch = (
            sum(estimate(weight(leaf.rows), leaf.errors) for leaf in option.leaves())
            for option in options
        )
        if as_leaf <= min(as_subtree, as_branch) + 0.1 + SLACK:
            return options[0]
        return self.prune(options[2]) if as_branch <= as_subtree + 0.1 + SLACK else node

    def predict(self, root, x):
        votes, waiting = Counter(), [(root, 1)]
        while waiting:
            node, share = waiting.pop()
            if node.children and x[node.attribute] is None:
                waiting += [
                    (child, share * weight(child.rows) / Fraction(weight(node.rows)))
                    for child in node.children
                    if child.rows
                ]
                continue
            branch = self.branch(node, x[node.attribute]) if node.children else None
            if branch is not None and node.children[branch].rows:
                waiting.append((node.children[branch], share))
                continue
            for label, amount in counts(node.rows).items():
                votes[label] += share * amount / Fraction(weight(node.rows))
        return majority(votes, 1e-9)
