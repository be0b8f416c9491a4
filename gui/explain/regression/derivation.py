"""From "the least SSE" to the normal equation, a line at a time."""

from typing import NamedTuple

from gui.explain.formula import Formula, formula
from gui.i18n import later


class Line(NamedTuple):
    template: str
    reason: str  # short, to stand beside the line
    caption: str
    detail: str

    @property
    def formula(self) -> Formula:
        return formula(self.template)


DERIVATION = {
    "objective": Line(
        "θ̂ = argmin (Y − Xθ)^T(Y − Xθ)",
        later("the least SSE"),
        later("The best θ is the one that makes the sum of squared errors, eᵀe, smallest."),
        later(
            "The errors are e = Y − Xθ, and eᵀe adds up their squares. Squaring stops errors "
            "above and below from cancelling, and makes the sum a smooth bowl."
        ),
    ),
    "expand": Line(
        "= argmin (Y^[T]Y − 2θ^[T]X^[T]Y + θ^[T]X^[T]Xθ)",
        later("multiply out"),
        later("Multiplying out gives a constant, a part linear in θ and a part quadratic in θ."),
        later(
            "The two middle products, YᵀXθ and θᵀXᵀY, are the same single number, "
            "so they add up to 2θᵀXᵀY."
        ),
    ),
    "constant": Line(
        "= argmin (θ^[T]X^[T]Xθ − 2θ^[T]X^[T]Y)",
        later("YᵀY has no θ in it"),
        later("YᵀY drops out: it moves the whole bowl up or down, but never sideways."),
        later("A constant changes the least value, but not the θ at which it is reached."),
    ),
    "gradient": Line(
        "∇ = 2X^[T]Xθ − 2X^[T]Y",
        later("differentiate by θ"),
        later("The gradient is the slope of the bowl: how the SSE changes as θ moves."),
        later("Just as aθ² − 2bθ has the derivative 2aθ − 2b, with XᵀX for a and XᵀY for b."),
    ),
    "zero": Line(
        "X^[T]Xθ̂ = X^[T]Y",
        later("set the gradient to 0"),
        later("At the bottom of the bowl the gradient is 0, which gives the normal equation."),
        later(
            "The bowl opens upwards, as θᵀXᵀXθ is a sum of squares, so its flat point is "
            "the minimum."
        ),
    ),
    "solve": Line(
        "θ̂ = (X^[T]X)^[−1]X^[T]Y",
        later("multiply by the inverse"),
        later("Multiplying both sides by (XᵀX)⁻¹ isolates θ̂: a formula, with no search."),
        later(
            "It is XᵀX that is inverted, not XᵀY, which is only a column. The inverse exists "
            "when no column of X is a mix of the others."
        ),
    ),
}
