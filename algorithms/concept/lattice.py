"""The members of a version space that is small enough to list."""

from collections.abc import Collection

from algorithms.concept.hypotheses import EMPTY, Hypothesis, Space, bits
from algorithms.concept.trace import Boundaries


def members(space: Space, state: Boundaries) -> list[Hypothesis]:
    """Everything between G and S, the most general first."""
    found = set(state.general) - {EMPTY}
    newest = found
    while newest:
        newest = {
            member | 1 << test
            for member in newest
            for test in bits(space.open_tests(member) & state.specific)
        } - found
        found |= newest
    ordered = sorted(found, key=lambda member: (member.bit_count(), list(bits(member))))
    return [*ordered, EMPTY] if state.specific == EMPTY else ordered


def level(space: Space, hypothesis: Hypothesis) -> int:
    """0 for the most general hypothesis, and one more for each test."""
    return len(space) + 1 if hypothesis == EMPTY else hypothesis.bit_count()


def links(space: Space, listed: Collection[Hypothesis]) -> list[tuple[Hypothesis, Hypothesis]]:
    """The pairs (g, h) in which g is more general than h, with nothing in between."""
    known = set(listed)
    pairs = [(h ^ 1 << test, h) for h in listed for test in bits(h) if h ^ 1 << test in known]
    if EMPTY in known:
        pairs += [(g, EMPTY) for g in listed if level(space, g) == len(space)]
    return pairs
