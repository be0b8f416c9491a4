"""Practice questions. Their answers are read off the result; only the slips are worked out here."""

import math
from collections.abc import Sequence

from algorithms.concept.candidates import Candidates
from algorithms.concept.hypotheses import EMPTY, Hypothesis, Space, covers
from algorithms.concept.learning import Result
from algorithms.concept.steps import Step
from algorithms.concept.venn import Venn
from algorithms.concept.voting import Vote
from gui.explain.concept.instances import Stage
from gui.explain.concept.notation import specific_name, verdict_name, written, written_set
from gui.explain.numbers import count
from gui.i18n import tr
from gui.teaching.questions import (
    Blank,
    Question,
    Verdict,
    choice_question,
    parse_number,
)

# Past these, writing the answer out is a chore, and only the kind of change is asked for.
_MOST_ATTRIBUTES, _MOST_VALUES, _MOST_MEMBERS, _MOST_COUNTED = 10, 30, 7, 128


def boundary_question(result: Result, step: Step) -> Question | None:
    if step.read - step.first != 1 or result.examples.is_aside(step.first):
        return None
    space, after = result.space, result.trace.states[step.after]
    is_small = len(space) <= _MOST_ATTRIBUTES and max(space.counts) <= _MOST_VALUES
    is_positive = result.examples.positive[step.first]
    if is_small and not after.collapsed:
        asks_for_general = bool(step.wrong) if is_positive else result.trace.has_general
        if asks_for_general and len(after.general) <= _MOST_MEMBERS:
            return _general_question(result, step)
        if is_positive or not result.trace.has_general:
            return _specific_question(result, step)
    return _effect_question(result, step)


def size_question(result: Result, step: Step) -> Question | None:
    if step.read - step.first != 1 or result.examples.is_aside(step.first):
        return None
    size = result.sizes[step.after]
    if size is None or size > _MOST_COUNTED:
        return _effect_question(result, step)
    prompt = tr("{example} How many hypotheses are left after it?", example=_example(result, step))
    ends = 1 + len(result.trace.states[step.after].general)
    return _count_question(prompt, size, {ends: tr("Count the members between S and G too.")})


def instances_question(venn: Venn, stage: Stage) -> Question | None:
    space = venn.space
    if stage == Stage.COMPARE:
        answers = {"first above": "h₁", "second above": "h₂", "same": tr("They are the same")}
        options = [*answers.values(), tr("Neither")]
        right = answers.get(venn.relation, options[-1])
        return choice_question(tr("Which is more general, h₁ or h₂?"), options, [right])
    if stage == Stage.EXAMPLES or len(space) > _MOST_ATTRIBUTES:
        return None
    if stage == Stage.INSTANCES:
        slips = {sum(space.counts): tr("Multiply the numbers of values, rather than adding them.")}
        return _count_question(
            tr("How many different instances are there?"), space.instances, slips
        )
    if stage == Stage.SUBSET:
        slips = {len(venn.subsets[0].positions): tr("Count all instances, not only the examples.")}
        return _count_question(
            tr("How many instances does h₁ cover?"), venn.subsets[0].instances, slips
        )
    size = space.distinct_hypotheses
    slips = {
        space.written_hypotheses: tr("All hypotheses with a ∅ mean the same, and count as one."),
        size - 1: tr("The empty hypothesis counts too."),
    }
    return _count_question(tr("How many distinct hypotheses are there?"), size, slips)


def verdict_question(verdict: bool | None) -> Question:
    options = [verdict_name(each) for each in (True, False, None)]
    return choice_question(tr("What do S and G say about x?"), options, [verdict_name(verdict)])


def vote_question(vote: Vote, row: int | None = None) -> Question:
    prompt = tr("How many members vote yes on x?")
    if row:
        prompt = tr("How many members vote yes on row {row} of the file?", row=count(row))
    return _count_question(prompt, vote.yes, {vote.no: tr("That many vote no.")})


def _count_question(prompt: str, answer: int, slips: dict[int, str]) -> Question:
    """A count is exact: no rounding is let through."""

    def judge(typed: Sequence[str]) -> Verdict:
        given = (parse_number(typed[0]) or [math.nan])[0]
        if not given.is_integer():
            return Verdict(False, tr("Type a whole number."), understood=False)
        return (
            Verdict(True) if given == float(answer) else Verdict(False, slips.get(int(given), ""))
        )

    return Question(prompt, (Blank(),), judge, count(answer))


def _example(result: Result, step: Step) -> str:
    examples = result.examples
    x, row = written(result.space, examples.instance(step.first)), examples.row_number(step.first)
    if examples.positive[step.first]:
        return tr("Row {row}, {x}, is positive.", row=count(row), x=x)
    return tr("Row {row}, {x}, is negative.", row=count(row), x=x)


def _blanks(space: Space, with_empty: bool) -> tuple[Blank, ...]:
    empty = ("∅",) if with_empty else ()
    return tuple(Blank(a.name, ("?", *a.values, *empty)) for a in space.attributes)


def _given(space: Space, answers: Sequence[str]) -> set[Hypothesis]:
    hypotheses = set()
    for start in range(0, len(answers), len(space)):
        cells = answers[start : start + len(space)]
        pairs = zip(space.attributes, cells, strict=True)
        codes = (a.values.index(cell) if cell in a.values else -1 for a, cell in pairs)
        hypotheses.add(EMPTY if "∅" in cells else space.encode(codes))
    return hypotheses


def _specific_question(result: Result, step: Step) -> Question:
    space, instance = result.space, result.examples.instance(step.first)
    right = result.trace.states[step.after].specific

    def judge(answers: Sequence[str]) -> Verdict:
        (given,) = _given(space, answers)
        if given == right:
            return Verdict(True)
        if result.examples.negative[step.first]:
            return Verdict(False, tr("Find-S ignores negative examples."))
        if not covers(given, instance):
            return Verdict(False, tr("That does not cover this example: where they differ, put ?."))
        if covers(given, right):
            return Verdict(False, tr("Too general: keep each value that all positives share."))
        return Verdict(False, tr("That no longer covers an earlier positive example."))

    name = specific_name(result.trace)
    prompt = tr("{example} What is {s} after it?", example=_example(result, step), s=name)
    return Question(
        prompt, _blanks(space, right == EMPTY or not step.before), judge, written(space, right), 2
    )


def _general_question(result: Result, step: Step) -> Question:
    space, after = result.space, result.trace.states[step.after]
    instance, is_positive = (
        result.examples.instance(step.first),
        result.examples.positive[step.first],
    )

    def judge(answers: Sequence[str]) -> Verdict:
        given, right = _given(space, answers), set(after.general)
        if not (extra := given - right):
            return Verdict(given == right, "" if given == right else tr("A member is missing."))
        if is_positive and extra <= set(step.wrong):
            return Verdict(False, tr("G is not pruned: drop the members that miss this positive."))
        if not is_positive and any(covers(member, instance) for member in extra):
            return Verdict(False, tr("A member still covers this negative example."))
        if not all(covers(member, after.specific) for member in extra):
            return Verdict(False, tr("G is not pruned: drop the candidates that are not above S."))
        if all(any(covers(kept, member) for kept in right) for member in extra):
            candidates = (Candidates(result.trace, step.before, member) for member in step.wrong)
            if not is_positive and extra <= {h for each in candidates for h in each.hypotheses}:
                return Verdict(False, tr("G is not pruned: drop those below another member."))
            return Verdict(False, tr("Too specific: G holds only the most general members."))
        return Verdict(False, tr("A member covers an earlier negative example."))

    prompt = tr("{example} What is G after it? Give every member.", example=_example(result, step))
    blanks, solution = (
        _blanks(space, EMPTY in after.general),
        written_set(space, after.general, _MOST_MEMBERS),
    )
    return Question(prompt, blanks, judge, solution, 2, repeatable=True)


def _effect_question(result: Result, step: Step) -> Question:
    name = specific_name(result.trace)
    options = [tr("Nothing changes"), tr("{s} becomes more general", s=name)]
    if result.trace.has_general:
        options += [tr("G becomes more specific"), tr("No hypothesis is left")]
    effect = 1 if result.examples.positive[step.first] else 2
    if step.after == step.before or result.trace.states[step.after].collapsed:
        effect = 0 if step.after == step.before else 3
    prompt = tr("{example} What does it do?", example=_example(result, step))
    return choice_question(prompt, options, [options[effect]])
