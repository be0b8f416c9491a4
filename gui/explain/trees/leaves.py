"""Why a leaf is a leaf, and what it answers."""

from algorithms.trees.tree import Tree
from gui.explain.explanation import Block, Paragraph
from gui.explain.trees.measures import impurity_working
from gui.explain.trees.names import group_text, node_name, outcome_text, short
from gui.i18n import later, tr

_PRUNED = later("Pruning made {node} a leaf that answers {outcome}.")
_REASONS = {
    "pure": later("All rows in {node} agree, so it is a leaf that answers {outcome}."),
    "empty": later("No row reaches {node}, so this leaf answers as its parent would: {outcome}."),
    "max_depth": later("The depth limit stops {node}, so it is a leaf that answers {outcome}."),
    "too_few": later(
        "There are too few rows in {node} to split, so it is a leaf that answers {outcome}."
    ),
    "no_split": later(
        "No attribute can divide the rows in {node}, so it is a leaf that answers {outcome}."
    ),
    "no_gain": later(
        "No attribute gains anything in {node}, so it is a leaf that answers {outcome}."
    ),
    "forced": later("You made {node} a leaf that answers {outcome}."),
}


def why_leaf(tree: Tree, node: int) -> str:
    reason = _REASONS.get(tree.why_leaf(node) or "", _PRUNED)
    outcome = short(outcome_text(tree.data, tree.prediction[node]))
    outcome = outcome if tree.data.regression else f"“{outcome}”"
    return tr(reason, node=node_name(tree, node), outcome=outcome)


def leaf_blocks(tree: Tree, node: int) -> list[Block]:
    if not tree.weight[node]:
        return []
    return [Paragraph(_answer(tree, node)), impurity_working(tree, node)]


def _answer(tree: Tree, node: int) -> str:
    if tree.data.regression:
        return tr("A leaf answers with the mean of its rows.")
    counts, written = tree.counts(node), group_text(tree.data, tree, node)
    if (counts == counts.max()).sum() > 1:
        return tr(
            "The classes tie at {counts}. The one that comes first in the table wins.",
            counts=written,
        )
    return tr("A leaf answers with the commonest class of its rows, {counts}.", counts=written)
