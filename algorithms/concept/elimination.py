"""Candidate Elimination: positive examples generalise S, and negative ones specialise G."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from algorithms.concept.budget import Budget, OverBudget
from algorithms.concept.examples import Examples
from algorithms.concept.hypotheses import ANYTHING, EMPTY, Hypothesis, Instance, Space, bits, covers
from algorithms.concept.row_sets import RowSets, surprises
from algorithms.concept.trace import Boundaries, Trace
from algorithms.problems import Notice

MOST_MEMBERS = 20_000  # of G
MOST_BEFORE_A_POSITIVE = 2_000
MOST_WORK = 20_000_000  # tests of members of G, summed over the passes through G


class _TooManyMembers(Exception):
    pass


def candidate_elimination(examples: Examples, keep_order: bool = False) -> Trace:
    """Unless `keep_order`, the first positive is read first if G would swell while waiting for it.

    While S is empty nothing holds G back, and the order does not change where it ends.
    """
    waiting = int(np.argmax(examples.positive))
    if waiting and not keep_order:
        leading_negatives = examples.taken(np.arange(waiting))
        if _eliminate(leading_negatives, MOST_BEFORE_A_POSITIVE).stopped:
            trace = _eliminate(examples.starting_with(waiting), MOST_MEMBERS)
            return replace(trace, put_first=waiting)
    return _eliminate(examples, MOST_MEMBERS)


def _eliminate(examples: Examples, most: int) -> Trace:
    states, changes = [Boundaries(EMPTY, (ANYTHING,))], list[int]()
    budget = Budget(MOST_WORK)
    weight = 1 + len(examples.space.attribute_of) // 2000  # long ints take longer

    def misjudged(rows: RowSets) -> int:
        """The positives that S misses, and the negatives that a member of G covers."""
        state = states[-1]
        budget.spend(weight * sum(1 + member.bit_count() for member in state.general))
        wrong = rows.positive & ~rows.covered(state.specific, rows.positive)
        for member in state.general:
            wrong |= rows.covered(member, rows.negative)
        return wrong

    read, stopped = len(examples), None
    try:
        for position in surprises(examples, misjudged):
            instance = examples.instance(position)
            if examples.positive[position]:
                states.append(_after_positive(states[-1], instance))
            else:
                states.append(_after_negative(states[-1], instance, examples.space, most))
            changes.append(position)
            if states[-1].collapsed:
                read = position + 1
                break
    except _TooManyMembers:
        read = position
        stopped = Notice("concept.too_many_members", row=examples.row_number(read), limit=most)
    except OverBudget:
        read = changes[-1] + 1 if changes else 0
        row, members = examples.row_number(max(0, read - 1)), len(states[-1].general)
        stopped = Notice("concept.too_much_work", row=row, members=members)
    return Trace(examples, tuple(states), tuple(changes), read, stopped)


def _after_positive(state: Boundaries, instance: Instance) -> Boundaries:
    general = tuple(member for member in state.general if covers(member, instance))
    return Boundaries(state.specific & instance, general, collapsed=not general)


def _after_negative(state: Boundaries, instance: Instance, space: Space, most: int) -> Boundaries:
    if covers(state.specific, instance):
        return Boundaries(state.specific, collapsed=True)
    wrong = [member for member in state.general if covers(member, instance)]
    spared = [member for member in state.general if not covers(member, instance)]
    # One more test must shut the instance out, and only a test of S keeps a member above S.
    tests = state.specific & ~instance & space.every_test
    new = islice(_specialisations(wrong, spared, tests, instance, space), most + 1)
    general = (*spared, *new)
    if len(general) > most:
        raise _TooManyMembers
    return Boundaries(state.specific, general or (EMPTY,))


def _specialisations(
    wrong: Sequence[Hypothesis],
    spared: Sequence[Hypothesis],
    tests: int,
    instance: Instance,
    space: Space,
) -> Iterator[Hypothesis]:
    """Each wrong member with one of `tests` for a `?`, unless that is below a spared member.

    New members are never below each other, as no member of G was below another. Sets of wrong
    members are held as bits, since comparing all pairs would take |G|² steps.
    """
    all_wrong = (1 << len(wrong)) - 1
    making: dict[int, int] = defaultdict(int)  # the wrong members that make each test
    testing: dict[int, int] = defaultdict(int)  # ... and that have no `?` for each attribute
    for index, member in enumerate(wrong):
        for test in bits(member):
            making[test] |= 1 << index
    for test, members in making.items():
        testing[space.attribute_of[test]] |= members

    # g + test is below a spared member whose one failed test that is, if g makes its other tests.
    outdone: dict[int, int] = defaultdict(int)
    for member in spared:
        if (failed := member & ~instance).bit_count() == 1:
            members = all_wrong
            for test in bits(member ^ failed):
                members &= making[test]
            outdone[failed.bit_length() - 1] |= members

    for test in bits(tests):
        for index in bits(all_wrong & ~testing[space.attribute_of[test]] & ~outdone[test]):
            yield wrong[index] | 1 << test
