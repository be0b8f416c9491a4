"""The three measures of impurity, in the lecture's notation, and their arithmetic."""

from collections.abc import Sequence
from typing import NamedTuple

from algorithms.trees.criteria import impurity_of
from algorithms.trees.options import Criterion
from algorithms.trees.tree import Tree
from gui.explain.explanation import Working
from gui.explain.formula import Formula, formula, fraction, joined
from gui.explain.numbers import count, fixed, number
from gui.explain.trees.names import shown_counts
from gui.i18n import later, tr

MOST_TERMS = 6


class Measure(NamedTuple):
    symbol: str
    gain_symbol: str
    name: str
    gain_name: str
    terms: tuple[str, ...]  # of the glossary


_MEASURES = {
    "entropy": Measure(
        "H", "IG", later("Entropy"), later("Information gain"),
        ("entropy", "conditional_entropy", "information_gain"),
    ),
    "gini": Measure("Gini", "ΔGini", later("Gini impurity"), later("Fall in Gini"), ("gini",)),
    "squared-error": Measure(
        "Var", "ΔVar", later("Variance"), later("Fall in variance"), ("variance",)
    ),
}  # fmt: skip


def criterion_of(tree: Tree) -> Criterion:
    return tree.options.criterion or "entropy"


def measure_of(tree: Tree) -> Measure:
    measure = _MEASURES[criterion_of(tree)]
    return measure._replace(name=tr(measure.name), gain_name=tr(measure.gain_name))


def impurity_working(tree: Tree, node: int) -> Working:
    if not tree.data.regression:
        return counts_working(shown_counts(tree.data, tree, node), criterion_of(tree))
    squares, rows = number(float(tree.errors[node])), count(float(tree.weight[node]))
    mean = number(float(tree.prediction[node]))
    return Working(
        formula("Var(Y) = {each} Σ (y − {mean})^2", each=fraction(1, formula("n")), mean="ȳ"),
        formula(
            "= {each} Σ (y − {mean})^2 = {ratio}",
            each=fraction(1, rows),
            mean=_bracketed(mean),
            ratio=fraction(squares, rows),
        ),
        formula("Var(Y) = {value}", value=number(float(tree.impurity[node]))),
    )


def counts_working(counts: Sequence[float], criterion: Criterion) -> Working:
    shares = [fraction(count(each), count(sum(counts))) for each in counts if each][
        : MOST_TERMS + 1
    ]
    value = fixed(impurity_of(counts, criterion))
    if criterion == "gini":
        squares = series(" − ", [formula("{p} × {p}", p=share) for share in shares])
        return Working(
            formula("Gini(Y) = 1 − Σ P(y)^2"),
            formula("= 1 − {terms}", terms=squares),
            formula("Gini(Y) = {value}", value=value),
        )
    terms = series(" − ", [formula("{p} log_2 {p}", p=share) for share in shares])
    return Working(
        formula("H(Y) = −Σ P(y) log_2 P(y)"),
        formula("= −{terms}", terms=terms),
        formula("H(Y) = {value}", value=value),
    )


def series(separator: str, terms: Sequence[Formula]) -> Formula:
    """The first terms of a sum, and dots for the rest."""
    rest = [formula("…")] if len(terms) > MOST_TERMS else []
    return joined(separator, [*terms[:MOST_TERMS], *rest])


def _bracketed(written: str) -> str:
    return f"({written})" if written.startswith("−") else written
