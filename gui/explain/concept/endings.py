"""The step that sums up: Find-S's answer, or an experiment beside the table as it is."""

from collections.abc import Iterator

from algorithms.concept.learning import Result
from algorithms.concept.steps import Step
from gui.explain.concept.notation import size_trail
from gui.explain.concept.pseudocode import pseudocode
from gui.explain.concept.steps import boundaries_formula, conflict_blocks
from gui.explain.explanation import Block, Explanation, Paragraph, Working
from gui.explain.messages import sentence
from gui.i18n import tr


def explain_answer(result: Result, step: Step) -> Explanation:
    fault = result.fault()
    blocks = (
        Working(result=boundaries_formula(result, -1)),
        Paragraph(
            tr(
                "Find-S cannot tell whether other hypotheses fit as well. "
                "Candidate Elimination keeps them all."
            )
        ),
    )
    words = sentence(fault) if fault else tr("Find-S is done, and its answer covers no negative.")
    return Explanation(words, blocks, pseudocode(result.trace, step), ("find_s",))


def explain_experiment(original: Result, result: Result, has_flips: bool) -> Explanation:
    def blocks() -> Iterator[Block]:
        for title, shown in zip(experiment_titles(has_flips), (original, result), strict=True):
            yield Paragraph(title, "heading")
            yield Working(result=boundaries_formula(shown, -1))
            if shown.trace.has_general:
                yield Paragraph(tr("Hypotheses left: {size}", size=size_trail(shown.sizes)))
        if result.conflict:
            yield from conflict_blocks(result, result.conflict)

    words = _verdict(original, result, has_flips)
    return Explanation(words, tuple(blocks()), terms=("noise", "version_space"))


def experiment_titles(has_flips: bool) -> tuple[str, str]:
    if has_flips:
        return tr("With the table's labels"), tr("With the flipped labels")
    return tr("In the table's order"), tr("In the new order")


def _verdict(original: Result, result: Result, has_flips: bool) -> str:
    if problem := result.trace.stopped or result.fault():
        return sentence(problem)
    if original.trace.stopped:
        return tr("Unchanged, the table reaches a limit. This way, learning gets to the end.")
    if not has_flips:
        return tr("The order changed the path, but not the end: the same hypotheses fit.")
    if original.fault():
        return tr("With the flipped labels a conjunction fits, where none did before.")
    before, after = original.trace.final, result.trace.final
    if (before.specific, set(before.general)) == (after.specific, set(after.general)):
        return tr("The flip left the answer as it was.")
    return tr("The flip raised no alarm: the learner has silently learnt another concept.")
