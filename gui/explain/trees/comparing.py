"""What is said of two trees side by side."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from algorithms.trees.evaluate import Score
from algorithms.trees.tree import Tree
from algorithms.trees.working import Candidate as Test
from gui.explain.explanation import Block, Candidate, Explanation, Grid, Paragraph, Ranking
from gui.explain.numbers import count, number, percent
from gui.explain.trees.measures import impurity_working, measure_of
from gui.explain.trees.names import (
    attribute_name,
    branch_text,
    described,
    leaf_text,
    learner_name,
    node_name,
    score_text,
    short,
)
from gui.explain.trees.scoring import score_blocks, score_caption
from gui.i18n import tr

_MOST_BRANCHES = 6


class Side(NamedTuple):
    name: str
    tree: Tree
    training: Score
    test: Score | None  # of the same learner, grown again without the held-out rows


def better(tests: Sequence[Test]) -> list[int]:
    """Which of two tests gains more: both, on a tie."""
    gains = [0 if test.invalid else test.gain for test in tests]
    return [side for side in (0, 1) if math.isclose(gains[side], max(gains), abs_tol=1e-12)]


def attributes(root: Tree, tests: Sequence[Test], step: int) -> Explanation:
    data, measure = root.data, measure_of(root)
    if step in (1, 2):
        test = tests[step - 1]
        blocks = tuple(score_blocks(root, test))
        return Explanation(score_caption(root, test), blocks, terms=measure.terms)
    names = [attribute_name(data, test.attribute) for test in tests]
    if step == 0:
        caption = tr(
            "Two trees of one question each: {left} and {right}. Which sorts the rows better?",
            left=names[0],
            right=names[1],
        )
        aim = Paragraph(tr("A good question leaves branches that are less mixed than the root."))
        return Explanation(caption, (aim, impurity_working(root, 0)), terms=measure.terms)
    winners, gains = better(tests), [_gain_text(root, test) for test in tests]
    first = winners[0]
    caption = tr(
        "{winner} is the better question: it gains {more}, and {loser} only {less}.",
        winner=names[first],
        more=gains[first],
        loser=names[1 - first],
        less=gains[1 - first],
    )
    if len(winners) == 2:
        caption = tr("It is a tie: both questions gain {gain}.", gain=gains[0])
    bars = tuple(
        Candidate(names[side], 0 if test.invalid else test.gain, gains[side], side in winners)
        for side, test in enumerate(tests)
    )
    moral = Paragraph(
        tr("A tree grows by making this comparison at every node, among all attributes.")
    )
    return Explanation(caption, (Ranking(measure.gain_name, bars), moral), terms=measure.terms)


def attribute_grid(root: Tree, sides: Sequence[Side], tests: Sequence[Test], step: int) -> Grid:
    """A side's numbers appear at its step."""
    measure = measure_of(root)
    columns = [
        (
            score_text(root.data, root.impurity[0] if test.invalid else test.after),
            _gain_text(root, test),
            _quality(side.training),
        )
        if step > index
        else ("?", "?", "?")
        for index, (side, test) in enumerate(zip(sides, tests, strict=True))
    ]
    titles = (f"{measure.symbol}(Y|A)", measure.gain_name, _on_training(sides[0].training))
    return Grid(("", *(side.name for side in sides)), tuple(zip(titles, *columns, strict=True)))


def side_names(trees: Sequence[Tree], is_yours: bool) -> list[str]:
    names = [learner_name(tree.options) for tree in trees]
    if is_yours:
        return [tr("Your tree"), names[1]]
    return [
        name if tree.options.prune == "none" else tr("{learner}, pruned", learner=name)
        for name, tree in zip(names, trees, strict=True)
    ]


def tree_grid(sides: Sequence[Side]) -> Grid:
    sizes = [
        " / ".join(map(count, (len(side.tree), side.tree.leaves, side.tree.height)))
        for side in sides
    ]
    rows = [
        (tr("Nodes / leaves / depth"), *sizes),
        (_on_training(sides[0].training), *(_quality(side.training) for side in sides)),
    ]
    if (left := sides[0].test) and (right := sides[1].test):
        fields = {"quality": _quality_name(left), "count": count(left.count)}
        title = tr("{quality} on {count} held-out rows", **fields)
        rows.append((title, _quality(left), _quality(right)))
    return Grid(("", *(side.name for side in sides)), tuple(rows))


def trees(sides: Sequence[Side], nodes: tuple[int, int] | None, is_yours: bool) -> Explanation:
    blocks: list[Block] = []
    titles, *columns = zip(*tree_grid(sides).rows, strict=True)
    for side, values in zip(sides, columns, strict=True):
        blocks += [
            Paragraph(side.name, "heading"),
            Grid((), tuple(zip(titles, values, strict=True))),
        ]
    if sides[0].test:
        words = tr(
            "The trees shown learnt from all rows. For the held-out score, each was grown again "
            "without the rows that test it."
        )
        blocks.append(Paragraph(words, "muted"))
    if nodes:
        caption = tr(
            "The trees have {left} and {right} nodes, and first differ at {node}.",
            left=count(len(sides[0].tree)),
            right=count(len(sides[1].tree)),
            node=node_name(sides[0].tree, nodes[0]),
        )
    elif is_yours:
        caption = tr("The trees are the same. In Grow, click a node and choose its test yourself.")
    else:
        caption = tr("The two learners grow the same tree.")
    return Explanation(caption, tuple(blocks), terms=("overfitting", "pruning"))


def difference(sides: Sequence[Side], nodes: tuple[int, int]) -> Explanation:
    blocks: list[Block] = []
    for (name, tree, *_), node in zip(sides, nodes, strict=True):
        children = tree.children(node)
        lines = [
            (short(branch_text(tree, child), 40), described(tree.data, tree, child))
            for child in children[:_MOST_BRANCHES]
        ] or [(tr("A leaf: {outcome}", outcome=leaf_text(tree, node)), "")]
        lines += [("…", "")] * (len(children) > _MOST_BRANCHES)
        blocks += [Paragraph(name, "heading"), Grid((), tuple(lines))]
    caption = tr(
        "Reading level by level, the first node where the trees differ is {node}.",
        node=node_name(sides[0].tree, nodes[0]),
    )
    return Explanation(caption, tuple(blocks))


def _gain_text(root: Tree, test: Test) -> str:
    return score_text(root.data, 0 if test.invalid else test.gain)


def _quality(score: Score) -> str:
    return number(score.error) if score.accuracy is None else percent(score.accuracy)


def _quality_name(score: Score) -> str:
    return "MSE" if score.accuracy is None else tr("Accuracy")


def _on_training(score: Score) -> str:
    return tr("{quality} on the training rows", quality=_quality_name(score))
