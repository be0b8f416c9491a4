"""Each attribute's best split at each node of a batch."""

from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.trees.criteria import w_log_w
from algorithms.trees.scoring.batch import Batch


class Values(NamedTuple):
    """The branch for each value that some categories have at some nodes."""

    attribute: Ints
    node: Ints
    rank: Ints
    branch: Ints


class Scores:
    """Arrays of [attribute, node], which the scorers fill in."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        shape = (len(batch.data.features), len(batch))
        self.gain = np.full(shape, -np.inf)  # −∞ if there is no split; in `batch.unit`s
        self.valid = np.zeros(shape, np.bool_)
        self.unknown = np.zeros(shape)  # the weight of the missing values
        # C4.5
        self.cuts = np.zeros(shape, np.intp)
        self.penalty = np.zeros(shape)
        self.split_information = np.zeros(shape)
        # Numbers: the ranks on either side of the cut
        self.lower = np.zeros(shape, np.intp)
        self.upper = np.zeros(shape, np.intp)
        # CART
        self.missing_left = np.zeros(shape, np.bool_)
        # Categories
        self.values: list[Values] = []

    def set_split_information(self, attributes: Ints, known_terms: Floats) -> None:
        """`known_terms` is Σ w log₂ w over the branches. The unknown rows count as one more."""
        weight = self.batch.weight
        terms = known_terms + w_log_w(self.unknown[attributes])
        self.split_information[attributes] = (w_log_w(weight) - terms) / weight
