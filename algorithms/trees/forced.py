"""The splits and leaves that the user chose."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from algorithms.arrays import Ints
from algorithms.trees.dataset import Dataset
from algorithms.trees.entries import Entries
from algorithms.trees.options import Forced, Policy
from algorithms.trees.scoring.batch import Batch
from algorithms.trees.scoring.score import score
from algorithms.trees.scoring.scores import Scores
from algorithms.trees.summaries import summarise


class Pending:
    """Follows the paths of the user's choices down the tree as it grows."""

    def __init__(self, choices: Iterable[Forced]) -> None:
        self._at = [(0, choice) for choice in choices]

    def due(self) -> dict[int, Forced]:
        """The choices for this level, by node. Of two for one node, the later counts."""
        return {node: choice for node, choice in self._at if not choice.path}

    def descend(self, branches: Ints) -> None:
        self._at = [
            (int(branches[:node].sum()) + choice.path[0], choice._replace(path=choice.path[1:]))
            for node, choice in self._at
            if choice.path and 0 <= choice.path[0] < branches[node]
        ]


def score_forced(
    data: Dataset, policy: Policy, entries: Entries, choice: Forced
) -> tuple[Scores, int] | None:
    """The scores of the user's split at one node, and its attribute, if it divides the rows.

    The limits on the size of a branch give way if they leave no such split.
    """
    names = [feature.name for feature in data.features]
    if choice.attribute not in names or not len(entries):
        return None
    attribute = names.index(choice.attribute)
    about = summarise(data, entries, policy.criterion)
    for min_leaf in (policy.min_leaf, 0):
        lenient = replace(policy, min_leaf=min_leaf, only_at=choice.threshold)
        scores = score(Batch(data, lenient, entries, about), np.array([attribute]))
        if scores.gain[attribute, 0] > -np.inf:
            return scores, attribute
    return None
