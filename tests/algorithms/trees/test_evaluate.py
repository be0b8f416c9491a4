"""Scores on rows that a tree has not seen."""

import numpy as np
import pytest

from algorithms.data.folds import assign_folds
from algorithms.trees.dataset import prepare
from algorithms.trees.evaluate import Validation, evaluate, score
from algorithms.trees.learn import learn
from algorithms.trees.options import Options
from tests.algorithms.trees.textbook import random_table, table_of


def dataset(seed, options, classes=3):
    return prepare(random_table(seed, classes=classes, rows=80), None, None, options)


@pytest.mark.parametrize(("algorithm", "classes"), [("id3", 3), ("c45", 3), ("cart", 0)])
def test_each_point_of_the_curve_is_the_error_of_that_tree(algorithm, classes, seeds):
    options = Options(algorithm, None if classes else "squared-error")
    for seed in seeds(6):
        result = evaluate(dataset(seed, options, classes), options, Validation())
        trees = [result.model.grown.first_splits(size) for size in result.sizes]
        held_out = [score(tree, rows=result.test.rows).error for tree in trees]
        assert result.test_errors == pytest.approx(held_out)
        assert result.training_errors == pytest.approx([score(tree).error for tree in trees])
        assert result.leaves.tolist() == [tree.leaves for tree in trees]


@pytest.mark.parametrize("prune", ["reduced-error", "cost-complexity"])
def test_the_test_rows_neither_grow_nor_prune_the_tree(prune):
    options = Options("cart", prune=prune)
    data = dataset(1, options)
    result = evaluate(data, options, Validation())
    parts = (result.model.grown.data.rows, result.model.pruning_rows, result.test.rows)
    assert sorted(np.concatenate(parts)) == data.rows.tolist()


def test_the_hold_out_keeps_the_classes_shares():
    table = table_of(x=range(100), y="a" * 80 + "b" * 20)
    result = evaluate(prepare(table, None, None, Options()), Options(), Validation(share=0.3))
    assert result.test.confusion().sum(axis=1).tolist() == [24, 6]


def test_each_row_is_predicted_by_the_tree_of_the_other_folds():
    data = dataset(2, Options())
    result = evaluate(data, Options(), Validation("folds", folds=4))
    fold_of = assign_folds(len(data.rows), 4, 0, data.strata)
    for held in (fold_of == fold for fold in range(4)):
        tree = learn(data.take(data.rows[~held]), Options()).tree
        expected = score(tree, rows=data.rows[held]).predicted
        assert result.test.predicted[held].tolist() == expected.tolist()


def test_more_noise_spoils_the_same_rows_and_more():
    data = dataset(3, Options())
    little, much = data.with_noise(0.1), data.with_noise(0.3)
    assert (len(little.flipped), len(much.flipped)) == (8, 24)
    assert set(little.flipped) < set(much.flipped)
    assert np.flatnonzero(much.y != data.y).tolist() == much.flipped.tolist()
