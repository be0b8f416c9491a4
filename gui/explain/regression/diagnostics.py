"""The words and tables for looking a fit over, and for predicting with it."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from algorithms.regression.prediction import NOWHERE, Predictions, Predictor
from algorithms.regression.terms import design_matrix
from gui.explain.explanation import Block, Candidate, Explanation, Grid, Paragraph, Ranking, Working
from gui.explain.formula import formula, fraction
from gui.explain.numbers import count, number
from gui.explain.regression.matrices import Worked
from gui.explain.regression.measuring import r2_block, r2_text
from gui.explain.regression.terms import DIGITS, added_up, factor, term_name, value_text
from gui.i18n import tr, trn

_RANKED = 8
_WRITTEN_TERMS = 16
_FILE_COLUMNS = 3


def coefficients_grid(worked: Worked, columns: range) -> Grid:
    fit = worked.fit
    places = {int(column): place for place, column in enumerate(worked.equation.columns)}
    spare_rows = len(fit.data) - fit.rank
    variance = worked.sse / spare_rows if spare_rows else math.nan
    rows = []
    for column in columns:
        name = term_name(fit.data, fit.terms[column])
        if fit.terms[column].attribute is None:
            name = tr("1 (intercept)")
        if (place := places.get(column)) is None:
            rows.append((name, "0", tr("set aside")))
        else:
            error = math.sqrt(variance * float(worked.equation.inverse[place, place]))
            rows.append((name, worked.theta.text(place, 0), number(error, 3)))
    return Grid((tr("Term"), "θ̂", tr("Standard error")), tuple(rows))


def coefficients_text(worked: Worked) -> str:
    """With every digit, to paste into a spreadsheet."""
    fit = worked.fit
    pairs = zip(fit.terms, fit.theta.tolist(), strict=True)
    return "\n".join(f"{term_name(fit.data, term)}\t{value!r}" for term, value in pairs)


def predictions_grid(predictions: Predictions, rows: range) -> Grid:
    attributes = predictions.inputs.attributes
    shown = attributes[:_FILE_COLUMNS]

    def remark(row: int) -> str:
        if (index := predictions.outside[row]) != NOWHERE:
            return tr("{name} out of range", name=attributes[index].name)
        return tr("missing or new value") if math.isnan(predictions.values[row]) else ""

    cells = tuple(
        (
            count(row + 1),
            *(value_text(attribute, attribute.values[row]) for attribute in shown),
            number(predictions.values[row], DIGITS),
            remark(row),
        )
        for row in rows
    )
    return Grid((tr("Row"), *(a.name for a in shown), tr("Predicted"), ""), cells)


def explain_coefficients(worked: Worked, sways: Mapping[str, float]) -> Explanation:
    caption = tr(
        "Each coefficient says how much the predicted {target} changes when its term rises by 1 "
        "and the other terms stay put.",
        target=worked.fit.data.target,
    )
    warning = tr(
        "A coefficient’s size depends on its attribute’s units, so a large one need not be an "
        "important one."
    )
    doubt = tr("The standard error says how far a coefficient would stray on another sample.")
    blocks: list[Block] = [
        Working(result=formula("f̂ = {function}", function=worked.function(_WRITTEN_TERMS))),
        Paragraph(doubt),
        Paragraph(warning),
    ]
    if len(sways) > 1:
        ranked = sorted(sways.items(), key=lambda pair: -pair[1])[:_RANKED]
        bars = tuple(Candidate(name, sway, number(sway, 3)) for name, sway in ranked)
        blocks.append(Ranking(tr("Standard deviation of each attribute’s part in f̂"), bars))
    return Explanation(caption, tuple(blocks), terms=("normal_equation",))


def explain_agreement(worked: Worked) -> Explanation:
    caption = tr(
        "Predicted against actual: a perfect fit would lie on the diagonal. Here R² = {r2}.",
        r2=r2_text(worked),
    )
    words = tr(
        "R² compares the fit with always predicting the mean. It is measured on the training "
        "rows, so more terms never lower it."
    )
    return Explanation(caption, (r2_block(worked), Paragraph(words)), terms=("r_squared",))


def explain_residuals(worked: Worked) -> Explanation:
    caption = tr(
        "Residuals should look like a shapeless band around 0: any pattern is a trend that "
        "the fit misses."
    )
    share = fraction(number(worked.sse, DIGITS), count(len(worked.fit.data)))
    working = Working(
        formula("RMSE^2 = {share}", share=fraction("SSE", formula("n"))),
        formula("= {share}", share=share),
        formula("RMSE = {rmse}", rmse=number(worked.fit.rmse if worked.sse else 0)),
    )
    words = tr(
        "A bend calls for a higher degree. A funnel means that the errors grow with the "
        "prediction. A far-off point pulls hard, because its error is squared."
    )
    return Explanation(caption, (working, Paragraph(words)), terms=("residual", "sse"))


def explain_along(worked: Worked, name: str) -> Explanation:
    if len(worked.fit.data.attributes) == 1:
        caption = tr(
            "The fit along {name}, the only feature. Pick more to compare them.", name=name
        )
        return Explanation(caption, terms=("residual",))
    caption = tr(
        "The fit along {name}, with the other attributes held at typical values.", name=name
    )
    words = tr(
        "The other numbers are held at their medians, and categories at their commonest values. "
        "Each point is the fit there plus that row’s residual, so it shows what is left for this "
        "attribute to explain."
    )
    return Explanation(caption, (Paragraph(words),), terms=("residual",))


def explain_prediction(
    worked: Worked, predictor: Predictor, typed: Predictions, unreadable: Sequence[str]
) -> Explanation:
    value, target = number(typed.values[0], DIGITS), worked.fit.data.target
    with np.errstate(all="ignore"):
        xs = design_matrix(typed.inputs, worked.equation.terms)[0]
    pairs = zip(worked.equation.theta, xs, strict=True)
    products = added_up([f"{factor(theta)} · {factor(x)}" for theta, x in pairs], 6)
    working = Working(
        formula("f̂(x) = Σ_i θ_i x_i"), formula("= {sum}", sum=products), formula("= {y}", y=value)
    )
    blocks: list[Block] = [
        Paragraph(
            tr(
                "What was typed for “{name}” cannot be read, so a typical value is used.",
                name=name,
            ),
            "warning",
        )
        for name in unreadable
    ]
    caption = tr(
        "For these values the fit predicts {target} = {value}.", target=target, value=value
    )
    if (index := int(typed.outside[0])) != NOWHERE:
        attribute, (low, high) = typed.inputs.attributes[index], predictor.ranges[index]
        caption = tr(
            "The fit predicts {target} = {value}, but this is an extrapolation: in the training "
            "rows, {name} runs only from {low} to {high}.",
            target=target,
            value=value,
            name=attribute.name,
            low=value_text(attribute, low),
            high=value_text(attribute, high),
        )
    hint = Paragraph(tr("Type other values at the left, or predict a whole file."), "muted")
    return Explanation(caption, (*blocks, working, hint), terms=("extrapolation",))


def explain_file(worked: Worked, predictions: Predictions) -> Explanation:
    caption = trn(
        "The fit is applied to the file’s {count} row.",
        "The fit is applied to the file’s {count} rows.",
        len(predictions.values),
    )
    words = tr(
        "A row with a value outside the range of the training rows is marked. The fit has no "
        "evidence there, and high degrees stray fastest."
    )
    function = Working(result=formula("f̂ = {function}", function=worked.function(_WRITTEN_TERMS)))
    return Explanation(caption, (function, Paragraph(words)), terms=("extrapolation",))
