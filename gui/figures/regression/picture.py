"""The scatter plot that all views draw on, and the things that they draw on it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from matplotlib.path import Path

from algorithms.arrays import Floats
from gui.explain.numbers import count
from gui.figures.box import Box
from gui.figures.outlines import rectangles, segments
from gui.figures.parts import Key, legend
from gui.figures.plot import Axis, Plot
from gui.figures.regression.axes import across
from gui.figures.regression.cloud import FEW_POINTS, Cloud, Trace
from gui.figures.scene import Scene
from gui.figures.text import LARGE, SMALL
from gui.i18n import tr

_SQUARE_SPACING = 30  # pixels


def headline(scene: Scene, box: Box, text: str, aside: str = "") -> Box:
    """A large line across the top, with a lesser one at its right. Returns the rest of the box."""
    strip, rest = box.cut_top(26, gap=4)
    right = scene.text(strip.right, strip.y, aside, align="right", width=strip.width / 2)
    scene.text(strip.left, strip.y, text, size=LARGE, bold=True, width=right.left - strip.left - 16)
    return rest


def sample_note(scene: Scene, box: Box, cloud: Cloud) -> Box:
    """Says so if only a sample is drawn. Returns the rest of the box."""
    if len(cloud.data) == cloud.total:
        return box
    rest, strip = box.cut_bottom(14, gap=4)
    words = tr(
        "A sample of {shown} of the {total} rows is drawn. The fit uses them all.",
        shown=count(len(cloud.data)),
        total=count(cloud.total),
    )
    scene.text(strip.left, strip.y, words, size=SMALL, colour=scene.palette.muted, width=box.width)
    return rest


def stems(x: Floats, starts: Floats, ends: Floats) -> Path:
    """Upright lines, in pixels. Of those in one column, the first is stretched over them all."""
    _, first, column = np.unique(np.floor(x), return_index=True, return_inverse=True)
    tops, bottoms = starts.copy(), starts.copy()
    np.minimum.at(tops, first[column], np.minimum(starts, ends))
    np.maximum.at(bottoms, first[column], np.maximum(starts, ends))
    half = 0.8 if len(x) <= FEW_POINTS else 0.5
    return rectangles(x - half, tops, x + half, bottoms)


class Picture:
    """The target against attribute `along`; or, with None, predicted values against true ones."""

    def __init__(
        self,
        scene: Scene,
        box: Box,
        cloud: Cloud,
        along: int | None = 0,
        *,
        keys: Sequence[Key] = (),
        x_axis: Axis | None = None,
        y_axis: Axis | None = None,
    ) -> None:
        self.scene, self.cloud, self.along = scene, cloud, along
        data, y_axis = cloud.data, y_axis or cloud.frame.y_axis
        if keys:
            left_out = [Key(tr("Left out"), scene.palette.muted, "X")] * bool(cloud.left_out.any())
            box = box.trimmed(top=legend(scene, box._replace(height=40), [*keys, *left_out]))
        if along is None:
            self.xs = data.y
            x_axis = replace(y_axis, label=tr("Actual {target}", target=data.target))
            y_axis = replace(y_axis, label=tr("Predicted"))
        else:
            self.xs = data.attributes[along].values
        self.plot = Plot(scene, box, x_axis or cloud.frame.x_axes[along or 0], y_axis)
        self.ys = data.y  # where the points that answer to the pointer are
        self.size = 11 if len(data) <= 12 else 8 if len(data) <= 100 else 5.5
        self.alpha = 1 if len(data) <= 100 else 0.6

    def points(self, ys: Floats | None = None) -> None:
        """The true values, or `ys` in their place, over a rug that shows where they are scarce."""
        if self.along is None:
            ends = [self.plot.x_axis.low, self.plot.x_axis.high]
            self.plot.line(ends, ends, self.scene.palette.blue, width=1.6, key="diagonal")
        else:
            self.ys = self.ys if ys is None else ys
            self._dots(self.scene.palette.blue, "o", self.size, "points")
            self._rug()

    def predicted(self, trace: Trace) -> None:
        orange = self.scene.palette.orange
        if self.along is None:
            self.ys = trace.at_points
            self._dots(orange, "D", 0.8 * self.size, "predicted")
        else:
            xs, ys = self.xs[~self.cloud.left_out], trace.at_points[~self.cloud.left_out]
            self.plot.dots(
                xs, ys, orange, size=max(5, 0.7 * self.size), marker="D", key="predicted"
            )

    def curve(
        self, ys: Floats | None, colour: str | None = None, dashed: bool = False, key: str = "curve"
    ) -> None:
        if ys is not None:
            colour = colour or self.scene.palette.orange
            self.plot.line(across(self.plot.x_axis), ys, colour, dashed=dashed, key=key)

    def fan(self, curves: Sequence[Floats], alpha: float = 0.3) -> None:
        xs, orange = across(self.plot.x_axis), self.scene.palette.orange
        for index, ys in enumerate(curves):
            self.plot.line(xs, ys, orange, width=1.1, alpha=alpha, key=("fan", index))

    def sticks(self, fitted: Floats) -> None:
        """The residuals as upright lines."""
        x, true, predicted = self._residuals(fitted)
        alpha, muted = 0.9 if len(x) <= FEW_POINTS else 0.3, self.scene.palette.muted
        with self.scene.clipped(self.plot.area):
            self.scene.shape(stems(x, true, predicted), fill=muted, alpha=alpha, key="sticks")

    def squares(self, fitted: Floats, colour: str) -> None:
        """The residuals as squares, whose areas add up to the SSE. Of many, only some."""
        x, true, predicted = self._residuals(fitted)
        if len(x) > FEW_POINTS:
            _, spaced = np.unique(x // _SQUARE_SPACING, return_index=True)
            x, true, predicted = x[spaced], true[spaced], predicted[spaced]
        side = np.abs(true - predicted) * np.where(x > self.plot.area.x, -1, 1)
        path = rectangles(x, true, x + side, predicted)
        with self.scene.clipped(self.plot.area):
            self.scene.shape(path, fill=colour, alpha=0.13, key="squares")
            self.scene.shape(path, stroke=colour, alpha=0.55, key="square edges")

    def ring(self, row: int | None) -> None:
        """Marks the point of a row of the table."""
        if len(at := np.flatnonzero(self.cloud.data.rows == row)):
            mark = self.scene.palette.mark
            self.plot.dots(self.xs[at], self.ys[at], None, size=self.size + 8, stroke=mark)

    def _dots(self, colour: str, marker: str, size: float, key: str) -> None:
        out, xs, ys = self.cloud.left_out, self.xs, self.ys
        self.plot.dots(
            xs[~out], ys[~out], colour, size=size, marker=marker, alpha=self.alpha, key=key
        )
        self.plot.dots(xs[out], ys[out], self.scene.palette.muted, size=11, marker="X")

    def _rug(self) -> None:
        x = np.unique(np.round(self.plot.x(self.xs[~self.cloud.left_out]))) + 0.5
        base = self.plot.area.bottom
        self.scene.shape(segments(x, base - 7, x, base), stroke=self.scene.palette.blue, alpha=0.6)

    def _residuals(self, fitted: Floats) -> tuple[Floats, Floats, Floats]:
        used, plot = ~self.cloud.left_out & np.isfinite(fitted), self.plot
        return plot.x(self.xs[used]), plot.y(self.cloud.data.y[used]), plot.y(fitted[used])
