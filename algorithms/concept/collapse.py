"""Why the version space is empty: a few examples that no conjunction can fit together."""

from dataclasses import dataclass
from functools import reduce
from operator import and_

import numpy as np

from algorithms.concept.hypotheses import EMPTY, Hypothesis, covers
from algorithms.concept.trace import Trace
from algorithms.progress import checkpoint


@dataclass(frozen=True)
class Conflict:
    """Whatever covers these positives covers this negative too. None of them can be spared."""

    positives: tuple[int, ...]
    negative: int
    hull: Hypothesis  # the most specific hypothesis that covers the positives

    @property
    def positions(self) -> list[int]:
        """The last is the example that emptied the space."""
        return sorted((*self.positives, self.negative))

    @property
    def is_contradiction(self) -> bool:
        """Two identical rows disagree."""
        return len(self.positives) == 1


def conflict_in(trace: Trace) -> Conflict | None:
    if not trace.final.collapsed:
        return None
    examples, last = trace.examples, trace.changes[-1]
    instance, is_positive = examples.instance(last), examples.positive[last]
    opposite = examples.negative if is_positive else examples.positive
    if len(twins := np.flatnonzero((examples.covered(instance) & opposite)[:last])):
        positive, negative = (last, int(twins[0])) if is_positive else (int(twins[0]), last)
        return Conflict((positive,), negative, instance)

    covered = examples.covered(trace.final.specific) & examples.negative
    negative = int(np.argmax(covered))
    shut_in = examples.instance(negative)
    needed = {at: examples.instance(at) for at in trace.changes if examples.positive[at]}
    for position in reversed(list(needed)):
        checkpoint()
        others = (positive for at, positive in needed.items() if at != position)
        if covers(reduce(and_, others, EMPTY), shut_in):
            del needed[position]
    return Conflict(tuple(needed), negative, reduce(and_, needed.values()))
