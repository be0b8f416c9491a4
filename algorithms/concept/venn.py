"""Two hypotheses as subsets of the instances X."""

from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

import numpy as np

from algorithms.arrays import Ints
from algorithms.concept.examples import Examples
from algorithms.concept.hypotheses import Hypothesis, Instance, covers

MOST_INSTANCES = 300  # with more, only examples are listed
MOST_EXAMPLES = 60

Relation = Literal["same", "first above", "second above", "overlap", "apart"]


class Point(NamedTuple):
    instance: Instance
    position: int | None  # of the first example that is this instance


@dataclass(frozen=True, eq=False)
class Subset:
    hypothesis: Hypothesis
    instances: int
    positions: Ints  # of the examples among them
    positives: int

    @staticmethod
    def of(hypothesis: Hypothesis, examples: Examples) -> "Subset":
        covered = examples.covered(hypothesis)
        instances, positives = examples.space.coverage(hypothesis), covered & examples.positive
        return Subset(hypothesis, instances, np.flatnonzero(covered), int(positives.sum()))

    @property
    def negatives(self) -> int:
        return len(self.positions) - self.positives


class Venn:
    def __init__(self, examples: Examples, first: Hypothesis, second: Hypothesis) -> None:
        self.examples, self.space = examples, examples.space
        self.subsets = (Subset.of(first, examples), Subset.of(second, examples))
        self.shared = self.space.coverage(first, second)
        self.positives, self.negatives = int(examples.positive.sum()), int(examples.negative.sum())
        self.lists_all = self.space.instances <= MOST_INSTANCES
        self.points = _all_instances(examples) if self.lists_all else _some_examples(examples)

    @property
    def relation(self) -> Relation:
        first, second = (subset.hypothesis for subset in self.subsets)
        if first == second:
            return "same"
        if covers(first, second):
            return "first above"
        if covers(second, first):
            return "second above"
        return "overlap" if self.shared else "apart"


def _all_instances(examples: Examples) -> list[Point]:
    space, usable = examples.space, np.flatnonzero(examples.positive | examples.negative)
    index = np.zeros(len(usable), np.int16)  # of each example among all instances
    for codes, count in zip(examples.codes, space.counts, strict=True):
        index = index * count + codes[usable].astype(np.int16)
    seen, first = np.unique(index, return_index=True)
    positions = dict(zip(seen.tolist(), usable[first].tolist(), strict=True))
    instances = map(space.encode, product(*map(range, space.counts)))
    return [Point(instance, positions.get(at)) for at, instance in enumerate(instances)]


def _some_examples(examples: Examples) -> list[Point]:
    usable = np.flatnonzero(examples.positive | examples.negative)[:MOST_EXAMPLES]
    return [Point(examples.instance(position), position) for position in usable.tolist()]
