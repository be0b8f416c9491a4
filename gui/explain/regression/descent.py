"""The words for gradient descent."""

from algorithms.arrays import Floats
from algorithms.regression.descent import Descent
from gui.explain.explanation import Block, Explanation, Grid, Paragraph, Pseudocode, Working
from gui.explain.formula import formula, fraction
from gui.explain.numbers import number
from gui.explain.regression.terms import added_up, factor
from gui.i18n import tr, trn

_TERMS = ("gradient_descent", "sse", "normal_equation")


def standardising(descent: Descent, attribute: str) -> str:
    mean, deviation = factor(descent.bowl.mean, 5), number(descent.bowl.deviation, 5)
    return f"z = ({attribute} − {mean}) / {deviation}"


def explain_descent(descent: Descent, attribute: str, step: int) -> Explanation:
    """The start, one step for each move, and the outcome."""
    if step == 0:
        return _start(descent, attribute)
    return _move(descent, step) if step < len(descent.path) else _outcome(descent, attribute)


def pair_text(theta: Floats | tuple[float, float]) -> str:
    return f"({number(theta[0], 5)}; {number(theta[1], 5)})"


def _start(descent: Descent, attribute: str) -> Explanation:
    start = descent.path[0]
    caption = tr(
        "Instead of solving for θ, start at θ = {theta}, where SSE is {sse}, and walk downhill.",
        theta=pair_text(start),
        sse=number(descent.bowl.sse(start), 5),
    )
    why = tr(
        "This view fits a straight line to “{name}” alone, standardised to mean 0 and standard "
        "deviation 1. That makes the bowl round, so that one learning rate suits both θ₀ and θ₁.",
        name=attribute,
    )
    working = Working(
        formula("f̂ = θ_0 + θ_1 z"), formula("{z}", z=standardising(descent, attribute))
    )
    return Explanation(caption, (working, Paragraph(why)), _code(0), _TERMS)


def _move(descent: Descent, step: int) -> Explanation:
    bowl, before, after = descent.bowl, descent.path[step - 1], descent.path[step]
    gradient = bowl.gradient(before)
    slope = Working(
        formula("g = {share}(X^[T]Xθ − X^[T]Y)", share=fraction(2, formula("n"))),
        formula("= 2 [{theta} − {means}]", theta=pair_text(before), means=pair_text(bowl.best)),
        formula("= {g}", g=pair_text(gradient)),
    )
    move = Working(
        formula("θ ← θ − α g"),
        formula(
            "= {a} − {rate} {g}",
            a=pair_text(before),
            rate=number(descent.rate),
            g=pair_text(gradient),
        ),
        formula("= {theta}", theta=pair_text(after)),
    )
    note = tr("Here XᵀX / n is the identity, and XᵀY / n holds the means of y and of zy.")
    fields = {"step": step, "old": number(bowl.sse(before), 7), "new": number(bowl.sse(after), 7)}
    if descent.rate >= 1:
        caption = tr(
            "Move {step} jumps right across the bowl: SSE goes from {old} to {new}.", **fields
        )
    elif descent.rate > 0.5:
        caption = tr(
            "Move {step} overshoots the bottom, but lands lower: SSE falls from {old} to {new}.",
            **fields,
        )
    else:
        caption = tr(
            "Move {step} goes against the gradient: SSE falls from {old} to {new}.", **fields
        )
    return Explanation(caption, (slope, move, Paragraph(note, "muted")), _code(3), _TERMS)


def _outcome(descent: Descent, attribute: str) -> Explanation:
    bowl, end, moves = descent.bowl, descent.path[-1], len(descent.path) - 1
    rate, shrinkage = number(descent.rate), number(abs(descent.shrinkage))
    captions = {
        "arrived": trn(
            "After {count} move, descent arrives at the θ that the normal equation gave.",
            "After {count} moves, descent arrives at the θ that the normal equation gave.",
            moves,
        ),
        "unfinished": tr(
            "Descent is still on its way: the learning rate {rate} is too small.", rate=rate
        ),
        "bouncing": tr("At learning rate 1, θ jumps between two points for ever. Lower the rate."),
        "diverged": tr(
            "Descent diverges: at learning rate {rate}, each move lands {factor} times as far from "
            "the bottom as it began. Choose a rate below 1.",
            rate=rate,
            factor=shrinkage,
        ),
    }
    rows = (
        *((f"θ{'₀₁'[i]}", number(end[i], 5), number(bowl.best[i], 5)) for i in range(2)),
        ("SSE", number(bowl.sse(end), 6), number(bowl.least_sse, 6)),
    )
    why = tr(
        "Each move multiplies the distance to the bottom by {factor}, the size of 1 − 2α. "
        "Below 1 it shrinks, and above 1 it grows.",
        factor=shrinkage,
    )
    blocks: list[Block] = [Grid(("", tr("Descent"), tr("Normal equation")), rows), Paragraph(why)]
    if descent.outcome == "arrived":
        intercept, slope = bowl.in_data_units(end)
        line = added_up([number(intercept), f"{number(slope)} {attribute}"], 2)
        blocks += [
            Paragraph(tr("In the data’s own units"), "heading"),
            Working(result=formula("f̂ = {line}", line=line)),
        ]
    return Explanation(captions[descent.outcome], tuple(blocks), _code(1), _TERMS)


def _code(lit: int) -> Pseudocode:
    lines = (
        tr("standardise x, and pick a first θ"),
        tr("until θ stops moving:"),
        "  " + tr("g ← the gradient of SSE / n"),
        "  θ ← θ − α g",
    )
    return Pseudocode(lines, lit)
