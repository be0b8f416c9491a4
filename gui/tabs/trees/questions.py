"""Practice questions on a growing tree, and the wrong answers that the usual slips lead to."""

import math

from algorithms.trees.tree import Tree
from algorithms.trees.working import Candidate, Working
from gui.explain.numbers import number
from gui.explain.trees.measures import criterion_of
from gui.explain.trees.names import (
    MOST_COUNTS,
    edge_text,
    group_text,
    node_name,
    score_text,
    short,
)
from gui.explain.trees.scoring import attribute_title, ranked
from gui.i18n import later, tr
from gui.tabs.trees.node_rows import rows_in
from gui.teaching.questions import Question, choice_question, number_question

_MOST_ON_PAPER = 8  # branches, or values of a target
_ROUNDED_TERMS = 0.006  # of the impurity: what rounding to two decimals on the way can add up to

_IMPURITY = {
    "entropy": later("What is the entropy of {node}, which has {counts}?"),
    "gini": later("What is the Gini impurity of {node}, which has {counts}?"),
    "squared-error": later("What is the variance of {node}, whose values are {counts}?"),
}
_GAIN = {
    "entropy": later("{test} sorts the rows into {branches}. What is the information gain?"),
    "gini": later(
        "{test} sorts the rows into {branches}. By how much does the Gini impurity fall?"
    ),
    "squared-error": later(
        "The variance is {before}. {test} sorts the rows into {branches}. By how much does it fall?"
    ),
}
_PLAIN_GAIN = later(
    "{test} sorts the rows into {branches}. What is the information gain, before C4.5 corrects it?"
)


def impurity_question(tree: Tree, node: int) -> Question | None:
    data, value = tree.data, float(tree.impurity[node])
    slips = _wrong_logarithms(tree, value)
    if data.regression:
        if tree.weight[node] > _MOST_ON_PAPER:
            return None
        given = "; ".join(number(y, 6) for y in data.y[rows_in(tree).weighed(node)[0]].tolist())
        by_one_less = float(tree.errors[node] / max(1, tree.weight[node] - 1))
        slips[tr("Divide by n, not by n − 1.")] = [by_one_less]
    elif len(data.classes) > MOST_COUNTS:
        return None
    else:
        given = group_text(data, tree, node)
        slips[tr("Mind the sign: impurity is never negative.")] = [-value]
    prompt = tr(_IMPURITY[criterion_of(tree)], node=node_name(tree, node), counts=given)
    return number_question(prompt, [("", value)], slips)


def gain_question(tree: Tree, test: Candidate) -> Question | None:
    """Asks for the plain gain, before any of C4.5's corrections."""
    data, parts = tree.data, test.parts
    if test.invalid or len(parts) > _MOST_ON_PAPER or len(data.classes) > MOST_COUNTS:
        return None
    branches = [
        f"{short(edge_text(data, branch))} {group_text(data, parts, index)}"
        if not data.regression
        else f"({group_text(data, parts, index)}, Var = {number(parts.impurity[index])})"
        for index, branch in enumerate(test.branches)
    ]
    prompt = tr(
        _PLAIN_GAIN if test.penalty or test.unknown_weight else _GAIN[criterion_of(tree)],
        test=attribute_title(tree, test),
        branches=", ".join(branches),
        before=score_text(data, test.before),
    )
    gain, impurities = test.before - test.after, parts.impurity[parts.weight > 0]
    slips = {
        tr("That is what is left after the split. Subtract it from the node's own value."): [
            test.after
        ],
        **_wrong_logarithms(tree, gain),
        tr("The branches were not weighted: multiply each by its share of the rows."): [
            test.before - float(impurities.mean())
        ],
        tr("The branches were added up without their weights, P(a)."): [
            test.before - float(impurities.sum())
        ],
    }
    leeway = min(_ROUNDED_TERMS * test.before, max(gain / 5, test.before / 1000))
    return number_question(prompt, [("", gain)], slips, leeway=leeway)


def choosing_question(tree: Tree, working: Working, is_detailed: bool) -> Question | None:
    """Which attribute; or, if only one is left and its working was not just shown, its gain."""
    usable = [test for test in ranked(working) if not test.invalid]
    if tree.forced[working.node] or working.best is None:
        return None
    if len(usable) < 2:
        return None if is_detailed else gain_question(tree, usable[0])
    names = [column.name for column in tree.data.features]
    if tree.options.algorithm == "c45":
        most_gain = max(usable, key=lambda test: test.gain)
        slips = {
            names[most_gain.attribute]: tr("That one gains most, but C4.5 goes by gain ratio.")
        }
        passed_over = tr("C4.5 passes over an attribute whose gain is below average.")
        slips |= {names[test.attribute]: passed_over for test in usable if test.below_average}
    else:
        slips = {names[usable[-1].attribute]: tr("That one gains least. The highest gain wins.")}
    return choice_question(
        tr("Which attribute becomes the test at {node}?", node=node_name(tree, working.node)),
        [names[attribute] for attribute in sorted(test.attribute for test in usable)],
        [names[attribute] for attribute in working.tied or [working.best]],
        slips,
    )


def _wrong_logarithms(tree: Tree, value: float) -> dict[str, list[float]]:
    if criterion_of(tree) != "entropy":
        return {}
    return {
        tr("That comes from ln. Entropy is in bits, so use log₂."): [value * math.log(2)],
        tr("That comes from log₁₀. Entropy is in bits, so use log₂."): [value * math.log10(2)],
    }
