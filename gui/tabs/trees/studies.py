"""A node's working, found when a step shows it. That of large nodes is found beforehand."""

from functools import lru_cache

import numpy as np

from algorithms.arrays import Floats, Mask
from algorithms.progress import checkpoint
from algorithms.trees.tree import Tree
from algorithms.trees.working import work_out
from gui.figures.trees.threshold import Profile, profile
from gui.tabs.trees.node_rows import rows_in

_CELLS_IN_A_STEP = 50_000  # rows × attributes that can be scored while the user waits
_ATTRIBUTES_IN_A_STEP = 150
_CELLS_BEFOREHAND = 8_000_000
_ROWS_OF_OVERHEAD = 3000  # what scoring an attribute costs, however few rows there are


class Study:
    def __init__(self, tree: Tree, node: int) -> None:
        self._tree = tree
        self.working = work_out(tree, node, rows_in(tree).weighed(node))
        self._profiles: dict[int, Profile] = {}

    def profile(self, attribute: int) -> Profile | None:
        """None unless the attribute is a number with a threshold."""
        if self.working.candidates[attribute].threshold is None:
            return None
        if attribute not in self._profiles:
            self._profiles[attribute] = profile(self._tree, self.working, attribute)
        return self._profiles[attribute]


class Studies:
    def __init__(self, tree: Tree, asked: int | None) -> None:
        self._tree = tree
        large = np.flatnonzero(~_is_quick(tree, tree.weight) & (tree.branches > 0))
        costs = (tree.weight[large] + _ROWS_OF_OVERHEAD) * len(tree.data.features)
        affordable = large[np.cumsum(costs) <= _CELLS_BEFOREHAND]
        self._ready = {**_prepared(tree, (0, *affordable[1:].tolist()))}
        if asked is not None and asked not in self._ready:
            self._ready[asked] = _complete(tree, asked)

    def of(self, node: int) -> Study | None:
        """None for a node that is too large to score now."""
        if node in self._ready:
            return self._ready[node]
        return _study(self._tree, node) if _is_quick(self._tree, self._tree.weight[node]) else None


def _is_quick(tree: Tree, weights: Floats) -> Mask:
    attributes = len(tree.data.features)
    return (weights * attributes <= _CELLS_IN_A_STEP) & (attributes <= _ATTRIBUTES_IN_A_STEP)


@lru_cache(maxsize=16)
def _study(tree: Tree, node: int) -> Study:
    return Study(tree, node)


@lru_cache(maxsize=1)
def _prepared(tree: Tree, nodes: tuple[int, ...]) -> dict[int, Study]:
    return {node: _complete(tree, node) for node in nodes}


def _complete(tree: Tree, node: int) -> Study:
    study = Study(tree, node)
    if tree.weight[node] * len(tree.data.features) > _CELLS_IN_A_STEP:
        for attribute in range(len(tree.data.features)):
            checkpoint()
            study.profile(attribute)
    return study
