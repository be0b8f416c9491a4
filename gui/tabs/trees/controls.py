"""The learner's settings, which every view shows."""

from algorithms.data.table import Table
from algorithms.trees.dataset import is_continuous
from gui.actions import Change, sets
from gui.explain.trees.names import LEARNERS
from gui.i18n import later, tr
from gui.tabs.controls import Choice, Control, Number
from gui.tabs.trees.settings import TreeSettings

PRUNINGS = {
    "none": later("None"),
    "pessimistic": later("Pessimistic"),
    "reduced-error": later("Reduced-error"),
    "cost-complexity": later("Cost-complexity"),
}
_CRITERIA = {"gini": later("Gini"), "entropy": later("Entropy"), "squared-error": later("Variance")}


def learner_controls(table: Table, settings: TreeSettings, depth: bool = True) -> list[Control]:
    regression = settings.is_regression(table)
    options = settings.options.settled(regression)
    prunings = tuple(
        (key, tr(name)) for key, name in PRUNINGS.items() if not regression or key != "pessimistic"
    )
    controls = _algorithm_controls(table, settings)
    if depth:
        controls.append(
            Number(
                "max_depth", tr("Depth"), settings.max_depth or 0, 0, 9999,
                lambda most: Change({"max_depth": most or None}), lowest_means=tr("No limit"),
            )
        )  # fmt: skip
    controls += [
        Number(
            "min_leaf", tr("Leaf size"), options.min_leaf or 1, 1, 1_000_000, sets("min_leaf"),
            tip=tr("The fewest rows that a split may leave in a branch."),
        ),
        Choice("prune", tr("Pruning"), options.prune, prunings, sets("prune")),
    ]  # fmt: skip
    return controls


def grown_controls(table: Table, settings: TreeSettings) -> list[Control]:
    """For a tree on all rows, where only pruning can need a seed."""
    is_seeded = settings.prune in ("reduced-error", "cost-complexity")
    return learner_controls(table, settings) + [seed_control(settings)] * is_seeded


def seed_control(settings: TreeSettings) -> Control:
    tip = tr("The same seed always sets the same rows aside.")
    return Number("seed", tr("Seed"), settings.seed, 0, 999_999, sets("seed"), tip=tip)


def _algorithm_controls(table: Table, settings: TreeSettings) -> list[Control]:
    target = table.column(settings.target or table.names[-1])
    has_choice = not is_continuous(target)
    afresh = {"criterion": None, "forced": (), "folded": (), "selected": None}
    controls: list[Control] = [
        Choice(
            "algorithm", tr("Learner"), settings.algorithm, tuple(LEARNERS.items()),
            lambda name: Change({"algorithm": name, **afresh}), enabled=has_choice,
            tip="" if has_choice else tr("Only CART can predict a number."),
        )
    ]  # fmt: skip
    if settings.algorithm == "cart" and has_choice:
        criteria = tuple(
            (key, tr(name))
            for key, name in _CRITERIA.items()
            if key != "squared-error" or target.kind == "number"
        )
        chosen = settings.criterion or "gini"
        controls.append(Choice("criterion", tr("Impurity"), chosen, criteria, sets("criterion")))
    return controls
