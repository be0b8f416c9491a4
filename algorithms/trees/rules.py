"""A tree read as if-then rules, one for each leaf."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Ints
from algorithms.trees.splits import Branch
from algorithms.trees.tree import Tree

Conditions = dict[tuple[int, str], Branch]  # by attribute and kind


@dataclass(frozen=True)
class Rule:
    leaf: int
    conditions: tuple[Branch, ...]  # from the root down, without those that later ones imply


def rule(tree: Tree, leaf: int) -> Rule:
    conditions: Conditions = {}
    for node in tree.lineage(leaf)[1:]:
        conditions = _narrowed(conditions, tree.branch(node))
    return Rule(int(leaf), tuple(conditions.values()))


def rules(tree: Tree) -> Iterator[Rule]:
    """From left to right."""
    above: list[Conditions] = [{}]  # at each depth, on the way to the current node
    for node in depth_first(tree).tolist():
        if depth := int(tree.depth[node]):
            above[depth:] = [_narrowed(above[depth - 1], tree.branch(node))]
        if not tree.branches[node]:
            yield Rule(node, tuple(above[depth].values()))


def depth_first(tree: Tree) -> Ints:
    """The nodes as an outline lists them: each is followed by its subtrees, from left to right."""
    sizes = tree.subtree_sums(np.ones(len(tree))).astype(np.intp)
    earlier = sizes.cumsum() - sizes
    position = np.zeros(len(tree), np.intp)
    for level in tree.levels[1:]:
        parent = tree.parent[level]
        position[level] = position[parent] + 1 + earlier[level] - earlier[tree.first_child[parent]]
    return position.argsort()


def leaves_in_order(tree: Tree) -> Ints:
    nodes = depth_first(tree)
    return nodes.compress(tree.branches[nodes] == 0)


def _narrowed(conditions: Conditions, branch: Branch) -> Conditions:
    """A later test of the same kind on the same attribute is the tighter one, and replaces it."""
    narrowed = {}
    for key, earlier in conditions.items():
        if earlier.attribute != branch.attribute:
            narrowed[key] = earlier
        elif branch.kind != "missing":
            # A missing value gets through only if every test on the attribute lets it.
            branch = replace(branch, or_missing=branch.or_missing and earlier.or_missing)
            if earlier.kind not in (branch.kind, "known"):
                narrowed[key] = replace(earlier, or_missing=branch.or_missing)
    return {**narrowed, (branch.attribute, branch.kind): branch}
