"""What classes, counts, branches, nodes and rules are called, in figures and in sentences."""

from collections.abc import Iterable
from functools import lru_cache

from algorithms.data.roles import evident_positive
from algorithms.trees.dataset import Dataset
from algorithms.trees.options import Options
from algorithms.trees.rules import Rule
from algorithms.trees.splits import Branch
from algorithms.trees.summaries import Summaries
from algorithms.trees.tree import Tree
from gui.explain.numbers import count, fixed, listing, number
from gui.i18n import tr, trn

LEARNERS = {"id3": "ID3", "c45": "C4.5", "cart": "CART"}
MISSING_SIGN = "?"
MOST_COUNTS = 6  # with more classes, a node shows only its number of rows


@lru_cache(maxsize=8)
def class_order(data: Dataset) -> tuple[int, ...]:
    """The classes as they are shown: of two, the evidently positive one comes first."""
    is_reversed = len(data.classes) == 2 and evident_positive(data.classes) == data.classes[1]
    return (1, 0) if is_reversed else tuple(range(len(data.classes)))


def shown_counts(data: Dataset, groups: Tree | Summaries, index: int) -> list[float]:
    counts = groups.counts(index).tolist()
    return [counts[label] for label in class_order(data)]


def counts_text(counts: Iterable[float]) -> str:
    """As in the lecture: (284+, 77−)."""
    written = [count(each).replace(",", "") for each in counts]
    if len(written) == 2:
        return f"({written[0]}+, {written[1]}−)"
    return f"({listing(written, MOST_COUNTS)})"


def group_text(data: Dataset, groups: Tree | Summaries, index: int) -> str:
    """The class counts of a node or a branch, or its size if there are no classes or too many."""
    if data.regression or len(data.classes) > MOST_COUNTS:
        return f"n = {count(float(groups.weight[index]))}"
    return counts_text(shown_counts(data, groups, index))


def described(data: Dataset, groups: Tree | Summaries, index: int) -> str:
    """Where there is room: a group of numbers with its mean."""
    text = group_text(data, groups, index)
    return f"{text}, ȳ = {number(float(groups.prediction[index]))}" if data.regression else text


def class_name(label: str) -> str:
    """A lone hyphen is too small to be seen as a sign."""
    return "−" if label == "-" else label


def outcome_text(data: Dataset, prediction: float) -> str:
    if data.regression:
        return number(float(prediction))
    return class_name(data.classes[int(prediction)])


def score_text(data: Dataset, value: float) -> str:
    """An impurity or a gain."""
    return number(float(value)) if data.regression else fixed(float(value))


def attribute_name(data: Dataset, attribute: int) -> str:
    return short(data.features[attribute].name)


def leaves_text(leaves: int) -> str:
    return trn("{count} leaf", "{count} leaves", leaves)


def learner_name(options: Options) -> str:
    return LEARNERS[options.algorithm]


def edge_text(data: Dataset, branch: Branch) -> str:
    """A branch without its attribute: "Sunny", "≤ 2.45". It has no words to translate."""
    match branch.kind:
        case "missing":
            return MISSING_SIGN
        case "known":
            return f"≠ {MISSING_SIGN}"
        case "values":
            names = data.features[branch.attribute].labels.names
            text = ", ".join(names[value] for value in branch.values)
        case _:
            text = f"{'≤' if branch.kind == 'below' else '>'} {threshold_text(branch.printed)}"
    return f"{text}, {MISSING_SIGN}" if branch.or_missing else text


def threshold_text(printed: str) -> str:
    return printed.replace("-", "−")


def condition_text(data: Dataset, branch: Branch) -> str:
    name, edge = data.features[branch.attribute].name, edge_text(data, branch)
    if branch.kind in ("below", "above"):
        test = f"{name} {edge.partition(', ')[0]}"
        return tr("({test} or missing)", test=test) if branch.or_missing else test
    if branch.kind == "known":
        return f"{name} {edge}"
    is_set = len(branch.values) + branch.or_missing > 1
    return f"{name} ∈ {{{edge}}}" if is_set else f"{name} = {edge}"


def branch_text(tree: Tree, node: int) -> str:
    return condition_text(tree.data, tree.branch(node))


def leaf_text(tree: Tree, node: int) -> str:
    """With the class just as the table spells it, since rules are copied."""
    data, prediction = tree.data, tree.prediction[node]
    outcome = outcome_text(data, prediction) if data.regression else data.classes[int(prediction)]
    return f"{outcome} {group_text(data, tree, node)}"


def node_name(tree: Tree, node: int) -> str:
    """For sentences: a node goes by the branch that leads to it."""
    return f"“{short(branch_text(tree, node), 44)}”" if node else tr("the root")


def trail(tree: Tree, node: int, most: int = 6) -> list[str]:
    """The last conditions on the way to a node."""
    lineage = tree.lineage(node)[1:]
    return ["…"] * (len(lineage) > most) + [
        short(branch_text(tree, n), 40) for n in lineage[-most:]
    ]


def conditions_text(tree: Tree, conditions: Iterable[Branch]) -> str:
    return f" {tr('AND')} ".join(condition_text(tree.data, each) for each in conditions)


def rule_text(tree: Tree, rule: Rule) -> str:
    target, outcome = tree.data.target.name, leaf_text(tree, rule.leaf)
    if not rule.conditions:
        return tr("ALWAYS {target} = {outcome}", target=target, outcome=outcome)
    tests = conditions_text(tree, rule.conditions)
    return tr("IF {tests} THEN {target} = {outcome}", tests=tests, target=target, outcome=outcome)


def short(text: str, most: int = 28) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"
