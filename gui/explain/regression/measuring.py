"""The words for the last steps of a fit: predictions, residuals, SSE and R²."""

import math

from algorithms.regression.descent import Bowl
from gui.explain.explanation import Block, Grid, Paragraph, Working
from gui.explain.formula import formula, fraction
from gui.explain.numbers import number
from gui.explain.regression import messages
from gui.explain.regression.matrices import WRITTEN_ROWS, Pointed, Told, Worked
from gui.explain.regression.solving import cell_working
from gui.explain.regression.terms import DIGITS, added_up, factor
from gui.i18n import tr


def tell_predictions(worked: Worked, pointed: Pointed) -> Told:
    caption = tr("Each row of X times θ̂ gives that row’s prediction: Ŷ = Xθ̂.")
    working = cell_working(worked.products["predictions"], pointed, "ŷ = Σᵢ xᵢθᵢ")
    return caption, [*working, _rows_grid(worked, 2)]


def tell_residuals(worked: Worked, _: Pointed) -> Told:
    y, predicted = worked.y.text(0, 0), factor(worked.predicted.values[0, 0])
    working = Working(
        formula("e = Y − Xθ̂"),
        formula("e_1 = {y} − {predicted}", y=y, predicted=predicted),
        formula("= {value}", value=worked.residuals.text(0, 0)),
    )
    caption = tr("A residual is the true value minus the predicted one: what the fit misses.")
    return caption, [working, _rows_grid(worked, 3)]


def tell_sse(worked: Worked, _: Pointed) -> Told:
    fit, sse = worked.fit, number(worked.sse, DIGITS)
    is_cut = len(fit.data) > WRITTEN_ROWS
    squares = [f"{factor(e, 4)}²" for e in worked.residuals.values[:, 0]]
    total = formula("= {sum}", sum=added_up(squares, 3 if is_cut else WRITTEN_ROWS, is_cut))
    blocks: list[Block] = [
        Working(formula("SSE = Σ_i e_i^2"), total, formula("= {sse}", sse=sse)),
        r2_block(worked),
    ]
    if (fit.r2 or 0) < -1e-12:
        blocks.append(Paragraph(messages.negative_r2(), "warning"))
    caption = tr(
        "The squared residuals add up to SSE = {sse}, and no other θ gives less. "
        "A typical miss (RMSE) is {rmse}.",
        sse=sse,
        rmse=number(fit.rmse if worked.sse else 0),
    )
    return caption, blocks


def own_line_blocks(bowl: Bowl, line: str, sse: float, compare: bool) -> tuple[Block, ...]:
    working = Working(
        numbers=formula("y = {line}", line=line), result=formula("SSE = {sse}", sse=number(sse, 5))
    )
    words = tr("Drag the two handles to make the squares as small as you can.")
    if compare:
        words = tr(
            "The best straight line has SSE {best}; yours is {gap} more.",
            best=number(bowl.least_sse, 5),
            gap=number(sse - bowl.least_sse),
        )
    next_heading = tr("The fit") if compare else tr("The hypotheses")
    return (
        Paragraph(tr("Your line"), "heading"),
        working,
        Paragraph(words),
        Paragraph(next_heading, "heading"),
    )


def r2_text(worked: Worked) -> str:
    return number(math.nan if worked.fit.r2 is None else round(worked.fit.r2, 12))


def r2_block(worked: Worked) -> Block:
    fit = worked.fit
    if fit.r2 is None:
        return Paragraph(messages.constant_target(fit.data.target), "muted")
    here = fraction(number(worked.sse, DIGITS), number(fit.total_squares, DIGITS))
    return Working(
        formula("R^2 = 1 − {share}", share=fraction("SSE", formula("Σ(y − ȳ)^2"))),
        formula("= 1 − {share}", share=here),
        formula("= {r2}", r2=r2_text(worked)),
    )


def _rows_grid(worked: Worked, columns: int) -> Grid:
    matrices = (worked.y, worked.predicted, worked.residuals)[:columns]
    rows = tuple(
        tuple("…" if i is None else matrix.text(i, 0) for matrix in matrices)
        for i in worked.y.shown(0, WRITTEN_ROWS if worked.y.shape[0] <= WRITTEN_ROWS else 6)
    )
    return Grid(("y", "ŷ", "e")[:columns], rows, text_columns=0)
