"""What a learner believed after each example that changed its mind."""

from bisect import bisect_left
from dataclasses import dataclass

from algorithms.concept.examples import Examples
from algorithms.concept.hypotheses import Hypothesis
from algorithms.problems import Notice


@dataclass(frozen=True)
class Boundaries:
    """Conjunctions have one most specific member, so S is one hypothesis. Find-S keeps no G."""

    specific: Hypothesis
    general: tuple[Hypothesis, ...] = ()
    collapsed: bool = False  # no hypothesis is left, and `specific` is the one that failed


@dataclass(frozen=True, eq=False)
class Trace:
    examples: Examples
    states: tuple[Boundaries, ...]  # the example at changes[i] turned states[i] into states[i + 1]
    changes: tuple[int, ...]
    read: int  # how many examples were dealt with
    stopped: Notice | None = None  # the limit that was reached, if one was
    put_first: int = 0  # the position from which the first example was brought forward

    @property
    def final(self) -> Boundaries:
        return self.states[-1]

    @property
    def has_general(self) -> bool:
        return bool(self.states[0].general)

    @property
    def last_standing(self) -> int:
        """The last state in which a hypothesis was left."""
        return len(self.states) - 1 - self.final.collapsed

    @property
    def collapsed_at(self) -> int | None:
        """The number of the row that empties the space, had none been brought forward."""
        if not self.final.collapsed:
            return None
        position = self.changes[-1]
        return self.examples.row_number(position if position > self.put_first else 0)

    def state_after(self, read: int) -> int:
        """The index of the state when this many examples have been read."""
        return bisect_left(self.changes, read)
