"""Classifying new instances by the members' vote, and the instance most worth asking about."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Ints, Mask
from algorithms.concept.attributes import UNSEEN
from algorithms.concept.budget import Budget, OverBudget
from algorithms.concept.counting import COUNTING_WORK, Census
from algorithms.concept.hypotheses import EMPTY, Instance, Space, bits, covers
from algorithms.data.table import MISSING, Table
from algorithms.problems import Notice
from algorithms.progress import checkpoint

SUGGESTING_WORK = 1_000_000
_BLOCK = 16_384


class Vote(NamedTuple):
    yes: int
    no: int

    @property
    def verdict(self) -> bool | None:
        """The label on which all agree, if they do."""
        return None if bool(self.yes) == bool(self.no) else bool(self.yes)


class Suggestion(NamedTuple):
    instance: Instance
    vote: Vote
    is_best: bool  # False if the search ran out of work first


@dataclass(frozen=True, eq=False)
class NewInstances:
    space: Space
    codes: tuple[Ints, ...]  # for each attribute
    complete: Mask

    @staticmethod
    def of(table: Table, space: Space) -> "NewInstances":
        codes = tuple(a.codes(table.column(a.name)) for a in space.attributes)
        complete = np.ones(len(table), np.bool_)
        for column in codes:
            complete &= column != MISSING
        return NewInstances(space, codes, complete)

    def __len__(self) -> int:
        return len(self.complete)

    def instance(self, row: int) -> Instance:
        """A value that training never saw passes no test, so only `?` admits it."""
        return self.space.encode(codes[row] for codes in self.codes)

    def notices(self, votes: Sequence[Vote | None]) -> Iterator[Notice]:
        if incomplete := int(np.count_nonzero(~self.complete)):
            yield Notice("concept.incomplete_instances", rows=incomplete)
        if uncounted := votes.count(None) - incomplete:
            yield Notice("concept.votes_not_counted", rows=uncounted)
        columns = zip(self.space.attributes, self.codes, strict=True)
        if unseen := [attribute.name for attribute, codes in columns if (codes == UNSEEN).any()]:
            yield Notice("concept.unseen_values", columns=unseen)

    def passed(self, tests: int) -> Iterator[int]:
        """For each row, which of the tests it passes."""
        asked = [(self.space.attribute_of[t], self.space.code_of(t), 1 << t) for t in bits(tests)]
        known: dict[bytes, int] = {}
        for start in range(0, len(self), _BLOCK):
            checkpoint(start / len(self))
            rows = slice(start, start + _BLOCK)
            passes = [self.codes[attribute][rows] == code for attribute, code, _ in asked]
            packed = np.packbits(np.column_stack([*passes, self.complete[rows]]), axis=1)
            for row, key in enumerate(packed.view(f"V{packed.shape[1]}").ravel().tolist(), start):
                if key not in known:
                    known[key] = self.instance(row) & tests
                yield known[key]


class Electorate:
    """The members of one state of a trace. Find-S has a single member."""

    def __init__(self, census: Census, state: int) -> None:
        self._census, self._index = census, state
        self.space, self.state = census.space, census.trace.states[state]
        self._alone = not census.trace.has_general
        self.size = 1 if self._alone else census.size(state, Budget(COUNTING_WORK))

    @property
    def is_unanimous(self) -> bool:
        """On every instance: each member of G covers no more of them than S does."""
        covered = self.space.coverage(self.state.specific)
        return all(self.space.coverage(member) == covered for member in self.state.general)

    def verdict(self, instance: Instance) -> bool | None:
        """The label on which all members agree, or None. S and G settle it with no counting."""
        if covers(self.state.specific, instance):
            return True
        return None if any(covers(member, instance) for member in self.state.general) else False

    def vote(self, instance: Instance, budget: Budget | None = None) -> Vote | None:
        """None if it is past the limit of work."""
        with suppress(OverBudget):
            return self._vote(instance, budget or Budget(COUNTING_WORK))
        return None

    def votes(self, new: NewInstances) -> list[Vote | None]:
        """None also for a row with a missing cell."""
        budget = Budget(4 * COUNTING_WORK + 50 * len(new))
        known: dict[int, Vote | None] = {}
        votes = []
        passed = new.passed(self.state.specific & self.space.every_test)
        for tests, is_complete in zip(passed, new.complete.tolist(), strict=True):
            if is_complete and tests not in known:
                known[tests] = self.vote(tests, budget)
            votes.append(known[tests] if is_complete else None)
        return votes

    def suggestion(self) -> Suggestion | None:
        """The instance that splits the members most evenly. None if no split was found."""
        budget, options = Budget(SUGGESTING_WORK), self._telling_values()
        best: Suggestion | None = None

        def is_better(instance: Instance) -> bool:
            nonlocal best
            vote = self._vote(instance, budget)
            if best and min(vote) <= min(best.vote):
                return False
            best = Suggestion(instance, vote, is_best=abs(vote.yes - vote.no) <= 1)
            return True

        with suppress(OverBudget):
            # Changing one value at a time soon finds a good one; then try all while work remains.
            chosen = [values[0] for values in options]
            is_better(sum(chosen))
            for attribute, values in enumerate(options):
                for value in values[1:]:
                    if is_better(sum(chosen) - chosen[attribute] + value):
                        chosen[attribute] = value
            for instance in map(sum, product(*options)):
                if best and best.is_best:
                    break
                is_better(instance)
            best = best and best._replace(is_best=True)
        return best if best and min(best.vote) else None

    def _vote(self, instance: Instance, budget: Budget) -> Vote:
        if self.size is None:
            raise OverBudget
        if self._alone:
            yes = int(covers(self.state.specific, instance))
        else:
            yes = self._census.covering(self._index, instance, budget)
        return Vote(yes, self.size - yes)

    def _telling_values(self) -> Sequence[Sequence[Instance]]:
        """For each attribute, the values that members can tell apart: that of S, and any other."""
        specific, options = self.state.specific, []
        for tests in map(self.space.tests_on, range(len(self.space))):
            others = () if specific == EMPTY else islice(bits(tests & ~specific), 1)
            options.append([1 << test for test in (*bits(tests & specific), *others)])
        return options
