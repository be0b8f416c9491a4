"""The two algorithms as the panel shows them, and the line that each step is at."""

from algorithms.concept.steps import Step
from algorithms.concept.trace import Trace
from gui.explain.explanation import Pseudocode
from gui.i18n import tr


def pseudocode(trace: Trace, step: Step) -> Pseudocode:
    return _elimination(trace, step) if trace.has_general else _find_s(trace, step)


def _elimination(trace: Trace, step: Step) -> Pseudocode:
    lines = (
        "S ← {⟨∅, …, ∅⟩},  G ← {⟨?, …, ?⟩}",
        tr("for a positive example x:"),
        "  " + tr("drop members of G that miss x"),
        "  " + tr("generalise S just enough to cover x"),
        tr("for a negative example x:"),
        "  " + tr("drop S if it covers x"),
        "  " + tr("specialise members of G that cover x"),
        "  " + tr("keep those above S and below no other"),
    )
    if step.phase == "start":
        return Pseudocode(lines, 0)
    if step.read - step.first != 1 or trace.examples.is_aside(step.first):
        return Pseudocode(lines)
    is_positive = trace.examples.positive[step.first]
    if step.phase != "learnt":
        lit = {"prune": 2, "generalise": 3, "specialise": 7}.get(
            step.phase, 1 if is_positive else 4
        )
    elif trace.states[step.after].collapsed:
        lit = 2 if is_positive else 5
    else:
        lit = 3 if is_positive else 6
    return Pseudocode(lines, lit)


def _find_s(trace: Trace, step: Step) -> Pseudocode:
    lines = (
        "h ← ⟨∅, …, ∅⟩",
        tr("for each example x:"),
        "  " + tr("if x is negative, ignore it"),
        "  " + tr("if h is still empty, h ← x"),
        "  " + tr("where h and x differ, put ? into h"),
        tr("return h"),
    )
    lit = {"start": 0, "end": 5, "generalise": 4}.get(step.phase, 1)
    if step.phase == "learnt":
        lit = 4 if step.before else 3
    elif step.read - step.first == 1 and trace.examples.negative[step.first]:
        lit = 2
    return Pseudocode(lines, lit)
