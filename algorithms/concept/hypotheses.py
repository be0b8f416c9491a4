"""Conjunctive hypotheses, as sets of tests held in the bits of an int.

Each test, such as Sky = Sunny, has a bit. A hypothesis has the bits of its tests, so `?` is no bit
at all, and an instance has the bits of the tests that it passes. "h covers x" and "g ≥ h" are then
both "is a subset of", and the least general hypothesis above two others is their `&`.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from algorithms.concept.attributes import Attribute

Hypothesis = int
Instance = int

ANYTHING: Hypothesis = 0  # ⟨?, …, ?⟩
EMPTY: Hypothesis = -1  # ⟨∅, …, ∅⟩ makes every test at once, which nothing passes


def covers(general: Hypothesis, specific: Hypothesis | Instance) -> bool:
    return general & specific == general


def bits(mask: int) -> Iterator[int]:
    """The places of the ones, lowest first: a hypothesis's tests, or the members of a set."""
    while mask > 0:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Space:
    """The instances X and the hypotheses H that some attributes give."""

    def __init__(self, attributes: Sequence[Attribute]) -> None:
        self.attributes = tuple(attributes)
        self.counts = tuple(len(attribute.values) for attribute in attributes)
        self._first_test = tuple(accumulate(self.counts, initial=0))
        self.attribute_of = tuple(a for a, count in enumerate(self.counts) for _ in range(count))
        self.every_test = (1 << len(self.attribute_of)) - 1

    def __len__(self) -> int:
        return len(self.attributes)

    @property
    def instances(self) -> int:
        """|X|."""
        return self.coverage(ANYTHING)

    @property
    def distinct_hypotheses(self) -> int:
        """|H|: a value or `?` for each attribute, and the empty hypothesis once."""
        return 1 + math.prod(count + 1 for count in self.counts)

    @property
    def written_hypotheses(self) -> int:
        """A value, `?` or ∅ for each attribute."""
        return math.prod(count + 2 for count in self.counts)

    def coverage(self, *hypotheses: Hypothesis) -> int:
        """How many instances all of the hypotheses cover."""
        tests = {test for hypothesis in hypotheses for test in bits(hypothesis)}
        tested = {self.attribute_of[test] for test in tests}
        if EMPTY in hypotheses or len(tested) < len(tests):
            return 0
        return math.prod(count for a, count in enumerate(self.counts) if a not in tested)

    def test(self, attribute: int, code: int) -> int:
        return self._first_test[attribute] + code

    def code_of(self, test: int) -> int:
        return test - self._first_test[self.attribute_of[test]]

    def tests_on(self, attribute: int) -> int:
        return ((1 << self.counts[attribute]) - 1) << self._first_test[attribute]

    def open_tests(self, hypothesis: Hypothesis) -> int:
        """The tests that could take the place of one of its `?`."""
        return self.every_test - sum(map(self.tests_on, self.tested(hypothesis)))

    def tested(self, tests: int) -> list[int]:
        """The attributes that the tests are on."""
        if tests < 0:
            return list(range(len(self)))
        return [self.attribute_of[test] for test in bits(tests)]

    def encode(self, codes: Iterable[int]) -> Hypothesis:
        """From a value's code for each attribute. A negative one stands for `?`."""
        return sum(1 << self.test(a, int(code)) for a, code in enumerate(codes) if code >= 0)

    def cell(self, hypothesis: Hypothesis, attribute: int) -> str:
        if hypothesis == EMPTY:
            return "∅"
        test = (hypothesis & self.tests_on(attribute)).bit_length() - 1
        return self.attributes[attribute].values[self.code_of(test)] if test >= 0 else "?"

    def cells(self, hypothesis: Hypothesis) -> list[str]:
        cells = ["∅" if hypothesis == EMPTY else "?"] * len(self)
        for attribute in self.tested(max(hypothesis, ANYTHING)):
            cells[attribute] = self.cell(hypothesis, attribute)
        return cells

    def with_value(self, hypothesis: Hypothesis, attribute: int, value: str) -> Hypothesis:
        """A value that the attribute does not list gives `?`."""
        values = self.attributes[attribute].values
        others = max(hypothesis, ANYTHING) & ~self.tests_on(attribute)
        return (
            others | 1 << self.test(attribute, values.index(value)) if value in values else others
        )
