"""Overfitting: the error on training rows and on others, as the tree grows split by split."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from algorithms.arrays import Ints
from algorithms.data.reading import read_like
from algorithms.data.table import Table
from algorithms.problems import Refusal
from algorithms.trees.dataset import Dataset
from algorithms.trees.evaluate import Validation
from gui.actions import AskFile, Change, sets
from gui.explain.explanation import Explanation
from gui.explain.trees.overfitting import Story
from gui.figures.scene import Scene
from gui.figures.trees.confusion import draw_confusion
from gui.figures.trees.drawing import draw_tree
from gui.figures.trees.error_curve import draw_error_curve
from gui.figures.trees.layout import QUICK_NODES, Layout
from gui.figures.trees.look import Look
from gui.i18n import later, tr
from gui.tabs.controls import Button, Choice, Control, Number, Slider
from gui.tabs.timeline import Moment, Timeline
from gui.tabs.trees import fitting
from gui.tabs.trees.controls import learner_controls, seed_control
from gui.tabs.trees.settings import TreeFocus, TreeSettings

_MOST_POINTS = 200
_VALIDATIONS = {
    "hold-out": later("Held-out rows"),
    "folds": later("Cross-validation"),
    "file": later("A test file"),
}


def overfitting_controls(table: Table, settings: TreeSettings) -> Sequence[Control]:
    kinds = tuple((key, tr(words)) for key, words in _VALIDATIONS.items())
    amounts = {
        "hold-out": Number(
            "hold_out", tr("Held out"), round(100 * settings.hold_out), 5, 90,
            lambda share: Change({"hold_out": share / 100}), step=5, suffix="%",
        ),
        "folds": Number("folds", tr("Folds"), settings.folds, 2, 20, sets("folds")),
        "file": Button(
            "test_file", Path(settings.test_file).name[:30] or tr("Choose a test file…"),
            AskFile("test_file"), "folder-open",
        ),
    }  # fmt: skip
    percent = round(100 * settings.noise)
    noise = Slider(
        "noise", tr("Label noise"), percent, 0, 50, lambda share: Change({"noise": share / 100}),
        f"{percent}%", tip=tr("Give this share of the rows a wrong label."), over_figure=True,
    )  # fmt: skip
    reset = Button(
        "reset_noise", tr("Reset"), Change({"noise": 0.0}), "rotate-ccw",
        enabled=bool(percent), over_figure=True,
    )  # fmt: skip
    return [
        *learner_controls(table, settings, depth=False),
        Choice("validation", tr("Test on"), settings.validation, kinds, sets("validation")),
        amounts[settings.validation],
        seed_control(settings),
        noise,
        reset,
    ]


class Overfitting(Timeline[TreeFocus]):
    """A step for each size, and a last one for the finished tree. There is no depth limit here."""

    opening_step = -1

    def __init__(self, table: Table, settings: TreeSettings) -> None:
        data = _noisy(fitting.dataset(table, settings), settings.noise, settings.seed)
        validation = _validation(data, settings)
        options = replace(settings.options, max_depth=None, forced=())
        self._result = result = fitting.evaluation(data, options, validation)
        self.notices = (*data.notices, *result.notices)
        self._story = Story(result, validation, len(data.flipped))
        self._sizes = _sizes_to_show(len(result.sizes) - 1, self._story.best)
        self._grown, self._final = map(fitting.layout, (result.model.grown, result.model.tree))
        self._held_out = result.test.rows if validation.kind == "hold-out" else result.test.rows[:0]
        labels = data.y[data.flipped].tolist()
        self._altered = {
            (row, data.target.name): f"{label:g}" if data.regression else data.classes[label]
            for row, label in zip(data.flipped.tolist(), labels, strict=True)
        }

    def __len__(self) -> int:
        return len(self._sizes) + 1

    def explain(self, at: Moment[TreeFocus]) -> Explanation:
        size = self._size(at)
        return self._story.finished() if size is None else self._story.at_size(size)

    def draw(self, scene: Scene, at: Moment[TreeFocus]) -> None:
        upper, lower = scene.box.rows(1, 1, gap=6)
        size = self._size(at)
        draw_error_curve(scene, upper, self._story, self._sizes, size, lambda n: Change(step=n))
        if size is None:
            lower, side = lower.columns(3, 2)
            draw_confusion(scene, side, self._story)
        layout, look = self._tree_at(size)
        draw_tree(scene, layout.colouring.legend(scene, lower), layout, look)

    def lit_rows(self, at: Moment[TreeFocus]) -> Ints:
        return self._held_out

    def altered_cells(self) -> Mapping[tuple[int, str], str]:
        return self._altered

    def step_at(self, place: str) -> int | None:
        return int(np.searchsorted(self._sizes, self._story.best)) if place == "best" else None

    def facts(self, at: Moment[TreeFocus]) -> Mapping[str, Any]:
        result, best = self._result, self._story.best
        return {
            "best_leaves": int(result.leaves[best]),
            "best_error": float(result.test_errors[best]),
            "grown_leaves": int(result.leaves[-1]),
            "grown_training_error": float(result.training_errors[-1]),
            "grown_error": float(result.test_errors[-1]),
            "leaves": result.model.tree.leaves,
            "training_error": result.training.error,
            "error": result.test.error,
            "test_rows": result.test.count,
        }

    def _size(self, at: Moment[TreeFocus]) -> int | None:
        return int(self._sizes[at.step]) if at.step < len(self._sizes) else None

    def _tree_at(self, size: int | None) -> tuple[Layout, Look]:
        grown = self._grown.tree
        if size is None or size == grown.splits:
            return (self._final if size is None else self._grown), Look()
        unopened = int(grown.inner[size])
        revealed = int(grown.first_child[unopened])
        if revealed <= QUICK_NODES:
            return Layout(grown.first_splits(size)), Look()
        return self._grown, Look(revealed, tested=unopened)


@lru_cache(maxsize=1)
def _noisy(data: Dataset, share: float, seed: int) -> Dataset:
    return data.with_noise(share, seed) if share else data


def _validation(data: Dataset, settings: TreeSettings) -> Validation:
    test = None
    if settings.validation == "file":
        if not settings.test_file:
            raise Refusal("trees.no_test_file")
        needed = [column.name for column in (*data.features, data.target)]
        test = read_like(settings.test_file, data.table, needed)
    return Validation(settings.validation, settings.hold_out, settings.folds, test)


def _sizes_to_show(splits: int, best: int) -> Ints:
    if splits <= _MOST_POINTS:
        return np.arange(splits + 1)
    return np.union1d(np.geomspace(1, splits, _MOST_POINTS).round().astype(np.intp), [0, best])
