"""The finished tree's answers on the test rows, against the truth."""

import numpy as np

from gui.explain.numbers import count
from gui.explain.trees.overfitting import Story
from gui.figures.box import Box
from gui.figures.outlines import rectangle
from gui.figures.plot import Axis, Plot
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import BODY, SMALL, text_width
from gui.i18n import tr

_MOST_POINTS = 1000
_LEAST_CELL = 16


def draw_confusion(scene: Scene, box: Box, story: Story) -> None:
    """A confusion matrix, or for a numeric target a scatter."""
    head, box = box.cut_top(22)
    scene.text(head.x, head.y, story.test_rows(), bold=True, align="centre", width=head.width)
    if story.data.regression:
        _draw_scatter(scene, box, story)
        return
    palette = scene.palette
    labels = story.labels[: int((box.height - 54) / _LEAST_CELL)]
    if len(labels) < len(story.result.test.classes):
        box, foot = box.cut_bottom(16)
        words = tr("The first {count} classes", count=len(labels))
        scene.text(foot.x, foot.y, words, size=SMALL, colour=palette.muted, align="centre")
    gutter = min(box.width * 0.3, max(text_width(label, SMALL) for label in labels)) + 6
    grid = box.trimmed(left=gutter + 18, top=38)
    grid = grid._replace(height=min(grid.height, 64 * len(labels)))
    muted = palette.muted
    scene.text(grid.x, box.top + 9, tr("Predicted"), size=SMALL, colour=muted, align="centre")
    scene.text(
        box.left + 6, grid.y, tr("True"), size=SMALL, colour=muted, align="centre", upright=False
    )
    equal = [1] * len(labels)
    for label, column in zip(labels, grid.columns(*equal, gap=2), strict=True):
        scene.text(column.x, grid.top - 10, label, size=SMALL, align="centre", width=column.width)
    for actual, line in enumerate(grid.rows(*equal, gap=2)):
        name = labels[actual]
        scene.text(grid.left - 6, line.y, name, size=SMALL, align="right", width=gutter - 6)
        for predicted, cell in enumerate(line.columns(*equal, gap=2)):
            rows = int(story.confusion[actual, predicted])
            _draw_cell(scene, cell, rows, rows / (story.confusion.max() or 1), actual == predicted)
            fields = {"actual": name, "predicted": labels[predicted], "count": count(rows)}
            scene.spot(cell, Spot(tr("True {actual}, predicted {predicted}: {count}", **fields)))


def _draw_cell(scene: Scene, cell: Box, rows: int, share: float, is_right: bool) -> None:
    palette = scene.palette
    fill = palette.tint(palette.good if is_right else palette.bad, 0.12 + 0.35 * share)
    scene.shape(rectangle(cell, 3), fill=fill if rows else palette.window)
    size = BODY if cell.width > 50 and cell.height > 20 else SMALL
    scene.text(
        cell.x, cell.y, count(rows), size=size, bold=is_right, align="centre", width=cell.width
    )


def _draw_scatter(scene: Scene, box: Box, story: Story) -> None:
    test = story.result.test
    shown = slice(None, None, 1 + test.count // _MOST_POINTS)
    actual, predicted = test.actual[shown], test.predicted[shown]
    span = Axis.spanning(np.append(actual, predicted))
    label = tr("True") if len(actual) == test.count else tr("True (a sample of the rows)")
    x, y = Axis(span.low, span.high, label), Axis(span.low, span.high, tr("Predicted"))
    plot, ends = Plot(scene, box, x, y), [span.low, span.high]
    plot.line(ends, ends, scene.palette.muted, width=1, dashed=True)
    plot.dots(actual, predicted, scene.palette.orange, size=4, marker="s", alpha=0.7)
