"""The words of the Version space view: how many hypotheses each example rules out."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import or_

from algorithms.concept.hypotheses import EMPTY
from algorithms.concept.learning import Result
from algorithms.concept.steps import Step
from algorithms.concept.trace import Boundaries
from gui.explain.concept.captions import caption
from gui.explain.concept.notation import amount
from gui.explain.concept.steps import boundaries_formula, conflict_blocks
from gui.explain.explanation import Block, Explanation, Paragraph, Pseudocode, Working
from gui.explain.formula import Formula, formula
from gui.explain.numbers import count
from gui.i18n import tr

_MOST_WORKED = 3  # members of G; inclusion and exclusion has 2ⁿ − 1 terms


def explain_version_space(result: Result, step: Step) -> Explanation:
    lines = (
        tr("VS ← every hypothesis in H"),
        tr("for each example x:"),
        "  " + tr("if positive, remove those that miss x"),
        "  " + tr("if negative, remove those that cover x"),
    )
    lit = {"start": 0, "unchanged": 1}.get(step.phase)
    if lit is None:
        lit = 2 if result.examples.positive[step.first] else 3
    blocks, terms = tuple(_blocks(result, step)), ("version_space", "more_general")
    return Explanation(_caption(result, step), blocks, Pseudocode(lines, lit), terms)


def _caption(result: Result, step: Step) -> str:
    before, after = result.sizes[step.before], result.sizes[step.after]
    if step.phase != "learnt" or not before or not after:
        return caption(result, step)
    row = count(result.examples.row_number(step.first))
    fields = {"row": row, "before": amount(before), "after": amount(after)}
    if result.examples.positive[step.first]:
        return tr(
            "Row {row} is positive: S rises, and {before} hypotheses shrink to {after}.", **fields
        )
    return tr(
        "Row {row} is negative: G sinks, and {before} hypotheses shrink to {after}.", **fields
    )


def _blocks(result: Result, step: Step) -> Iterator[Block]:
    state, size = result.trace.states[step.after], result.sizes[step.after]
    definition = formula("VS = {set}", set=formula("{ h : g ≥ h ≥ s, g ∈ G, s ∈ S }"))
    yield Working(definition, boundaries_formula(result, step.after, str(step.read)))
    if state.collapsed and result.conflict:
        yield from conflict_blocks(result, result.conflict)
    elif size and state.specific != EMPTY and len(state.general) <= _MOST_WORKED:
        yield Paragraph(
            tr(
                "A member makes the tests of some g, and may keep or drop each other test of S. "
                "Members below several g are counted once."
            )
        )
        yield Working(numbers=_inclusion_exclusion(state), result=_size(size))
    else:
        yield Working(result=_size(size))


def _size(size: int | None) -> Formula:
    return formula("|VS| = {size}", size=amount(size))


def _inclusion_exclusion(state: Boundaries) -> Formula:
    terms: Formula = ()
    for together in range(1, len(state.general) + 1):
        for group in combinations(state.general, together):
            free = (state.specific & ~reduce(or_, group)).bit_count()
            sign = " + " if together % 2 else " − "
            terms += formula("{sign}2^{free}", sign=sign if terms else "|VS| = ", free=free)
    return terms
