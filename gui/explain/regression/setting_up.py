"""The words for the first steps of a fit: the hypothesis, the data and the model."""

from gui.explain.explanation import Block, Grid, Paragraph, Working
from gui.explain.formula import formula
from gui.explain.numbers import count
from gui.explain.regression.matrices import Pointed, Told, Worked
from gui.explain.regression.terms import added_up, factor
from gui.i18n import tr


def tell_hypothesis(worked: Worked, _: Pointed) -> Told:
    target, basis = worked.fit.data.target, worked.fit.model.basis
    form = formula("f̂ = {form}", form=worked.form(6))
    if basis.intercept:
        blocks: list[Block] = [
            Working(formula("f̂(x; θ) = Σ_i θ_i x_i,  x_0 = 1"), result=form),
            Paragraph(tr("It is x₀ that is fixed at 1. Its weight θ₀, the intercept, is learnt.")),
        ]
    else:
        blocks = [Working(formula("f̂(x; θ) = Σ_i θ_i x_i"), result=form)]
    if any(term.power > 1 for term in basis.terms):
        words = tr(
            "φ(x) adds powers of x as if they were new attributes. The curve bends, but f̂ is "
            "still linear in θ, so the same formula solves it."
        )
        blocks.append(Paragraph(words))
    caption = tr(
        "Each choice of the weights θ is one hypothesis about {target}. Which fits the data best?",
        target=target,
    )
    return caption, blocks


def tell_data(worked: Worked, _: Pointed) -> Told:
    fields = {"rows": count(len(worked.fit.data)), "terms": worked.fit.rank}
    if worked.fit.model.basis.intercept:
        caption = tr(
            "X ({rows} × {terms}) has a row for each instance and a first column of ones; "
            "Y holds the true values.",
            **fields,
        )
    else:
        caption = tr(
            "X ({rows} × {terms}) has a row for each instance and, with no intercept, no column "
            "of ones; Y holds the true values.",
            **fields,
        )
    x, y = worked.x.grid(), worked.y.grid()
    rows = tuple(left + right for left, right in zip(x.rows, y.rows, strict=True))
    return caption, [Grid(x.header + y.header, rows, text_columns=0)]


def tell_model(worked: Worked, _: Pointed) -> Told:
    pairs = zip(worked.symbols, worked.x.values[0], strict=True)
    first_row = added_up([f"{symbol} · {factor(value)}" for symbol, value in pairs], 4)
    numbers = formula("{y} = {sum} + e_1", y=worked.y.text(0, 0), sum=first_row)
    return tr("In truth Y = Xθ + e: whatever θ we try, an error e is left over in each row."), [
        Working(formula("f̂ = Xθ\nY = Xθ + e"), numbers),
        Paragraph(tr("One such equation for each row, all sharing the same θ."), "muted"),
    ]
