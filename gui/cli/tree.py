"""`chalkstep tree`: the tree as an outline, its score, and its answers for new rows."""

import argparse
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from algorithms.data.reading import read_like
from algorithms.data.table import Table
from algorithms.problems import Notice, Refusal
from algorithms.trees.criteria import impurity_of
from algorithms.trees.dataset import Dataset, prepare
from algorithms.trees.evaluate import Score, score
from algorithms.trees.learn import Model, learn
from algorithms.trees.options import Algorithm, Criterion, Options, Prune
from algorithms.trees.predict import labelled, missed_branches, predict
from algorithms.trees.rules import depth_first, rules
from algorithms.trees.tree import Tree
from algorithms.trees.working import root_gains
from gui.cli.arguments import whole_number
from gui.cli.report import Report
from gui.explain.numbers import count, number, percent
from gui.explain.trees.names import branch_text, group_text, leaf_text, learner_name, rule_text
from gui.i18n import tr, trn

_MOST_PRINTED = 2000  # nodes of the outline; --rules has all the leaves
_MOST_INDENTS = 20
_SETTINGS = ("algorithm", "criterion", "max_depth", "min_leaf", "prune", "seed")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, algorithms = parser.add_argument, get_args(Algorithm)
    add("--algorithm", choices=algorithms, default=algorithms[0], help=tr("the learner"))
    add("--criterion", choices=get_args(Criterion), help=tr("the impurity that CART splits by"))
    add("--max-depth", metavar="N", type=whole_number(0), help=tr("the most tests on a path"))
    least = tr("the fewest rows in a branch (default: 2 for C4.5, otherwise 1)")
    add("--min-leaf", metavar="N", type=whole_number(1, 10**9), help=least)
    pruning = tr("the pruning (default: pessimistic for C4.5, otherwise none)")
    add("--prune", choices=get_args(Prune), help=pruning)
    seed = tr("decides which rows pruning sets aside (default: 0)")
    add("--seed", metavar="N", type=whole_number(0), default=0, help=seed)
    add("--rules", action="store_true", help=tr("print the tree as if-then rules"))
    add("--brief", action="store_true", help=tr("with --steps, skip each attribute’s arithmetic"))


def run(table: Table, options: argparse.Namespace) -> Report:
    settings = {name: getattr(options, name) for name in _SETTINGS}
    asked = Options(**settings)
    notices = _unused_criterion(asked)
    data = prepare(table, options.target, options.features, asked)
    needed = [feature.name for feature in data.features]
    new = read_like(options.predict, table, needed) if options.predict else None
    model = learn(data, asked)
    tree, fit = model.tree, score(model.tree, rows=data.rows)
    notices += model.notices

    result: dict[str, Any] = {}
    lines: list[str] = []
    if options.rules:
        lines = result["rules"] = [rule_text(tree, rule) for rule in rules(tree)]
    if options.json:
        result |= _tree_json(model) | _data_json(data, fit)
    else:
        lines = [*(lines or _outline(tree)), "", *_summary(model, fit)]
    if new is not None:
        result["predictions"] = answers = labelled(tree, predict(tree, new))
        lines = [] if options.json else [*lines, "", *_prediction_lines(data, answers)]
        notices += [*new.notices, *missed_branches(tree, new)]
    return Report(result, lines, notices, settings | {"detailed": not options.brief})


def _unused_criterion(asked: Options) -> list[Notice]:
    if asked.algorithm == "cart" or asked.criterion in (None, "entropy"):
        return []
    if asked.criterion == "squared-error":
        raise Refusal("trees.squared_error_needs_cart")
    return [Notice("trees.entropy_instead")]


def _tree_json(model: Model) -> dict[str, Any]:
    tree, alphas = model.tree, model.pruning.alphas
    first = tree.branch(1) if tree.splits else None
    return {
        "root": first and tree.data.features[first.attribute].name,
        "threshold": first and first.threshold,
        "splits": tree.splits,
        "leaves": tree.leaves,
        "depth": tree.height,
        "alpha": alphas and alphas.alpha,
    }


def _data_json(data: Dataset, fit: Score) -> dict[str, Any]:
    scores = {"rows": fit.count, "accuracy": fit.accuracy}
    if data.regression:
        return {**scores, "mse": fit.error, "entropy": None, "gains": None}
    names = [feature.name for feature in data.features]
    gains = dict(zip(names, root_gains(data).tolist(), strict=True))
    return {**scores, "mse": None, "entropy": impurity_of(data.class_counts), "gains": gains}


def _outline(tree: Tree) -> Iterator[str]:
    target = tree.data.target.name
    yield f"{target}: {group_text(tree.data, tree, 0) if tree.splits else leaf_text(tree, 0)}"
    for node in depth_first(tree)[1 : _MOST_PRINTED + 1].tolist():
        depth = int(tree.depth[node])
        indent = "|  " * min(depth - 1, _MOST_INDENTS) + f"[{depth}] " * (depth > _MOST_INDENTS)
        if tree.branches[node]:
            yield f"{indent}{branch_text(tree, node)} {group_text(tree.data, tree, node)}"
        else:
            yield f"{indent}{branch_text(tree, node)} → {leaf_text(tree, node)}"
    if (hidden := len(tree) - 1 - _MOST_PRINTED) > 0:
        yield trn(
            "and {count} more node; --rules prints the whole tree",
            "and {count} more nodes; --rules prints the whole tree",
            hidden,
        )


def _summary(model: Model, fit: Score) -> Iterator[str]:
    tree, rows = model.tree, count(fit.count)
    yield tr(
        "{learner}. Splits: {splits}. Leaves: {leaves}. Depth: {depth}.",
        learner=learner_name(model.options),
        splits=count(tree.splits),
        leaves=count(tree.leaves),
        depth=count(tree.height),
    )
    if model.options.prune != "none":
        yield tr("Leaves before pruning: {count}", count=count(model.grown.leaves))
    if len(model.pruning_rows):
        yield tr(
            "Training rows set aside for pruning: {count}", count=count(len(model.pruning_rows))
        )
    if alphas := model.pruning.alphas:
        yield tr("α chosen by cross-validation: {alpha}", alpha=number(alphas.alpha))
    if fit.accuracy is None:
        yield tr("Mean squared error on the training rows: {error}", error=number(fit.error, 6))
    else:
        yield tr(
            "Accuracy on the training rows: {share} ({right} of {rows})",
            share=percent(fit.accuracy),
            right=count(fit.count - fit.wrong),
            rows=rows,
        )


def _prediction_lines(data: Dataset, answers: Sequence[str | float]) -> Iterator[str]:
    yield tr("Predicted {target}", target=data.target.name)
    for row, answer in enumerate(answers, 1):
        yield f"  {count(row)}: {answer if isinstance(answer, str) else number(answer, 10)}"
