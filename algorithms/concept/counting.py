"""The size of the version space and its votes, counted without listing the members."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate
from operator import and_

import numpy as np

from algorithms.concept.budget import Budget, OverBudget
from algorithms.concept.hypotheses import EMPTY, Instance, bits
from algorithms.concept.row_sets import RowSets
from algorithms.concept.trace import Trace

COUNTING_WORK = 4_000_000
_WORK_FOR_A_TEST = 10
_MOST_BITS = 14_000  # Python does not write out an int much longer than this


class Census:
    """Counts the hypotheses that are above S and cover no negative example."""

    def __init__(self, trace: Trace) -> None:
        self.trace, self.space = trace, trace.examples.space
        # A negative example that changed nothing rules out nothing that the others leave.
        self._rows = RowSets(trace.examples, np.array(trace.changes, np.intp))

    def size(self, state: int, budget: Budget) -> int | None:
        """None if the budget does not suffice."""
        try:
            members = self.covering(state, self.space.every_test, budget)
        except OverBudget:
            return None
        has_empty = self.trace.states[state].specific == EMPTY
        return members + has_empty if members.bit_length() <= _MOST_BITS else None

    def final_size(self) -> int | None:
        return self.size(len(self.trace.states) - 1, Budget(COUNTING_WORK))

    def sizes(self, work: int) -> list[int | None]:
        """For every state. The end has its own budget, and the way there shares `work`."""
        states, budget = self.trace.states, Budget(work)
        sizes: dict[int, int | None] = {len(states) - 1: self.final_size()}
        for state in sorted(range(len(states) - 1), key=lambda index: len(states[index].general)):
            sizes[state] = self.size(state, budget)
        return [sizes[state] for state in range(len(states))]

    def covering(self, state: int, instance: Instance, budget: Budget) -> int:
        """How many members cover the instance: they make only tests that both it and S pass."""
        if self.trace.states[state].collapsed:
            return 0
        tests = self.trace.states[state].specific & instance
        budget.spend(_WORK_FOR_A_TEST * (1 + tests.bit_count()))
        negatives = self._rows.negative & ((1 << state) - 1)
        choices: dict[int, list[int]] = defaultdict(lambda: [negatives])  # `?` lets all through
        for test in bits(tests):
            choices[self.space.attribute_of[test]].append(self._rows.passing(test) & negatives)
        return _ways_to_exclude(negatives, list(choices.values()), budget)


def _ways_to_exclude(negatives: int, choices: Sequence[Sequence[int]], budget: Budget) -> int:
    """The ways to take one choice for each attribute so that no negative passes them all.

    A choice is the set of negatives that it lets through. Partial hypotheses that let the same
    ones through are counted together, which is why 2⁴⁰ members can take forty steps.
    """
    passing_all = (_common(sets, negatives) for sets in reversed(choices))
    unstoppable = list(accumulate(passing_all, and_, initial=negatives))  # by the last i attributes
    if unstoppable.pop():
        return 0
    ways = {negatives: 1}
    for sets in choices:
        alike, hopeless = Counter(sets), unstoppable.pop()
        longer: dict[int, int] = defaultdict(int)
        for passing, repeats in alike.items():
            budget.spend(len(ways))
            for through, count in ways.items():
                if not (still_through := through & passing) & hopeless:
                    longer[still_through] += count * repeats
        ways = longer
    return ways.get(0, 0)


def _common(sets: Sequence[int], among: int) -> int:
    for members in sets:
        among &= members
    return among
