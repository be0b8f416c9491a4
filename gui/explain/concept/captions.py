"""One sentence for each step of Candidate Elimination and Find-S."""

from algorithms.concept.candidates import Candidates
from algorithms.concept.hypotheses import EMPTY, covers
from algorithms.concept.learning import Result
from algorithms.concept.steps import Step
from gui.explain.concept.notation import amount, attribute_names, specific_name, written
from gui.explain.messages import sentence
from gui.explain.numbers import count
from gui.i18n import tr, trn


def caption(result: Result, step: Step) -> str:
    match step.phase:
        case "start":
            return _start(result)
        case "unchanged":
            return unchanged(result, step)
        case "compare":
            return _compare(result, step)
        case "prune":
            return trn(
                "{count} member of G misses this positive example, so it is dropped.",
                "{count} members of G miss this positive example, so they are dropped.",
                len(step.wrong),
            )
        case "generalise":
            return _generalise(result, step)
        case "specialise":
            return _specialise(result, step)
    if result.trace.states[step.after].collapsed and (fault := result.fault()):
        return sentence(fault)
    is_positive = result.examples.positive[step.first]
    return _after_positive(result, step) if is_positive else _after_negative(result, step)


def unchanged(result: Result, step: Step) -> str:
    examples, row = result.examples, _row(result, step)
    if step.read - step.first > 1:
        return tr(
            "The next {count} rows, from row {first} to row {last}, change nothing.",
            count=count(step.read - step.first),
            first=row,
            last=count(examples.row_number(step.read - 1)),
        )
    if examples.is_aside(step.first):
        return tr("Row {row} has a missing cell, so it is set aside.", row=row)
    if examples.positive[step.first]:
        name = specific_name(result.trace)
        return tr("Row {row} is positive and {s} already covers it: no change.", row=row, s=name)
    if result.trace.has_general:
        return tr("Row {row} is negative and no member of G covers it: no change.", row=row)
    return tr("Row {row} is negative, and Find-S ignores negative examples.", row=row)


def _row(result: Result, step: Step) -> str:
    return count(result.examples.row_number(step.first))


def _start(result: Result) -> str:
    if not result.trace.has_general:
        return tr("Find-S starts from the most specific hypothesis, which covers no instance.")
    return tr(
        "Before any example, all {size} hypotheses are possible: they lie between S and G.",
        size=amount(result.space.distinct_hypotheses),
    )


def _compare(result: Result, step: Step) -> str:
    row = _row(result, step)
    if result.examples.positive[step.first]:
        name = specific_name(result.trace)
        return tr("Row {row} is positive, but {s} does not cover it.", row=row, s=name)
    if covers(result.trace.states[step.before].specific, result.examples.instance(step.first)):
        return tr("Row {row} is negative, but even S covers it.", row=row)
    return trn(
        "Row {row} is negative, but {count} member of G covers it.",
        "Row {row} is negative, but {count} members of G cover it.",
        len(step.wrong),
        row=row,
    )


def _generalise(result: Result, step: Step) -> str:
    space = result.space
    return tr(
        "{attribute} is {new} in this example but {old} in {s}, so it becomes ?.",
        attribute=space.attributes[step.part].name,
        new=space.cell(result.examples.instance(step.first), step.part),
        old=space.cell(result.trace.states[step.before].specific, step.part),
        s=specific_name(result.trace),
    )


def _specialise(result: Result, step: Step) -> str:
    candidates = Candidates(result.trace, step.before, step.wrong[step.part])
    return tr(
        "Each candidate fills one ? of {member} to shut the example out. Kept: {kept} of {all}.",
        member=written(result.space, step.wrong[step.part], 4),
        kept=count(len(candidates.kept)),
        all=count(len(candidates)),
    )


def _after_positive(result: Result, step: Step) -> str:
    before, after = (result.trace.states[index].specific for index in (step.before, step.after))
    fields = {"row": _row(result, step), "s": specific_name(result.trace)}
    if before == EMPTY and not step.wrong:
        return tr("Row {row} is the first positive example, so {s} becomes that example.", **fields)
    if before == EMPTY:
        return trn(
            "Row {row} is the first positive: S becomes it, and G drops {count} member.",
            "Row {row} is the first positive: S becomes it, and G drops {count} members.",
            len(step.wrong),
            **fields,
        )
    fields["names"] = attribute_names(result.space, before & ~after)
    if not step.wrong:
        return tr("Row {row} is positive: to cover it, {s} takes ? for {names}.", **fields)
    return trn(
        "Row {row} is positive: S takes ? for {names}, and G drops {count} member that misses it.",
        "Row {row} is positive: S takes ? for {names}, and G drops {count} members that miss it.",
        len(step.wrong),
        **fields,
    )


def _after_negative(result: Result, step: Step) -> str:
    return trn(
        "Row {row} is negative: G is specialised to shut it out, and now has {count} member.",
        "Row {row} is negative: G is specialised to shut it out, and now has {count} members.",
        len(result.trace.states[step.after].general),
        row=_row(result, step),
    )
