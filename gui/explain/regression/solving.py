"""The words for the steps from XᵀX to θ̂."""

import math

from gui.explain.explanation import Block, Grid, Paragraph, Working
from gui.explain.formula import formula, fraction
from gui.explain.numbers import number
from gui.explain.regression import messages
from gui.explain.regression.matrices import WRITTEN_ROWS, Pointed, Product, Told, Worked
from gui.explain.regression.terms import DIGITS, added_up, factor
from gui.i18n import tr, trn

_GRID_TERMS = 16


def tell_xtx(worked: Worked, pointed: Pointed) -> Told:
    product = worked.products["xtx"]
    cell = product.cell(pointed)
    general = f"Σ {worked.summed('xtx', cell)}" if cell else ""
    caption = tr(
        "Each cell of XᵀX multiplies two columns of X and adds up the rows. "
        "Point at a cell to see its sum."
    )
    return caption, [
        *cell_working(product, pointed, general),
        Paragraph("XᵀX", "heading"),
        worked.xtx.grid(),
    ]


def tell_xty(worked: Worked, pointed: Pointed) -> Told:
    product = worked.products["xty"]
    cell = product.cell(pointed)
    general = f"Σ {worked.summed('xty', cell)}" if cell else ""
    caption = tr("Each cell of XᵀY multiplies one column of X by Y and adds up the rows.")
    return caption, [*cell_working(product, pointed, general), worked.xty.grid()]


def tell_inverse(worked: Worked, _: Pointed) -> Told:
    caption = tr("(XᵀX)⁻¹ undoes XᵀX: their product is the identity matrix.")
    blocks: list[Block] = []
    if by_hand := worked.by_hand:
        determinant = number(by_hand[1], DIGITS)
        general = formula("(X^[T]X)^[−1] = {quotient}", quotient=fraction("adj", "det"))
        caption = tr(
            "The inverse of XᵀX is its adjugate, the matrix of cofactors, divided by its "
            "determinant, {determinant}.",
            determinant=determinant,
        )
        pairs = zip(worked.xtx.values[0], by_hand[0].values[:, 0], strict=True)
        expansion = added_up([f"{factor(a)} · {factor(b)}" for a, b in pairs], 3)
        if worked.fit.rank == 2:
            caption = tr(
                "To invert a 2 × 2 matrix, swap its diagonal, negate the other two cells, and "
                "divide by the determinant, {determinant}.",
                determinant=determinant,
            )
        numbers = formula("det = {expansion}", expansion=expansion)
        blocks.append(Working(general, numbers, formula("= {value}", value=determinant)))
    elif worked.equation.literal:
        caption = messages.ill_conditioned(worked.equation.condition)
    blocks += [worked.inverse.grid(), worked.xty.grid()]
    if worked.valley:
        shape = tr(
            "XᵀX sets the shape of the bowl. Along a long, thin valley, very different θ fit "
            "almost equally well, and the inverse is hard to compute."
        )
        blocks.append(Paragraph(shape))
    return caption, blocks


def tell_theta(worked: Worked, pointed: Pointed) -> Told:
    product = worked.products["theta"]
    cell = product.cell(pointed)
    general = worked.symbols[cell[0]] if cell else ""
    caption = tr("θ̂ = (XᵀX)⁻¹XᵀY gives f̂ = {function}.", function=worked.function(3))
    blocks = [*cell_working(product, pointed, general), _theta_grid(worked)]
    if worked.equation.literal:
        blocks.append(Paragraph(messages.rounded_theta(), "muted"))
    return caption, blocks


def tell_literal(worked: Worked, _: Pointed) -> Told:
    literal = worked.equation.literal
    assert literal is not None
    caption = trn(
        "Computed just as it is written, the formula keeps {count} correct digit in its worst "
        "coefficient, out of the computer’s 16.",
        "Computed just as it is written, the formula keeps {count} correct digits in its worst "
        "coefficient, out of the computer’s 16.",
        literal.digits,
    )
    if not all(map(math.isfinite, literal.theta)):
        caption = tr("Computed just as it is written, the formula fails: XᵀX cannot be inverted.")
    why = tr(
        "Columns of X that are nearly parallel, or of very different sizes, make XᵀX "
        "ill-conditioned. Chalkstep centres and scales them, and solves by QR, which never "
        "forms XᵀX."
    )
    return caption, [Paragraph(why), literal_grid(worked, _GRID_TERMS)]


def _theta_grid(worked: Worked) -> Grid:
    rows = tuple(
        (worked.symbols[i], worked.names[i], worked.theta.text(i, 0))
        if i is not None
        else ("…", "…", "…")
        for i in worked.theta.shown(0, _GRID_TERMS)
    )
    return Grid(("", tr("Term"), "θ̂"), rows, text_columns=2)


def literal_grid(worked: Worked, most: int) -> Grid:
    literal = worked.equation.literal
    assert literal is not None
    rows = tuple(
        (worked.symbols[i], worked.theta.text(i, 0), number(literal.theta[i], DIGITS))
        if i is not None
        else ("…", "…", "…")
        for i in worked.theta.shown(0, most)
    )
    sse = ("SSE", number(worked.sse, 8), number(literal.sse, 8))
    return Grid(("", tr("By QR"), tr("Literal formula")), (*rows, sse))


def cell_working(product: Product, pointed: Pointed, general: str) -> list[Block]:
    """`general` says in symbols what the cell is."""
    cell = product.cell(pointed)
    if cell is None:
        return []
    few = WRITTEN_ROWS if product.left.shape[1] <= WRITTEN_ROWS else 4
    numbers = formula("= {sum}", sum=product.sum_behind(cell, few))
    result = formula("= {value}", value=product.result.text(*cell))
    return [Working(formula("{name}", name=general), numbers, result)]
