"""The specialisations of one member of G, with what became of each, read off the trace."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from algorithms.concept.hypotheses import EMPTY, Hypothesis, bits, covers
from algorithms.concept.trace import Trace


@dataclass(frozen=True)
class Candidate:
    hypothesis: Hypothesis
    attribute: int  # whose `?` was filled in
    fate: Literal["kept", "not above S", "below another"]
    missed: int = 0  # not above S: the position of a positive example that it misses
    rival: Hypothesis = EMPTY  # below another: that member


class Candidates:
    """Every way to fill one `?` of `member` that shuts out the negative example after `state`."""

    def __init__(self, trace: Trace, state: int, member: Hypothesis) -> None:
        self._trace, self._state, self._member = trace, state, member
        instance = trace.examples.instance(trace.changes[state])
        self._tests = list(bits(trace.examples.space.open_tests(member) & ~instance))

    def __len__(self) -> int:
        return len(self._tests)

    @property
    def hypotheses(self) -> list[Hypothesis]:
        return [self._member | 1 << test for test in self._tests]

    @property
    def kept(self) -> list[Hypothesis]:
        members = set(self._trace.states[self._state + 1].general)
        return [hypothesis for hypothesis in self.hypotheses if hypothesis in members]

    def judged(self, start: int, stop: int) -> Sequence[Candidate]:
        return [self._judged(test) for test in self._tests[start:stop]]

    def _judged(self, test: int) -> Candidate:
        trace, hypothesis = self._trace, self._member | 1 << test
        attribute, after = trace.examples.space.attribute_of[test], trace.states[self._state + 1]
        if not covers(hypothesis, after.specific):
            # S stopped being below it at the first positive example that it misses.
            states = enumerate(trace.states)
            since = next(index for index, state in states if not covers(hypothesis, state.specific))
            return Candidate(hypothesis, attribute, "not above S", missed=trace.changes[since - 1])
        if hypothesis in after.general:
            return Candidate(hypothesis, attribute, "kept")
        rival = next(member for member in after.general if covers(member, hypothesis))
        return Candidate(hypothesis, attribute, "below another", rival=rival)
