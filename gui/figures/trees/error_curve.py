"""Training and test error against the size of the tree."""

from collections.abc import Callable

import numpy as np

from algorithms.arrays import Ints
from gui.actions import Action
from gui.explain.numbers import percent
from gui.explain.trees.names import leaves_text
from gui.explain.trees.overfitting import Story
from gui.figures.box import Box
from gui.figures.outlines import rectangles, segments
from gui.figures.parts import Key, legend
from gui.figures.plot import Axis, Plot
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import SMALL, text_width
from gui.figures.trees.impurity import tag
from gui.i18n import tr

_MOST_ON_A_LINEAR_AXIS = 150


def draw_error_curve(
    scene: Scene,
    box: Box,
    story: Story,
    sizes: Ints,
    size: int | None,
    go_to: Callable[[int], Action],
) -> None:
    """`size` is marked, or if it is None the finished tree. `go_to` gets an index into `sizes`."""
    palette, result = scene.palette, story.result
    keys = [Key(story.training_rows(), palette.blue), Key(story.test_rows(), palette.orange, "s")]
    box = box.trimmed(top=legend(scene, box, keys))
    leaves, errors = (
        result.leaves[sizes],
        (result.training_errors[sizes], result.test_errors[sizes]),
    )
    most, top = max(2, int(leaves[-1])), max(float(np.max(errors)), result.test.error) * 1.12
    x_axis = Axis(1, most, tr("Size of the tree (leaves)"), most > _MOST_ON_A_LINEAR_AXIS, True)
    write = None if story.data.regression else lambda share: percent(share, int(top < 0.1))
    plot = Plot(scene, box, x_axis, Axis(0, top or 1, story.error_name(), write=write))
    _shade_overfitting(plot, story)
    if size is None:
        at, marked = result.model.tree.leaves, (result.training.error, result.test.error)
    else:
        at, marked = result.leaves[size], (result.training_errors[size], result.test_errors[size])
    x, area = float(plot.x(at)), plot.area
    scene.shape(segments(x, area.top, x, area.bottom), stroke=palette.mark, width=2, key="size")
    for (_, colour, marker), curve, error in zip(keys, errors, marked, strict=True):
        plot.line(leaves, curve, colour, key=("error", marker))
        if len(leaves) < 70:
            plot.dots(leaves, curve, colour, size=5, marker=marker, key=("errors", marker))
        plot.dots(at, error, colour, size=11, marker=marker, stroke=palette.paper, key=marker)
    if size is None and at < leaves[-1]:
        tag(scene, area, x, area.top + 32, tr("Pruned"))

    def nearest(x: float, y: float) -> Spot:
        index = int(np.abs(plot.x(leaves) - x).argmin())
        tip = tr(
            "{leaves}: {training} on training rows, {test} on unseen rows. Click to see it.",
            leaves=leaves_text(int(leaves[index])),
            training=story.written(errors[0][index]),
            test=story.written(errors[1][index]),
        )
        return Spot(tip, go_to(index))

    scene.spot(area.inset(-6), nearest)


def _shade_overfitting(plot: Plot, story: Story) -> None:
    scene, area, result = plot.scene, plot.area, story.result
    if result.test_errors[-1] <= result.test_errors[story.best]:
        return
    left = float(plot.x(result.leaves[story.best]))
    band = rectangles(left, area.top, area.right, area.bottom)
    scene.shape(band, fill=scene.palette.orange, alpha=0.07, key="overfitting")
    words = tr("Overfitting")
    if text_width(words, SMALL) + 12 < area.right - left:
        x = (left + area.right) / 2
        scene.text(x, area.top + 11, words, size=SMALL, colour=scene.palette.muted, align="centre")
