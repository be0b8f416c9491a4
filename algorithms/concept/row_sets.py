"""Sets of examples as the bits of an int, so that one `&` makes a test on thousands of rows."""

from collections.abc import Callable, Iterator

import numpy as np

from algorithms.arrays import Ints, Mask
from algorithms.concept.examples import Examples
from algorithms.concept.hypotheses import EMPTY, Hypothesis, bits
from algorithms.progress import checkpoint

_BLOCK = 16_384


class RowSets:
    """Bit i stands for the i-th of the given positions."""

    def __init__(self, examples: Examples, positions: slice | Ints) -> None:
        self._examples, self._positions = examples, positions
        self._passing: dict[int, int] = {}
        self.positive = _packed(examples.positive[positions])
        self.negative = _packed(examples.negative[positions])

    def passing(self, test: int) -> int:
        if test not in self._passing:
            self._passing[test] = _packed(self._examples.passing(test, self._positions))
        return self._passing[test]

    def covered(self, hypothesis: Hypothesis, among: int) -> int:
        if hypothesis == EMPTY:
            return 0
        for test in bits(hypothesis):
            among &= self.passing(test)
        return among


def surprises(examples: Examples, misjudged: Callable[[RowSets], int]) -> Iterator[int]:
    """The position of each example that the learner gets wrong when its turn comes.

    Only these change anything. `misjudged` is asked afresh after each, as the learner has learnt.
    """
    for start in range(0, len(examples), _BLOCK):
        block, read = RowSets(examples, slice(start, start + _BLOCK)), 0
        while True:
            checkpoint(start / len(examples))
            if not (unread := misjudged(block) >> read):
                break
            read += next(bits(unread)) + 1
            yield start + read - 1


def _packed(mask: Mask) -> int:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")
