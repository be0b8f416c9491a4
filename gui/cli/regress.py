"""chalkstep regress: a least-squares fit, with a sweep of degrees and predictions if asked."""

import argparse
import math
from collections.abc import Iterable
from typing import Any

from algorithms.data.reading import read_like
from algorithms.data.roles import choose_roles
from algorithms.data.table import Table
from algorithms.problems import Notice
from algorithms.regression.dataset import complete_rows
from algorithms.regression.findings import baselines, findings
from algorithms.regression.fit import Fit, least_squares
from algorithms.regression.prediction import NOWHERE, Predictions, Predictor
from algorithms.regression.terms import MOST_DEGREE
from algorithms.regression.validation import Folds, Sweep, sweep_degrees
from gui.cli.arguments import whole_number
from gui.cli.report import Report
from gui.explain.explanation import Grid
from gui.explain.numbers import count, number
from gui.explain.plain import block_lines
from gui.explain.regression.degree import errors_grid, verdict
from gui.explain.regression.terms import DIGITS, term_name
from gui.i18n import tr

_THETA_DIGITS = 13


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, degree = parser.add_argument, whole_number(1, MOST_DEGREE)
    add("--degree", metavar="N", type=degree, default=1, help=tr("the highest power (default: 1)"))
    add("--no-intercept", action="store_true", help=tr("leave out the column of ones"))
    add("--sweep", metavar="N", type=degree, help=tr("cross-validate the degrees 1 to N"))
    folds = tr("the sweep’s number of folds, or loo for leave-one-out (default: 10)")
    add("--folds", metavar="K|loo", type=_folds, default=10, help=folds)


def run(table: Table, options: argparse.Namespace) -> Report:
    data, notices = complete_rows(table, choose_roles(table, options.target, options.features))
    intercept = not options.no_intercept
    fit = least_squares(data, options.degree, intercept)
    notices += findings(fit)
    if not intercept and (fit.r2 or 0) < -1e-12:
        notices.append(Notice("regression.negative_r2"))
    result, lines = _fit_json(fit), _fit_lines(fit)
    settings = {"degree": options.degree, "intercept": intercept, "folds": options.folds}
    if options.sweep:
        sweep = sweep_degrees(data, options.sweep, options.folds, intercept)
        result |= _sweep_json(sweep)
        lines += ["", *block_lines(errors_grid(sweep, options.sweep, DIGITS)), verdict(sweep)]
        notices += sweep.notices
        settings["highest"] = options.sweep
    if options.predict:
        new = read_like(options.predict, table, [attribute.name for attribute in data.attributes])
        predictions = Predictor(fit.model, data).predict(new)
        result["predictions"] = _finite(predictions.values.tolist())
        result["extrapolated"] = (predictions.outside != NOWHERE).tolist()
        lines += [] if options.json else ["", *_prediction_lines(predictions)]
        notices += [*new.notices, *predictions.notices]
    return Report(result, lines, notices, settings, "degree" if options.sweep else "fit")


def _folds(text: str) -> Folds:
    if text.lower() == "loo":
        return "loo"
    if text.isdecimal() and int(text) >= 2:
        return int(text)
    raise argparse.ArgumentTypeError(tr("give a number of folds, at least 2, or loo"))


def _finite(values: Iterable[float | None]) -> list[float | None]:
    return [float(v) if v is not None and math.isfinite(v) else None for v in values]


def _fit_json(fit: Fit) -> dict[str, Any]:
    names = [term_name(fit.data, term) for term in fit.terms]
    sse, rmse, r2 = _finite([fit.sse, fit.rmse, fit.r2])
    return {
        "terms": names,
        "theta": _finite(fit.theta),
        "sse": sse,
        "rmse": rmse,
        "r2": r2,
        "rank": fit.rank,
        "rows": len(fit.data),
        "set_aside": [names[column] for column in fit.solution.mixes],
        "baselines": baselines(fit),
    }


def _sweep_json(sweep: Sweep) -> dict[str, Any]:
    errors = zip(_finite(sweep.train_mse), _finite(sweep.cv_mse), strict=True)
    entries = [
        {"degree": degree, "train_mse": train, "cv_mse": cv}
        for degree, (train, cv) in enumerate(errors, start=1)
    ]
    return {"sweep": entries, "best_degree": sweep.best}


def _fit_lines(fit: Fit) -> list[str]:
    coefficients = tuple(
        (term_name(fit.data, term), number(value, _THETA_DIGITS))
        for term, value in zip(fit.terms, fit.theta, strict=True)
    )
    scores = (
        (tr("Rows"), count(len(fit.data))),
        ("SSE", number(fit.sse, 10)),
        ("RMSE", number(fit.rmse, DIGITS)),
        ("R² = 1 − SSE / Σ(y − ȳ)²", number(math.nan if fit.r2 is None else fit.r2, DIGITS)),
    )
    return [*block_lines(Grid((tr("Term"), "θ"), coefficients)), "", *block_lines(Grid((), scores))]


def _prediction_lines(predictions: Predictions) -> list[str]:
    flag = tr("extrapolation")
    pairs = zip(predictions.values.tolist(), predictions.outside.tolist(), strict=True)
    rows = tuple(
        (str(row), number(value, 10), "" if outside == NOWHERE else flag)
        for row, (value, outside) in enumerate(pairs, start=1)
    )
    return block_lines(Grid((tr("Row"), predictions.inputs.target, ""), rows))
