"""A trace cut into steps, coarse (one an example) or detailed, and indexed lazily."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Literal

from algorithms.concept.hypotheses import EMPTY, Hypothesis, covers
from algorithms.concept.trace import Trace
from algorithms.progress import checkpoint

MOST_UNFOLDED = 40  # in a longer table, a run of rows that change nothing is one step

Phase = Literal[
    "start",
    "unchanged",
    "compare",  # detailed: the example beside the boundaries
    "prune",  # detailed: members of G that miss a positive go
    "generalise",  # detailed: one attribute of S becomes `?`
    "specialise",  # detailed: the candidates from one member of G
    "learnt",
    "end",
]


@dataclass(frozen=True)
class Step:
    phase: Phase
    first: int  # the positions of its examples are range(first, read)
    read: int
    before: int  # indices of the trace's states
    after: int
    wrong: tuple[Hypothesis, ...] = ()  # the members of G that misjudge the example
    part: int = 0  # the attribute that is generalised, or the index in `wrong` that is specialised

    @property
    def settled(self) -> int:
        """The latest state that has been reached."""
        return self.after if self.phase == "learnt" else self.before


class Steps:
    def __init__(self, trace: Trace, detailed: bool = False, with_end: bool = False) -> None:
        """`with_end` adds a step that sums up."""
        self._trace, self._detailed = trace, detailed
        self._coarse = list(_coarse_steps(trace))
        if with_end:
            last = len(trace.states) - 1
            self._coarse.append(Step("end", trace.read, trace.read, last, last))
        self._starts = list(accumulate((len(self._parts(s)) for s in self._coarse), initial=0))

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, index: int) -> Step:
        whole = bisect_right(self._starts, index) - 1
        phase, part = self._parts(self._coarse[whole])[index - self._starts[whole]]
        return replace(self._coarse[whole], phase=phase, part=part)

    def opens_example(self, index: int) -> bool:
        return self._starts[bisect_right(self._starts, index) - 1] == index

    def finishing(self, position: int) -> int:
        """The step after which the example has been dealt with, or else the last one."""
        whole = bisect_right(self._coarse, position, key=lambda step: step.read)
        return self._starts[min(whole + 1, len(self._coarse))] - 1

    def _parts(self, step: Step) -> list[tuple[Phase, int]]:
        if not self._detailed or step.phase != "learnt":
            return [(step.phase, 0)]
        examples, states = self._trace.examples, self._trace.states
        before, after = states[step.before], states[step.after]
        parts: list[tuple[Phase, int]] = [("compare", 0)]
        if examples.positive[step.first]:
            parts += [("prune", 0)] if step.wrong else []
            if before.specific != EMPTY and not after.collapsed:
                forced = examples.space.tested(before.specific & ~after.specific)
                parts += [("generalise", attribute) for attribute in forced]
        elif not after.collapsed:
            parts += [("specialise", index) for index in range(len(step.wrong))]
        return [*parts, ("learnt", 0)]


def _coarse_steps(trace: Trace) -> Iterator[Step]:
    examples, read = trace.examples, 0
    yield Step("start", 0, 0, 0, 0)
    for state, change in enumerate((*trace.changes, trace.read)):
        checkpoint()
        if len(examples) <= MOST_UNFOLDED:
            yield from (Step("unchanged", at, at + 1, state, state) for at in range(read, change))
        elif read < change:
            yield Step("unchanged", read, change, state, state)
        if change < trace.read:
            instance, label = examples.instance(change), bool(examples.positive[change])
            wrong = tuple(g for g in trace.states[state].general if covers(g, instance) != label)
            yield Step("learnt", change, change + 1, state, state + 1, wrong)
        read = change + 1
