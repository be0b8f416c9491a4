"""What is said at each step of growing a tree."""

from collections.abc import Sequence
from dataclasses import replace

from algorithms.trees.evaluate import Score
from algorithms.trees.rules import rules
from algorithms.trees.tree import Tree
from algorithms.trees.working import Working as Scores
from gui.explain.explanation import Block, Explanation, Grid, Paragraph, Pseudocode
from gui.explain.numbers import count, fixed, listing, number, percent
from gui.explain.trees.leaves import leaf_blocks, why_leaf
from gui.explain.trees.measures import counts_working, criterion_of, impurity_working, measure_of
from gui.explain.trees.names import (
    attribute_name,
    counts_text,
    described,
    edge_text,
    group_text,
    leaves_text,
    node_name,
    rule_text,
    score_text,
    short,
)
from gui.explain.trees.scoring import attribute_title, ranking, score_blocks, score_caption
from gui.i18n import later, tr, trn

_CODE = {
    "start": later("put all rows in the root"),
    "open": later("take the next open node:"),
    "impurity": later("measure how mixed its rows are"),
    "leaf": later("pure, or no split? make it a leaf"),
    "score": later("score each attribute"),
    "choose": later("choose the best attribute"),
    "split": later("sort the rows into its branches"),
}
_MOST_BRANCHES, _MOST_RULES = 12, 6


def start(tree: Tree) -> Explanation:
    caption = trn(
        "The one row starts in the root: {counts}.",
        "All {count} rows start in the root: {counts}. Which question sorts them best?",
        float(tree.weight[0]),
        counts=group_text(tree.data, tree, 0),
    )
    aim = tr(
        "The tree is to predict {target}. Each node asks about one attribute, and each leaf gives "
        "an answer. A good question leaves branches whose rows nearly all agree.",
        target=short(tree.data.target.name),
    )
    return Explanation(caption, (Paragraph(aim),), _code("start"), measure_of(tree).terms[:1])


def impurity(tree: Tree, node: int, tried: Sequence[float] | None) -> Explanation:
    caption = tr(
        "Open {node}, with {counts}. {measure}: {value}.",
        node=node_name(tree, node),
        counts=described(tree.data, tree, node),
        measure=measure_of(tree).name,
        value=score_text(tree.data, tree.impurity[node]),
    )
    blocks = (impurity_working(tree, node), *_tried_blocks(tree, tried))
    return Explanation(caption, blocks, _code("impurity"), measure_of(tree).terms[:1])


def score(tree: Tree, scores: Scores, attribute: int, among: int | None) -> Explanation:
    """The ranking has the first `among` attributes, and is left out if that is 0."""
    test = scores.candidates[attribute]
    blocks = score_blocks(tree, test)
    if among != 0:
        blocks.append(ranking(tree, scores, attribute, among))
    return Explanation(score_caption(tree, test), tuple(blocks), _code("score"), _terms(tree))


def choose(tree: Tree, scores: Scores, with_working: bool) -> Explanation:
    chosen = int(tree.attribute[scores.node])
    blocks: list[Block] = [ranking(tree, scores, chosen)]
    if scores.average_gain is not None and any(t.below_average for t in scores.candidates):
        words = tr(
            "* Cannot win, because its gain is below the average, {average}.",
            average=fixed(scores.average_gain),
        )
        blocks.append(Paragraph(words, "muted"))
    if with_working:
        blocks += [impurity_working(tree, scores.node)]
        blocks += score_blocks(tree, scores.candidates[chosen])
    return Explanation(_choice(tree, scores), tuple(blocks), _code("choose"), _terms(tree))


def split(tree: Tree, node: int) -> Explanation:
    data, children = tree.data, tree.children(node)
    name = attribute_name(data, int(tree.attribute[node]))
    caption = tr(
        "{attribute} sorts the rows of {node} into {count} branches, which are now open nodes.",
        node=node_name(tree, node),
        count=len(children),
        attribute=name,
    )
    rows = [
        (short(edge_text(data, tree.branch(child))), described(data, tree, child))
        for child in children[:_MOST_BRANCHES]
    ]
    rows += [("…", "")] * (len(children) > _MOST_BRANCHES)
    blocks: list[Block] = [Grid((name, tr("Rows")), tuple(rows))]
    if any(tree.weight[child] % 1 for child in children):
        words = tr("A row with a missing value goes down every branch, as a fraction of a row.")
        blocks.append(Paragraph(words, "muted"))
    return Explanation(caption, tuple(blocks), _code("split"))


def leaf(tree: Tree, node: int, tried: Sequence[float] | None) -> Explanation:
    blocks = (*leaf_blocks(tree, node), *_tried_blocks(tree, tried))
    return Explanation(why_leaf(tree, node), blocks, _code("leaf"), measure_of(tree).terms[:1])


def not_worked_out(tree: Tree, node: int, line: str) -> Explanation:
    caption = tr(
        "There are {count} rows in {node}, so its working is shown only when you ask for it.",
        node=node_name(tree, node),
        count=count(float(tree.weight[node])),
    )
    return Explanation(caption, (impurity_working(tree, node),), _code(line))


def with_ignored_choice(said: Explanation, tree: Tree, node: int) -> Explanation:
    """Says so if the user chose a test for this node that could not be made."""
    if tree.forced[node] or not tree.options.forced:
        return said
    name = {choice.path: choice.attribute for choice in tree.options.forced}.get(tree.path(node))
    if name is None:
        return said
    words = tr(
        "Your test of {attribute} does not divide these rows, so it is not used.",
        attribute=short(name),
    )
    return replace(said, blocks=(Paragraph(words, "warning"), *said.blocks))


def finished(tree: Tree, training: Score) -> Explanation:
    size = {
        "leaves": leaves_text(tree.leaves),
        "depth": count(tree.height),
        "rows": count(training.count),
    }
    if training.accuracy is None:
        caption = tr(
            "Finished: {leaves}, depth {depth}. On the {rows} rows that it grew from, "
            "the tree's MSE is {error}.",
            error=number(training.error),
            **size,
        )
    else:
        caption = tr(
            "Finished: {leaves}, depth {depth}. The tree is right on {accuracy} of the "
            "{rows} rows that it grew from.",
            accuracy=percent(training.accuracy),
            **size,
        )
    hints = (
        tr(
            "A score on the training rows flatters a tree. The Overfitting view tests it on others."
        ),
        tr("Click a node to see its rows and its working, to fold it, or to choose its test."),
    )
    blocks: list[Block] = [Paragraph(hints[0]), Paragraph(hints[1], "muted")]
    if tree.leaves <= _MOST_RULES:
        blocks.append(Paragraph(tr("The same tree as rules"), "heading"))
        blocks += [Paragraph(short(rule_text(tree, each), 300)) for each in rules(tree)]
    return Explanation(caption, tuple(blocks), _code(None), ("overfitting",))


def _choice(tree: Tree, scores: Scores) -> str:
    data, test = tree.data, scores.candidates[tree.attribute[scores.node]]
    fields = {
        "test": attribute_title(tree, test),
        "score": score_text(data, test.gain if test.invalid else test.score),
        "node": node_name(tree, scores.node),
    }
    if tree.forced[scores.node]:
        if scores.best is None or scores.best == test.attribute:
            return tr("You chose {test} for {node}. It scores {score}.", **fields)
        return tr(
            "You chose {test}, which scores {score}. The algorithm would take {best}, with {top}.",
            best=attribute_title(tree, scores.candidates[scores.best]),
            top=score_text(data, scores.candidates[scores.best].score),
            **fields,
        )
    if scores.tied:
        tied = listing([attribute_name(data, each) for each in scores.tied], 4)
        return tr("{tied} tie at {score}. The leftmost column wins: {test}.", tied=tied, **fields)
    if tree.options.algorithm == "c45":
        return tr(
            "Among attributes of at least average gain, {test} has the best gain ratio, {score}.",
            **fields,
        )
    return tr("{test} has the highest gain, {score}, so it is the test at {node}.", **fields)


def _tried_blocks(tree: Tree, tried: Sequence[float] | None) -> tuple[Block, ...]:
    if not tried:
        return ()
    heading = Paragraph(tr("Your counts: {counts}", counts=counts_text(tried)), "heading")
    return heading, counts_working(tried, criterion_of(tree))


def _terms(tree: Tree) -> tuple[str, ...]:
    return measure_of(tree).terms + ("gain_ratio",) * (tree.options.algorithm == "c45")


def _code(lit: str | None) -> Pseudocode:
    lines = tuple("  " * (index > 1) + tr(line) for index, line in enumerate(_CODE.values()))
    return Pseudocode(lines, list(_CODE).index(lit) if lit else None)
