"""The words for a sweep of degrees."""

from algorithms.regression.validation import Sweep
from gui.explain.explanation import Block, Explanation, Grid, Paragraph, Pseudocode, Working
from gui.explain.formula import formula, fraction
from gui.explain.numbers import count, number
from gui.i18n import tr

_TERMS = ("overfitting", "cross_validation", "sse")
_MOST_GRID_ROWS = 12


def held_out_name(sweep: Sweep) -> str:
    if sweep.folds == "loo":
        return tr("Leave-one-out")
    return tr("{folds}-fold", folds=sweep.folds)


def errors_grid(
    sweep: Sweep, up_to: int, digits: int = 4, lit: int | None = None, held_out: bool = True
) -> Grid:
    rows = tuple(
        (str(index + 1), number(train, digits), number(cv, digits) if held_out else "?")
        for index, (train, cv) in enumerate(
            zip(sweep.train_mse[:up_to], sweep.cv_mse, strict=False)
        )
    )
    return Grid((tr("Degree"), tr("Training MSE"), held_out_name(sweep)), rows, lit and lit - 1)


def verdict(sweep: Sweep) -> str:
    if sweep.best is None:
        return tr("No row can be tested, so no degree can be called the best.")
    fields = {"degree": sweep.best, "error": number(sweep.cv_mse[sweep.best - 1])}
    if sweep.best == len(sweep.models):
        return tr(
            "Degree {degree}, the highest tried, does best on held-out rows, with MSE {error}.",
            **fields,
        )
    return tr(
        "Degree {degree} does best on held-out rows, with MSE {error}: higher degrees gain "
        "nothing on new data.",
        **fields,
    )


def explain_degree(sweep: Sweep, rows: int, degree: int, up_to: int, held_out: bool) -> Explanation:
    """Without `held_out`, the cross-validated errors stay secret."""
    train = sweep.train_mse[degree - 1]
    working = Working(
        numbers=formula(
            "MSE = {general} = {here} = {mse}",
            general=fraction("SSE", formula("n")),
            here=fraction(number(train * rows, 5), count(rows)),
            mse=number(train),
        )
    )
    blocks = (working, _recent(errors_grid(sweep, up_to, lit=degree, held_out=held_out)))
    return Explanation(_caption(sweep, degree, held_out), blocks, _code(1 + held_out), _TERMS)


def explain_best(sweep: Sweep) -> Explanation:
    blocks: tuple[Block, ...] = (
        errors_grid(sweep, len(sweep.models), lit=sweep.best),
        Paragraph(
            tr(
                "Training error never rises with the degree, so it cannot choose one. "
                "Only rows that the fit has not seen can."
            )
        ),
    )
    return Explanation(verdict(sweep), blocks, _code(3), _TERMS)


def _caption(sweep: Sweep, degree: int, held_out: bool) -> str:
    cv = sweep.cv_mse
    fields = {
        "degree": degree,
        "train": number(sweep.train_mse[degree - 1]),
        "cv": number(cv[degree - 1]),
    }
    if not held_out:
        return tr("Degree {degree} has MSE {train} on the rows it was fitted to.", **fields)
    if (
        degree > 1
        and cv[degree - 1] > 1.05 * cv[: degree - 1].min()
        and degree not in sweep.within(0)
    ):
        return tr(
            "Degree {degree} overfits: its MSE is {train} on the training rows, but {cv} on "
            "held-out rows, worse than a lower degree.",
            **fields,
        )
    return tr(
        "Degree {degree} has MSE {train} on the training rows and {cv} on held-out rows.", **fields
    )


def _recent(grid: Grid) -> Grid:
    """The rows that lead up to the lit one, if all are too many."""
    start = max(0, (grid.lit or 0) + 1 - _MOST_GRID_ROWS)
    return Grid(grid.header, grid.rows[start : start + _MOST_GRID_ROWS], (grid.lit or 0) - start)


def _code(lit: int) -> Pseudocode:
    lines = (
        tr("for each degree d:"),
        "  " + tr("fit φ(x) = (1, x, …, xᵈ) to all rows"),
        "  " + tr("test each fold on a fit to the others"),
        tr("choose the least held-out error"),
    )
    return Pseudocode(lines, lit)
