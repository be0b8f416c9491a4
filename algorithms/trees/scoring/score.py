"""The first of the grower's three steps: find each attribute's best split at each node."""

import numpy as np

from algorithms.arrays import Ints
from algorithms.trees.scoring.batch import BATCH_CELLS, BLOCK_CELLS, Batch
from algorithms.trees.scoring.categories import score_each_value
from algorithms.trees.scoring.numbers import score_numbers
from algorithms.trees.scoring.scores import Scores
from algorithms.trees.scoring.subsets import score_subsets


def score(batch: Batch, attributes: Ints | None = None) -> Scores:
    if attributes is None:
        attributes = np.arange(len(batch.data.features))
    scores, numeric = Scores(batch), batch.data.numeric[attributes]
    for block in batch.blocks(attributes[numeric], BLOCK_CELLS):
        score_numbers(scores, block)
    score_categories = score_subsets if batch.policy.binary else score_each_value
    for block in batch.blocks(attributes[~numeric], BATCH_CELLS):
        score_categories(scores, block)
    return scores
