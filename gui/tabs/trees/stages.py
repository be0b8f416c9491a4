"""The tree as it stands at a step of Grow, and what in it the user is looking at."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Ints
from algorithms.trees.learn import Model
from algorithms.trees.tree import Tree
from gui.figures.trees.layout import QUICK_NODES, Layout, descendants
from gui.figures.trees.look import Look
from gui.figures.trees.row_dots import MOST_ROWS
from gui.tabs.timeline import Moment
from gui.tabs.trees import fitting
from gui.tabs.trees.node_rows import rows_in
from gui.tabs.trees.settings import NodePath, TreeFocus
from gui.tabs.trees.steps import Step, Steps

_QUICK_ROWS = 20_000


class Stage(NamedTuple):
    layout: Layout
    look: Look
    subject: Step  # the step, or the like of it for the node or attribute that was clicked
    node: int | None  # the subject's node in this tree, which pruning may have renumbered

    @property
    def tree(self) -> Tree:
        return self.layout.tree


class Stages:
    def __init__(self, model: Model, steps: Steps, folded: tuple[NodePath, ...]) -> None:
        self._model, self._steps = model, steps
        self._folded = {model.grown.find(path) for path in folded} - {None}
        self.grown, self.final = (
            fitting.layout(tree, self._folds_in(tree)) for tree in (model.grown, model.tree)
        )
        for tree in (model.grown, model.tree):
            rows_in(tree)
        # A larger tree keeps its shape while pruning is explained, and changes at the end.
        self._is_quick = len(model.grown) <= QUICK_NODES and model.grown.weight[0] <= _QUICK_ROWS
        self._after_changes = lru_cache(maxsize=8)(self._lay_out_pruned)
        self.at = lru_cache(maxsize=1)(self._at)  # figure, words, controls and table all ask

    def _at(self, at: Moment[TreeFocus]) -> Stage:
        step = self._steps[at.step]
        stage = self._growing(step, at.practising) if step.is_growing else self._pruning(step)
        stage = stage._replace(look=stage.look._replace(subject=stage.node))
        stage = self._selecting(stage, at.focus.selected, at.practising)
        attribute, subject = at.focus.attribute, stage.subject
        is_known = attribute is not None and attribute < len(stage.tree.data.features)
        if is_known and not at.practising and subject.kind not in ("prune", "finished"):
            return stage._replace(subject=Step("score", subject.node, attribute or 0))
        return stage

    def _growing(self, step: Step, practising: bool) -> Stage:
        tree, layout = self._model.grown, self.grown
        revealed, decided = self._steps.revealed(step), self._steps.decided(step)
        if practising and revealed <= QUICK_NODES:
            layout = Layout(tree, layout.folded, revealed, decided)
        rows = _sample_of_rows(tree, step, revealed)
        return Stage(layout, Look(revealed, decided, marked=step.node, rows=rows), step, step.node)

    def _pruning(self, step: Step) -> Stage:
        if step.kind == "finished":
            tree = self._model.tree
            return Stage(self.final, Look(rows=_all_rows(tree, len(tree))), step, None)
        changes = int(np.searchsorted(self._model.pruning.changes, step.number))
        layout = self._after_changes(changes) if self._is_quick and changes else self.grown
        tree, decision = layout.tree, self._model.pruning[step.number]
        node = tree.with_origin(step.node) or 0
        leaving = descendants(tree, [] if decision.action == "keep" else [node])
        raised = tree.with_origin(decision.heaviest or 0) if decision.action == "raise" else None
        if raised:
            leaving &= ~descendants(tree, [raised])
            leaving[raised] = False
        return Stage(layout, Look(marked=node, faded=leaving), step, node)

    def _selecting(self, stage: Stage, path: NodePath | None, practising: bool) -> Stage:
        grown_node = None if path is None else self._model.grown.find(path)
        node = None if grown_node is None else stage.tree.with_origin(grown_node)
        if grown_node is None or node is None or node >= (stage.look.revealed or len(stage.tree)):
            return stage
        subject = Step("choose" if stage.tree.branches[node] else "leaf", grown_node)
        if stage.look.is_open(node):
            subject = Step("impurity", grown_node)
        look = stage.look._replace(marked=node, selected=node)
        return Stage(stage.layout, look, stage.subject if practising else subject, node)

    def _lay_out_pruned(self, changes: int) -> Layout:
        pruning = self._model.pruning
        tree = pruning.tree_after(int(pruning.changes[changes - 1]) + 1)
        return Layout(tree, self._folds_in(tree))

    def _folds_in(self, tree: Tree) -> frozenset[int]:
        nodes = (tree.with_origin(node) for node in self._folded if node is not None)
        return frozenset(node for node in nodes if node is not None)


def _all_rows(tree: Tree, revealed: int) -> dict[int, Ints]:
    """A table that is small enough has every row on screen, under the node that it has reached."""
    if len(tree.data.rows) > MOST_ROWS:
        return {}
    reached = set(range(revealed)) - set(tree.parent[:revealed].tolist())
    return {node: rows_in(tree).weighed(node)[0] for node in reached}


def _sample_of_rows(tree: Tree, step: Step, revealed: int) -> dict[int, Ints]:
    if len(tree.data.rows) <= MOST_ROWS:
        return _all_rows(tree, revealed)
    listed = rows_in(tree).listed
    rows = listed(step.node)
    evenly = np.linspace(0, len(rows) - 1, min(len(rows), MOST_ROWS)).astype(np.intp)
    sample = np.unique(rows[evenly])
    if step.kind != "split":
        return {step.node: sample}
    children = tree.children(step.node)[:MOST_ROWS]
    return {child: sample[np.isin(sample, listed(child), kind="table")] for child in children}
