"""One function for each kind of notice and refusal about regression."""

from collections.abc import Mapping, Sequence

from algorithms.regression.dataset import Dataset
from algorithms.regression.terms import Term
from gui.explain import numbers
from gui.explain.numbers import listing, number
from gui.explain.regression.terms import term_names
from gui.i18n import tr, trn


def target_not_number(column: str) -> str:
    return tr(
        "Regression predicts a number, but “{name}” is a category. "
        "Choose another target, or grow a decision tree.",
        name=column,
    )


def no_rows() -> str:
    return tr("There are no rows to fit.")


def no_complete_rows(columns: Sequence[str]) -> str:
    return tr(
        "Every row has a missing cell in one of these columns: {names}. Use fewer features.",
        names=listing(columns),
    )


def missing_cells(count: int, columns: Sequence[str], line: int) -> str:
    return trn(
        "{count} row is left out of the fit for a missing cell in {names} (line {line}).",
        "{count} rows are left out of the fit for missing cells in {names} (first on line {line}).",
        count,
        names=listing(columns),
        line=line,
    )


def too_many_values(column: str, values: int) -> str:
    return tr(
        "“{name}” has {count} different values, and each would be a term of its own: "
        "too many to solve. Leave it out of the features.",
        name=column,
        count=numbers.count(values),
    )


def too_many_terms(terms: int, rows: int, most: int) -> str:
    return tr(
        "{terms} terms are too many to solve: the limit for {rows} rows is {most}. "
        "Lower the degree, or use fewer features.",
        terms=numbers.count(terms),
        rows=numbers.count(rows),
        most=numbers.count(most),
    )


def sweep_too_large(terms: int, rows: int) -> str:
    return tr(
        "Cross-validating up to {terms} terms on {rows} rows is too large a job. "
        "Lower the highest degree, or use fewer folds or features.",
        terms=numbers.count(terms),
        rows=numbers.count(rows),
    )


def too_many_folds(most: int) -> str:
    return tr("Use at most {most} folds, or leave-one-out.", most=numbers.count(most))


def more_folds_than_rows(folds: int, rows: int) -> str:
    return tr(
        "There are more folds ({folds}) than rows ({rows}), so each row is left out in turn.",
        folds=numbers.count(folds),
        rows=rows,
    )


def untested_rows(count: int) -> str:
    return trn(
        "{count} row is not scored in cross-validation: its category is in no training row.",
        "{count} rows are not scored in cross-validation: their categories are in no training row.",
        count,
    )


def degrees_run_out(degree: int) -> str:
    return tr(
        "There are too few distinct points to go past degree {degree}, so higher degrees give the "
        "same fit.",
        degree=degree,
    )


def one_row() -> str:
    return tr("Cross-validation needs at least two rows.")


def baselines(levels: Mapping[str, str]) -> str:
    return tr(
        "A category’s coefficients are differences from its baseline: {levels}.",
        levels=listing([f"{name} = {level}" for name, level in levels.items()]),
    )


def dependent(data: Dataset, terms: Sequence[Term], others: Sequence[str]) -> str:
    names = term_names(data, terms)
    if not others:
        return tr(
            "Set aside with θ = 0, for adding nothing to earlier terms: {terms}.", terms=names
        )
    return tr(
        "Set aside with θ = 0, for being linearly dependent on {others}: {terms}.",
        terms=names,
        others=listing(others),
    )


def constant_feature(column: str, data: Dataset, terms: Sequence[Term]) -> str:
    return tr(
        "“{name}” is constant, so it shows no trend. Set aside with θ = 0: {terms}.",
        name=column,
        terms=term_names(data, terms),
    )


def too_few_points(
    column: str, distinct: int, degree: int, data: Dataset, terms: Sequence[Term]
) -> str:
    return tr(
        "“{name}” has only {distinct} distinct values, which fix degree {degree} at most. "
        "Set aside with θ = 0: {terms}.",
        name=column,
        distinct=distinct,
        degree=degree,
        terms=term_names(data, terms),
    )


def too_few_rows(data: Dataset, terms: Sequence[Term]) -> str:
    return tr(
        "There are more terms than rows ({rows}), and each row fixes one at most. "
        "Set aside with θ = 0: {terms}.",
        rows=len(data),
        terms=term_names(data, terms),
    )


def constant_target(column: str) -> str:
    return tr(
        "“{name}” is constant, so there is nothing to explain and R² is undefined.", name=column
    )


def negative_r2() -> str:
    return tr(
        "R² is negative: without an intercept, the fit is worse than always predicting the mean."
    )


def overflow() -> str:
    return tr("Some results are too large to write in the data’s units. Rescale the columns.")


def unpredicted(count: int, row: int) -> str:
    return trn(
        "{count} row has no prediction, for a missing cell or a new category (row {row}).",
        "{count} rows have no prediction, for missing cells or new categories (first: row {row}).",
        count,
        row=row,
    )


def extrapolated(count: int, row: int, column: str) -> str:
    return trn(
        "{count} prediction is an extrapolation: in row {row}, “{name}” is outside the "
        "training range.",
        "{count} predictions are extrapolations: in row {row}, for one, “{name}” is outside the "
        "training range.",
        count,
        row=row,
        name=column,
    )


def needs_number() -> str:
    return tr("Gradient descent is shown for one number attribute. Pick one among the features.")


def cannot_standardise(column: str) -> str:
    return tr("“{name}” is constant, so it cannot be standardised.", name=column)


def rounded_theta() -> str:
    return tr(
        "XᵀX is ill-conditioned, so these rounded coefficients may predict badly. "
        "Diagnostics predicts with all their digits, and can copy them."
    )


def ill_conditioned(condition: float) -> str:
    return tr(
        "XᵀX is ill-conditioned (condition number {condition}): inverting it magnifies rounding "
        "errors. Chalkstep finds θ̂ by QR instead.",
        condition=number(condition, 2),
    )
