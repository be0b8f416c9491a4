"""Find-S: the most specific hypothesis that covers every positive example."""

from algorithms.concept.examples import Examples
from algorithms.concept.hypotheses import EMPTY
from algorithms.concept.row_sets import RowSets, surprises
from algorithms.concept.trace import Boundaries, Trace


def find_s(examples: Examples) -> Trace:
    hypothesis, states, changes = EMPTY, [Boundaries(EMPTY)], []

    def missed_positives(rows: RowSets) -> int:
        return rows.positive & ~rows.covered(hypothesis, rows.positive)

    for position in surprises(examples, missed_positives):
        hypothesis &= examples.instance(position)  # each test that it fails becomes `?`
        states.append(Boundaries(hypothesis))
        changes.append(position)
    return Trace(examples, tuple(states), tuple(changes), len(examples))
