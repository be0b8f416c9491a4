"""A learner's whole result: its trace, the sizes along the way, and what went wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from algorithms.arrays import Ints
from algorithms.concept.collapse import Conflict, conflict_in
from algorithms.concept.counting import Census
from algorithms.concept.elimination import MOST_BEFORE_A_POSITIVE, candidate_elimination
from algorithms.concept.examples import Examples
from algorithms.concept.find_s import find_s
from algorithms.concept.hypotheses import Space
from algorithms.concept.trace import Trace
from algorithms.problems import Notice

Algorithm = Literal["candidate-elimination", "find-s"]

HISTORY_WORK = 1_500_000


@dataclass(frozen=True, eq=False)
class Result:
    trace: Trace
    census: Census
    sizes: Sequence[int | None]  # for each state; None where it was not counted
    conflict: Conflict | None
    covered_negatives: Ints  # the positions that Find-S's answer gets wrong

    @property
    def examples(self) -> Examples:
        return self.trace.examples

    @property
    def space(self) -> Space:
        return self.trace.examples.space

    def notices(self) -> Iterator[Notice]:
        """What was done to the data, and the limits reached. Not how the learning ends."""
        yield from self.examples.notices
        if self.trace.put_first:
            row = self.examples.row_number(0)
            yield Notice("concept.positive_read_first", row=row, limit=MOST_BEFORE_A_POSITIVE)
        if self.trace.stopped:
            yield self.trace.stopped
        elif self.trace.has_general and self.sizes[-1] is None:
            yield Notice("concept.not_counted")

    def fault(self) -> Notice | None:
        """Why the answer does not fit the examples, if it does not."""
        if self.conflict:
            rows = [self.examples.row_number(position) for position in self.conflict.positions]
            row = self.trace.collapsed_at
            kind = "contradiction" if self.conflict.is_contradiction else "no_conjunction"
            return Notice(f"concept.{kind}", row=row, earlier=[r for r in rows if r != row])
        if len(self.covered_negatives):
            wrong = self.examples.rows[self.covered_negatives] + 1
            return Notice("concept.covers_negatives", rows=wrong)
        return None


def learn(
    examples: Examples,
    algorithm: Algorithm = "candidate-elimination",
    keep_order: bool = False,
    history_work: int = HISTORY_WORK,
) -> Result:
    """`history_work` is for counting the sizes before the last."""
    if algorithm == "find-s":
        trace = find_s(examples)
        wrong = np.flatnonzero(examples.covered(trace.final.specific) & examples.negative)
        return Result(trace, Census(trace), [None] * len(trace.states), None, wrong)
    trace = candidate_elimination(examples, keep_order)
    census = Census(trace)
    sizes = census.sizes(history_work)
    return Result(trace, census, sizes, conflict_in(trace), np.empty(0, np.intp))
