"""The working of each step of Candidate Elimination and Find-S."""

import re
from collections.abc import Iterator

from algorithms.concept.candidates import Candidates
from algorithms.concept.collapse import Conflict
from algorithms.concept.hypotheses import EMPTY, Hypothesis
from algorithms.concept.learning import Result
from algorithms.concept.steps import Step
from gui.explain.concept.captions import caption
from gui.explain.concept.notation import (
    MOST_WRITTEN,
    amount,
    fate_of,
    specific_name,
    written,
    written_set,
    written_test,
)
from gui.explain.concept.pseudocode import pseudocode
from gui.explain.explanation import Block, Explanation, Grid, Paragraph, Working
from gui.explain.formula import Formula, formula, joined
from gui.explain.numbers import count, listing
from gui.i18n import tr, trn

_MOST_LINES = 12  # of a grid
_MOST_SPECIALISED = 3  # members of G whose candidates a coarse step lists


def explain_step(result: Result, step: Step) -> Explanation:
    trace = result.trace
    terms = ("candidate_elimination", "version_space") if trace.has_general else ("find_s",)
    more = "noise" if trace.states[step.settled].collapsed else "more_general"
    blocks = tuple(_blocks(result, step))
    return Explanation(caption(result, step), blocks, pseudocode(trace, step), (*terms, more))


def boundaries_formula(result: Result, state: int, index: str = "") -> Formula:
    """S and G, or Find-S's h, with `index` as their subscript."""
    space, boundaries = result.space, result.trace.states[state]
    if not result.trace.has_general:
        return formula("h_{k} = {h}", k=index, h=written(space, boundaries.specific))
    specific = written_set(space, [] if boundaries.collapsed else [boundaries.specific])
    # One member a line, or the panel would break a hypothesis in two.
    members = re.split("(?<=⟩,) ", written_set(space, boundaries.general))
    general = joined("\n", (formula("{member}", member=member) for member in members))
    return formula("S_{k} = {s}\nG_{k} = {g}", k=index, s=specific, g=general)


def conflict_blocks(result: Result, conflict: Conflict) -> Iterator[Block]:
    if conflict.is_contradiction:
        yield Paragraph(
            tr("One of the two labels is wrong, or an attribute that matters is missing.")
        )
        return
    yield Paragraph(
        tr(
            "Any conjunction that covers the positive rows {positives} covers all that {hull} "
            "does, and that includes the negative row {negative}.",
            positives=listing([result.examples.row_number(at) for at in conflict.positives]),
            hull=written(result.space, conflict.hull),
            negative=count(result.examples.row_number(conflict.negative)),
        )
    )
    yield Paragraph(tr("A decision tree can say “or”, and can put up with noise."), "muted")


def _blocks(result: Result, step: Step) -> Iterator[Block]:
    if step.phase == "start":
        yield from _opening(result)
    if step.phase in ("start", "unchanged"):
        yield Working(result=boundaries_formula(result, step.after, str(step.read)))
        return
    before = result.trace.states[step.before]
    instance = written(result.space, result.examples.instance(step.first))
    given = [formula("x = {x}", x=instance)]
    if result.examples.positive[step.first] or result.trace.states[step.after].collapsed:
        name = formula(specific_name(result.trace) + "_{k}", k=step.first)
        given.append(formula("{name} = {s}", name=name, s=written(result.space, before.specific)))
    outcome = boundaries_formula(result, step.after, str(step.read))
    if step.phase != "learnt":
        yield Working(numbers=joined("\n", given))
    elif len(result.space) <= MOST_WRITTEN:
        yield Working(numbers=joined("\n", given), result=outcome)
    else:  # long instances would push the result out of sight
        yield Working(result=outcome)
    if step.phase == "learnt" and result.trace.has_general:
        yield Paragraph(tr("Hypotheses left: {size}", size=amount(result.sizes[step.after])))
    yield from _reasons(result, step)


def _opening(result: Result) -> Iterator[Block]:
    target = result.examples.target
    yield Paragraph(
        tr(
            "We look for a rule that tells when {target} is {label}. A hypothesis gives each "
            "attribute one value, or ? for any value, or ∅ for none.",
            target=target.name,
            label=target.positive,
        )
    )
    if result.trace.has_general:
        yield Paragraph(
            tr("S is the most specific rule that fits the examples, and G holds the most general.")
        )


def _reasons(result: Result, step: Step) -> Iterator[Block]:
    if step.phase == "specialise":
        yield from _candidates(result, step, step.wrong[step.part])
    elif result.conflict and result.trace.states[step.settled].collapsed:
        yield from conflict_blocks(result, result.conflict)
    elif result.examples.positive[step.first]:
        was_empty = result.trace.states[step.before].specific == EMPTY
        if not was_empty and step.phase in ("generalise", "learnt"):
            yield _forced(result, step)
        if step.wrong and step.phase in ("prune", "learnt"):
            dropped = written_set(result.space, step.wrong)
            yield Paragraph(tr("Dropped from G for missing x: {members}", members=dropped))
    elif step.phase == "learnt":
        for member in step.wrong[:_MOST_SPECIALISED]:
            yield from _candidates(result, step, member)
        if (others := len(step.wrong) - _MOST_SPECIALISED) > 0:
            yield Paragraph(trn("and {count} more member", "and {count} more members", others))


def _forced(result: Result, step: Step) -> Grid:
    space, instance = result.space, result.examples.instance(step.first)
    old = result.trace.states[step.before].specific
    forced = [step.part] if step.phase == "generalise" else space.tested(old & ~instance)
    rows = tuple(
        (space.attributes[a].name, space.cell(old, a), space.cell(instance, a), "?")
        for a in forced[:_MOST_LINES]
    )
    more = (("…",) * 4,) if len(forced) > _MOST_LINES else ()
    header = (tr("Attribute"), specific_name(result.trace), "x", tr("Becomes"))
    return Grid(header, rows + more, text_columns=4)


def _candidates(result: Result, step: Step, member: Hypothesis) -> Iterator[Block]:
    space, candidates = result.space, Candidates(result.trace, step.before, member)
    yield Paragraph(tr("Specialising {member}", member=written(space, member)), "heading")
    if not len(candidates):
        yield Paragraph(tr("It has no ? that another value could fill."))
        return
    rows = tuple(
        (
            written_test(space, candidate.hypothesis, candidate.attribute),
            tr("below {member}", member=written(space, candidate.rival))
            if candidate.fate == "below another"
            else fate_of(candidate, result.examples),
        )
        for candidate in candidates.judged(0, _MOST_LINES)
    )
    yield Grid((tr("Test added"), tr("Outcome")), rows, text_columns=2)
    if (others := len(candidates) - _MOST_LINES) > 0:
        yield Paragraph(trn("and {count} more candidate", "and {count} more candidates", others))
