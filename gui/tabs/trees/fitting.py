"""The costly stages that the views share, each cached on what it depends on."""

from functools import lru_cache

from algorithms.data.table import Table
from algorithms.trees.dataset import Dataset, prepare
from algorithms.trees.evaluate import Evaluation, Score, Validation, evaluate, score
from algorithms.trees.learn import Model, learn
from algorithms.trees.options import Options
from algorithms.trees.tree import Tree
from gui.figures.trees.layout import Layout
from gui.tabs.trees.settings import TreeSettings


def dataset(table: Table, settings: TreeSettings) -> Dataset:
    return _prepared(table, settings.target, settings.features, settings.is_regression(table))


@lru_cache(maxsize=2)
def model(data: Dataset, options: Options) -> Model:
    return learn(data, options)


@lru_cache(maxsize=2)
def evaluation(data: Dataset, options: Options, validation: Validation) -> Evaluation:
    return evaluate(data, options, validation)


@lru_cache(maxsize=2)
def training_score(tree: Tree) -> Score:
    return score(tree)


@lru_cache(maxsize=3)
def layout(tree: Tree, folded: frozenset[int] = frozenset()) -> Layout:
    return Layout(tree, folded)


@lru_cache(maxsize=1)
def _prepared(
    table: Table, target: str | None, features: tuple[str, ...] | None, regression: bool
) -> Dataset:
    options = Options("cart", "squared-error") if regression else Options()
    return prepare(table, target, features, options)
