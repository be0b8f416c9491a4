"""ID3 and CART: every node of random trees is checked against all the splits it could have made."""

import math

import numpy as np
import pytest

from algorithms.trees.dataset import prepare
from algorithms.trees.evaluate import score
from algorithms.trees.options import Options
from algorithms.trees.predict import labelled, predict
from algorithms.trees.rules import rules
from algorithms.trees.scoring import batch
from algorithms.trees.working import root_gains
from tests.algorithms.trees import textbook
from tests.algorithms.trees.textbook import fit, random_table, rows_of, table_of
from tests.tables import refusal

LEARNERS = [("id3", "entropy"), ("cart", "gini"), ("cart", "entropy"), ("cart", "squared-error")]


def check_every_node(tree):
    data, options = tree.data, tree.options
    reached = textbook.rows_by_node(tree, rows_of(data))
    for node, rows in enumerate(reached):
        assert tree.weight[node] == len(rows)
        mixed = textbook.impurity(rows, options.criterion)
        assert tree.impurity[node] == pytest.approx(float(mixed), rel=1e-9, abs=0)
        if data.regression:
            assert tree.prediction[node] == pytest.approx(float(textbook.mean(rows)), rel=1e-14)
        else:
            assert tree.prediction[node] == textbook.majority(textbook.counts(rows))
        is_open = mixed > 0 and tree.depth[node] != options.max_depth
        splits = [
            (textbook.gain(parts, options.criterion), attribute, threshold, parts)
            for attribute, is_number in enumerate(data.numeric if is_open else ())
            for threshold, parts in textbook.divisions(
                rows, attribute, is_number, options.algorithm == "cart"
            )
            if min(map(len, parts)) >= options.min_leaf
        ]
        assert bool(tree.branches[node]) == bool(splits)
        if splits:
            check_choice(tree, node, splits, [reached[child] for child in tree.children(node)])


def check_choice(tree, node, splits, made):
    criterion = tree.options.criterion
    enough = max(split[0] for split in splits) - (1e-12 if criterion == "entropy" else 0)
    _, attribute, threshold, parts = next(split for split in splits if split[0] >= enough)
    assert tree.attribute[node] == attribute
    assert textbook.gain(made, criterion) >= enough
    assert sum(map(len, made)) == tree.weight[node]
    if tree.data.numeric[attribute]:
        assert tree.branch(tree.first_child[node]).threshold == threshold
        assert list(map(len, made)) == list(map(len, parts))


@pytest.mark.parametrize(("algorithm", "criterion"), LEARNERS)
def test_every_node_makes_the_best_split_and_the_first_on_a_tie(algorithm, criterion, seeds):
    for seed in seeds(30):
        classes, rows = (0, 2 + seed % 25) if criterion == "squared-error" else (None, None)
        table = random_table(seed, classes, rows)
        depth = (None, None, None, seed % 3)[seed % 4]
        check_every_node(fit(table, algorithm, criterion, depth).tree)


@pytest.mark.parametrize(("algorithm", "criterion"), LEARNERS)
def test_the_least_leaf_size_holds(algorithm, criterion, seeds):
    for seed in seeds(20):
        classes, rows = (0, 2 + seed % 25) if criterion == "squared-error" else (None, None)
        table = random_table(seed, classes, rows)
        check_every_node(fit(table, algorithm, criterion, min_leaf=2 + seed % 4).tree)


def test_eight_values_and_many_classes_are_searched_exhaustively(seeds):
    for seed in seeds(6):
        table = random_table(seed, classes=5, rows=50, most_values=8)
        check_every_node(fit(table, "cart", max_depth=2).tree)


def test_more_values_are_ordered_by_their_share_of_the_majority_class():
    shares = dict(zip("abcdefghi", (4, 0, 3, 1, 4, 0, 4, 1, 3), strict=True))
    y = "".join(("p" * share + "qrqr")[:4] for share in shares.values())
    tree = fit(table_of(x="".join(value * 4 for value in shares), y=y), "cart", max_depth=1).tree
    assert ["abcdefghi"[value] for value in tree.branch(1).values] == list("acegi")


@pytest.mark.parametrize("algorithm", ["id3", "c45", "cart"])
def test_batches_and_threads_change_nothing(algorithm, monkeypatch):
    table = random_table(7, classes=3, rows=900, missing=0.1)
    whole = fit(table, algorithm).tree
    monkeypatch.setattr(batch, "BATCH_ROWS", 8)
    monkeypatch.setattr("algorithms.trees.scoring.score.NUMBER_CELLS", 1)
    monkeypatch.setattr("algorithms.parallel._WORTH_THREADS", 0)
    monkeypatch.setattr(batch, "key_type", lambda *_: np.int64)
    assert list(rules(fit(table, algorithm).tree)) == list(rules(whole))


@pytest.mark.parametrize("algorithm", ["id3", "cart"])
@pytest.mark.parametrize("start", [0, 5e-324, 1e-300, -1e-7, 0.1, 20260103.0, 1.7e308, -1.7e308])
def test_neighbouring_floats_are_told_apart_in_print_too(algorithm, start):
    x = [start]
    for _ in range(7):
        x.append(math.nextafter(x[-1], math.inf))
    tree = fit(table_of(x=x, y="abbabaab"), algorithm).tree
    check_every_node(tree)
    assert score(tree).accuracy == 1


@pytest.mark.parametrize("algorithm", ["id3", "c45", "cart"])
def test_the_widest_range_does_not_overflow(algorithm):
    for x in ([-1.7e308] * 3 + [1.7e308] * 3, [1.6e308] * 3 + [1.7976931348623157e308] * 3):
        tree = fit(table_of(x=x, y="aaabbb"), algorithm).tree
        assert x[0] <= float(tree.branch(1).printed) < x[-1]


@pytest.mark.parametrize(
    ("offset", "scale"), [(1e15, 1), (-1e9, 2**-20), (0, 2.0**-300), (0, 2.0**400)]
)
def test_a_numeric_target_may_have_any_offset_and_scale(offset, scale):
    table = random_table(3, classes=0, rows=40)
    columns = {c.name: textbook.values(c) for c in table.columns}
    moved = table_of(**columns | {"y": table.columns[-1].numbers * scale + offset})
    tree = fit(moved, "cart", "squared-error").tree
    check_every_node(tree)
    assert list(rules(tree)) == list(rules(fit(table, "cart", "squared-error").tree))


def test_a_target_too_small_or_too_large_to_square_is_refused():
    for scale in (1e-170, 1e170):
        table = table_of(x=[1, 2, 3], y=[scale, 2 * scale, 3 * scale])
        assert "“y”" in refusal(fit, table, "cart", "squared-error")


def test_a_tree_deeper_than_the_recursion_limit():
    table = table_of(x=np.arange(1200), y="ab" * 600)
    tree = fit(table, "cart").tree
    assert (tree.height, score(tree).accuracy) == (1199, 1)
    assert sum(1 for _ in rules(tree)) == 1200


@pytest.mark.parametrize("algorithm", ["id3", "cart"])
def test_every_row_may_have_its_own_class(algorithm):
    names = [f"c{row}" for row in range(300)]
    table = table_of(x=np.arange(300) % 20, group=[f"g{row // 20}" for row in range(300)], y=names)
    tree = fit(table, algorithm, "entropy").tree
    assert labelled(tree, predict(tree, table)) == names


def test_a_gain_of_zero_still_splits():
    for algorithm in ("id3", "cart"):
        tree = fit(table_of(a="0011", b="0101", y="nyyn"), algorithm).tree
        assert (tree.attribute[0], tree.splits) == (0, 3)


def test_why_a_leaf_is_a_leaf():
    def reason(table, *arguments, **options):
        return fit(table, *arguments, **options).tree.why_leaf(0)

    xor = table_of(a="0011", b="0101", y="nyyn")
    assert reason(table_of(a="01", y="nn")) == "pure"
    assert reason(table_of(a="00", b=[None, None], y="ny")) == "no_split"
    assert reason(xor, max_depth=0) == "max_depth"
    assert reason(xor, min_leaf=3) == "too_few"
    assert reason(xor, "c45") == "no_gain"


def test_the_gains_at_the_root_are_id3s(seeds):
    for seed in seeds(15):
        data = prepare(random_table(seed), None, None, Options())
        expected = [
            max(
                (textbook.gain(p) for _, p in textbook.divisions(rows_of(data), a, number, False)),
                default=0,
            )
            for a, number in enumerate(data.numeric)
        ]
        assert root_gains(data) == pytest.approx(expected, abs=1e-12)


def test_too_many_nodes_are_refused(monkeypatch):
    monkeypatch.setattr("algorithms.trees.choose.MOST_NODES", 5)
    assert "more than 5 nodes" in refusal(fit, table_of(x=range(8), y="ab" * 4))
