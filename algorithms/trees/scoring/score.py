"""The first of the grower's three steps: find each attribute's best split at each node."""

from functools import partial

import numpy as np

from algorithms.arrays import Ints
from algorithms.parallel import in_parallel
from algorithms.trees.scoring.batch import Batch
from algorithms.trees.scoring.categories import score_each_value
from algorithms.trees.scoring.numbers import score_numbers
from algorithms.trees.scoring.scores import Scores
from algorithms.trees.scoring.subsets import score_subsets

NUMBER_CELLS, CATEGORY_CELLS = 1 << 17, 1 << 19  # what one thread scores at a time


def score(batch: Batch, attributes: Ints | None = None) -> Scores:
    if attributes is None:
        attributes = np.arange(len(batch.data.features))
    scores, numeric = Scores(batch), batch.data.numeric[attributes]
    score_categories = score_subsets if batch.policy.binary else score_each_value
    categories = batch.blocks(attributes[~numeric], CATEGORY_CELLS)
    numbers = batch.blocks(attributes[numeric], NUMBER_CELLS)
    tasks = [partial(score_categories, scores, block) for block in categories]
    tasks += [partial(score_numbers, scores, block) for block in numbers]
    in_parallel(tasks, batch.ranks.size)
    return scores
