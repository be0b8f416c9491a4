"""The steps of a fit, and where the words for each are."""

from collections.abc import Callable

from gui.explain.explanation import Block, Explanation, Paragraph, Pseudocode, Working
from gui.explain.formula import formula
from gui.explain.numbers import number
from gui.explain.regression import measuring, setting_up, solving
from gui.explain.regression.derivation import DERIVATION
from gui.explain.regression.matrices import Pointed, Told, Worked
from gui.explain.regression.terms import DIGITS
from gui.i18n import tr


def steps_of(worked: Worked) -> tuple[str, ...]:
    """The names of the steps, in order."""
    literal = ("literal",) if worked.equation.literal else ()
    solving = ("xtx", "xty", "inverse", "theta", *literal)
    return ("hypothesis", "data", "model", *DERIVATION, *solving, "predictions", "residuals", "sse")


def explain_fit(worked: Worked, step: str, pointed: Pointed) -> Explanation:
    if line := DERIVATION.get(step):
        blocks: list[Block] = [Working(result=line.formula), Paragraph(tr(line.detail))]
        if step == "constant":
            yty = number(worked.equation.yty, DIGITS)
            blocks.append(Working(formula("Y^[T]Y = Σ_i y_i^2 = {yty}", yty=yty)))
        return Explanation(tr(line.caption), tuple(blocks), _code(2), ("sse", "normal_equation"))
    tell, lit, terms = _STEPS[step]
    caption, blocks = tell(worked, pointed)
    return Explanation(caption, tuple(blocks), _code(lit), terms)


def _code(lit: int) -> Pseudocode:
    lines = (
        tr("choose the form of f̂"),
        tr("write the data as X and Y"),
        tr("derive the θ with the least SSE"),
        tr("compute XᵀX and XᵀY"),
        "θ̂ ← (XᵀX)⁻¹ XᵀY",
        tr("predict: Ŷ ← Xθ̂"),
        tr("measure: e ← Y − Ŷ, SSE ← eᵀe"),
    )
    return Pseudocode(lines, lit)


# Each step's words, its line of the pseudocode and its terms of the glossary.
_STEPS: dict[str, tuple[Callable[[Worked, Pointed], Told], int, tuple[str, ...]]] = {
    "hypothesis": (setting_up.tell_hypothesis, 0, ("hypothesis",)),
    "data": (setting_up.tell_data, 1, ("instance",)),
    "model": (setting_up.tell_model, 1, ("noise",)),
    "xtx": (solving.tell_xtx, 3, ("normal_equation",)),
    "xty": (solving.tell_xty, 3, ("normal_equation",)),
    "inverse": (solving.tell_inverse, 4, ("conditioning",)),
    "theta": (solving.tell_theta, 4, ("normal_equation",)),
    "literal": (solving.tell_literal, 4, ("conditioning",)),
    "predictions": (measuring.tell_predictions, 5, ()),
    "residuals": (measuring.tell_residuals, 6, ("residual",)),
    "sse": (measuring.tell_sse, 6, ("sse", "r_squared")),
}
