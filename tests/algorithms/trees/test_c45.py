import numpy as np
import pytest

from algorithms.data.reading import read_table
from algorithms.trees.evaluate import score
from algorithms.trees.predict import predict
from algorithms.trees.pruning.pessimistic import estimated_errors
from tests.algorithms.trees import quinlan
from tests.algorithms.trees.textbook import counts, fit, random_table, rows_of, table_of
from tests.tables import refusal


def check_against_quinlan(table, prune, least=2):
    model = fit(table, "c45", prune=prune, min_leaf=least)
    tree, rows = model.tree, rows_of(model.tree.data)
    plain = quinlan.C45(tree.data, rows, least)
    nodes = [plain.learn(pruned=prune == "pessimistic")]
    for index, node in enumerate(nodes):
        nodes += node.children
        assert tree.branches[index] == len(node.children)
        tally = counts(node.rows)
        expected = [float(tally[label]) for label in range(len(tree.data.classes))]
        assert tree.counts(index) == pytest.approx(expected, abs=1e-9)
        if node.children:
            branch = tree.branch(tree.first_child[index])
            assert (branch.attribute, branch.threshold) == (node.attribute, node.threshold)
    assert predict(tree, table).tolist() == [plain.predict(nodes[0], row.x) for row in rows]
    return model


@pytest.mark.parametrize("prune", ["none", "pessimistic"])
def test_trees_weights_and_answers_equal_the_plain_version(prune, seeds):
    for seed in seeds(40):
        check_against_quinlan(random_table(seed, most_values=7), prune, (2, 2, 1, 4)[seed % 4])


def test_raised_branches_get_all_their_parents_rows(seeds):
    raises = 0
    for seed in seeds(12):
        model = check_against_quinlan(random_table(seed, classes=3, rows=110), "pessimistic")
        raises += sum(decision.action == "raise" for decision in model.pruning)
    assert raises >= 3


@pytest.mark.parametrize(("prune", "splits"), [("pessimistic", 12), ("none", 34)])
def test_credit_approval_has_the_size_that_j48_finds(prune, splits):
    assert fit(read_table("sample:credit_approval"), "c45", prune=prune).tree.splits == splits


def test_estimated_errors():
    # Quinlan's own example: leaves of 6, 9 and 1 rows, all right.
    assert estimated_errors([6, 9, 1], 0) / [6, 9, 1] == pytest.approx([0.206, 0.143, 0.75], 2e-3)
    for weight in (0, 0.3, 1, 1.4, 2, 7.5, 1e6):
        for errors in weight * np.linspace(0, 0.9, 7):
            expected = quinlan.estimate(weight, errors)
            assert estimated_errors(weight, errors) == pytest.approx(expected)


def test_the_threshold_is_a_value_of_the_whole_training_set():
    table = table_of(g="ppppppqqqqqq", x=[0.1] * 3 + [0.7] * 3 + [0.4] * 6, y="aaabbbcccccc")
    tree = fit(table, "c45", forced=(((), "g"),)).tree
    assert tree.threshold[1] == 0.4


@pytest.mark.parametrize("scale", [1e-9, 1e-300, 1e300])
def test_the_scale_of_a_number_does_not_matter(scale):
    tree = fit(table_of(x=np.arange(1, 13) * scale, y="aaaaaabbbbbb"), "c45").tree
    assert (tree.threshold[0], score(tree).accuracy) == (6 * scale, 1)


def test_too_many_fractions_are_refused(monkeypatch):
    monkeypatch.setattr("algorithms.trees.partition.MOST_FRACTIONS", 3)
    assert "fractions" in refusal(fit, table_of(x="pppqqq??", y="aaabbbab"), "c45")
