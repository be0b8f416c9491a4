"""Hypotheses and sizes as the lecture writes them."""

from collections.abc import Sequence
from decimal import Decimal

from algorithms.concept.candidates import Candidate
from algorithms.concept.examples import Examples
from algorithms.concept.hypotheses import ANYTHING, EMPTY, Hypothesis, Space
from algorithms.concept.trace import Trace
from algorithms.concept.voting import Vote
from gui.explain.numbers import count, listing, raised
from gui.i18n import tr

MOST_WRITTEN = 10  # attributes; with more, only the tests are written


def written(space: Space, hypothesis: Hypothesis, most_tests: int = MOST_WRITTEN) -> str:
    if len(space) <= MOST_WRITTEN:
        return f"⟨{', '.join(space.cells(hypothesis))}⟩"
    if hypothesis in (ANYTHING, EMPTY):
        return "⟨{0}, …, {0}⟩".format(space.cell(hypothesis, 0))
    tested = space.tested(hypothesis)
    tests = [written_test(space, hypothesis, a, gap="") for a in tested[:most_tests]]
    return f"⟨{', '.join(tests)}{', …' if len(tested) > most_tests else ''}⟩"


def written_set(space: Space, hypotheses: Sequence[Hypothesis], most: int = 6) -> str:
    shown = [written(space, hypothesis) for hypothesis in hypotheses[:most]]
    return "{" + listing([*shown, *[""] * (len(hypotheses) - most)], most) + "}"


def attribute_names(space: Space, tests: int, most: int = 4) -> str:
    return listing([space.attributes[attribute].name for attribute in space.tested(tests)], most)


def amount(size: int | None, most_digits: int = 15) -> str:
    """A count of hypotheses or instances, which can be too large for a float."""
    if size is None:
        return tr("not counted")
    if size < 10**most_digits:
        return count(size)
    digits, _, power = f"{Decimal(size):.2e}".partition("e")
    return f"{digits}×10{raised(int(power))}"


def tally(vote: Vote | None) -> str:
    return f"{amount(vote.yes)}–{amount(vote.no)}" if vote else tr("not counted")


def verdict_name(verdict: bool | None) -> str:
    if verdict is None:
        return tr("undecided")
    return tr("certain: yes") if verdict else tr("certain: no")


def specific_name(trace: Trace) -> str:
    return "S" if trace.has_general else "h"


def written_test(space: Space, hypothesis: Hypothesis, attribute: int, gap: str = " ") -> str:
    tested, value = space.attributes[attribute], space.cell(hypothesis, attribute)
    if not tested.cuts:
        return gap.join((tested.name, "=", value))
    return gap.join(
        (tested.name, "∈", value) if value[0] == "[" else (tested.name, value[0], value[1:])
    )


def fate_of(candidate: Candidate, examples: Examples) -> str:
    if candidate.fate == "not above S":
        row = count(examples.row_number(candidate.missed))
        return tr("not above S: misses row {row}", row=row)
    return tr("kept") if candidate.fate == "kept" else tr("below another member")


def size_trail(sizes: Sequence[int | None], most: int = 7) -> str:
    shown = ["?" if size is None else amount(size) for size in sizes[-most:]]
    return " → ".join(["…", *shown[1:]] if len(sizes) > most else shown)
