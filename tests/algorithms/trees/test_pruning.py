"""Cost-complexity pruning against scikit-learn, and reduced-error pruning against a plain walk."""

import numpy as np
import pytest
from sklearn.tree import DecisionTreeRegressor

from algorithms.data.folds import assign_folds
from algorithms.trees.evaluate import score
from algorithms.trees.predict import predict, trace
from tests.algorithms.trees.textbook import fit, random_table, table_of


def wave(seed, rows=60):
    """One attribute and a continuous target, so that no two splits tie."""
    random = np.random.default_rng(seed)
    x = random.permutation(rows).astype(float)
    return x, np.sin(x / 7) + random.normal(scale=0.4, size=rows)


def test_the_alphas_and_the_chosen_tree_are_scikit_learns(seeds):
    for seed in seeds(6):
        x, y = wave(seed)
        table = table_of(x=x, y=y)
        model = fit(table, "cart", prune="cost-complexity")
        search = model.pruning.alphas
        path = DecisionTreeRegressor().cost_complexity_pruning_path(x[:, None], y)
        assert search.alphas == pytest.approx(path.ccp_alphas, abs=1e-12)
        peer = DecisionTreeRegressor(ccp_alpha=search.alpha + 1e-12).fit(x[:, None], y)
        assert predict(model.tree, table) == pytest.approx(peer.predict(x[:, None]))


def test_alpha_is_chosen_by_the_error_on_other_folds():
    x, y = wave(0, rows=40)
    search = fit(table_of(x=x, y=y), "cart", prune="cost-complexity").pruning.alphas
    fold_of, x = assign_folds(len(y), search.folds), x[:, None]

    def error(alpha):
        predicted = np.empty(len(y))
        for held in (fold_of == fold for fold in range(search.folds)):
            peer = DecisionTreeRegressor(ccp_alpha=alpha).fit(x[~held], y[~held])
            predicted[held] = peer.predict(x[held])
        return np.mean((predicted - y) ** 2)

    errors = [error(alpha) for alpha in [*np.sqrt(search.alphas[:-1] * search.alphas[1:]), 1e9]]
    assert search.errors == pytest.approx(errors)
    assert errors[search.chosen] == pytest.approx(min(errors))


def least_errors_and_leaves(tree, paths, node=0):
    """The best that any pruning of the subtree can do on the rows' paths, with fewest leaves."""
    here = [(nodes, y) for nodes, y in paths if node in nodes]
    as_leaf = (sum(y != tree.prediction[node] for _, y in here), 1)
    if not tree.branches[node]:
        return as_leaf
    stopped = sum(y != tree.prediction[node] for nodes, y in here if nodes[-1] == node)
    below = [least_errors_and_leaves(tree, here, child) for child in tree.children(node)]
    return min(as_leaf, (stopped + sum(e for e, _ in below), sum(n for _, n in below)))


@pytest.mark.parametrize("algorithm", ["id3", "cart"])
def test_reduced_error_finds_the_smallest_best_tree_on_rows_set_aside(algorithm, seeds):
    for seed in seeds(15):
        table = random_table(seed, rows=90)
        model = fit(table, algorithm, prune="reduced-error")
        grown, rows = model.grown, model.pruning_rows
        assert not set(rows) & set(grown.data.rows)
        paths = [([v.node for v in trace(grown, table, r).visits], grown.data.y[r]) for r in rows]
        found = score(model.tree, rows=rows).wrong, model.tree.leaves
        assert found == least_errors_and_leaves(grown, paths)
