"""Figures for looking a fit over: its tables, its residuals, and its shape along an attribute."""

import math
from collections.abc import Callable

import numpy as np

from algorithms.arrays import Floats
from algorithms.regression.dataset import Dataset
from algorithms.regression.model import Model
from algorithms.regression.prediction import curve
from gui.actions import Action
from gui.explain.explanation import Grid
from gui.explain.numbers import number
from gui.figures.box import Box
from gui.figures.outlines import rectangles
from gui.figures.parts import ROW_HEIGHT, Key, pager, table
from gui.figures.plot import Axis, Plot
from gui.figures.regression.axes import across, including
from gui.figures.regression.cloud import Cloud, Trace
from gui.figures.regression.overlays import true_key
from gui.figures.regression.picture import Picture
from gui.figures.scene import Scene
from gui.i18n import tr

_BINS = 21


def paged_table(
    scene: Scene,
    box: Box,
    length: int,
    grid_of: Callable[[range], Grid],
    page: int,
    turn_to: Callable[[int], Action],
) -> float:
    """Returns the height used."""
    room = max(1, int(box.height / ROW_HEIGHT) - 1)
    room -= length > room > 1  # for the pager
    pages = max(1, math.ceil(length / room))
    page = min(page, pages - 1)
    table(scene, box, grid_of(range(length)[page * room : (page + 1) * room]))
    used = (min(length, room) + 1) * ROW_HEIGHT
    pager(scene, Box(box.left, box.top + used + 2, box.width, ROW_HEIGHT), page, pages, turn_to)
    return used + ROW_HEIGHT * (pages > 1)


def draw_agreement(scene: Scene, box: Box, cloud: Cloud, trace: Trace) -> Picture:
    palette = scene.palette
    keys = [true_key(scene, is_plane=False), Key(tr("Predicted"), palette.orange, "D")]
    y_axis = including(cloud.frame.y_axis, trace.at_points[~cloud.left_out])
    picture = Picture(scene, box, cloud, None, keys=keys, y_axis=y_axis)
    picture.points()
    picture.predicted(trace)
    return picture


def draw_residuals(
    scene: Scene, box: Box, cloud: Cloud, trace: Trace, along: int | None
) -> Picture:
    """Residuals against an attribute, or with None the predictions, beside their histogram."""
    palette, residuals = scene.palette, cloud.data.y - trace.at_points
    used, span = residuals[~cloud.left_out], cloud.frame.y_axis.high - cloud.frame.y_axis.low
    top = 1.1 * max(float(np.abs(used).max(initial=0)), 1e-9 * span)
    y_axis, (left, right) = Axis(-top, top, tr("Residual")), box.columns(4, 1, gap=0)
    if along is None:
        x_axis = Axis.spanning(trace.at_points[~cloud.left_out], tr("Predicted"))
        picture = Picture(scene, left, cloud, x_axis=x_axis, y_axis=y_axis)
        picture.xs = trace.at_points
    else:
        picture = Picture(scene, left, cloud, along, y_axis=y_axis)
    picture.curve(np.zeros(len(cloud.grid)))
    picture.points(residuals)

    counts, edges = np.histogram(used / top, _BINS, (-1, 1))
    x_axis = Axis(0, 1.05 * max(1, counts.max()), tr("Rows drawn"), whole=True)
    plot = Plot(scene, right, x_axis, Axis(-1, 1, ticks=()))
    bars = rectangles(plot.x(0), plot.y(edges[1:]) + 1, plot.x(counts), plot.y(edges[:-1]))
    scene.shape(bars, fill=palette.tint(palette.blue, 0.55), key="histogram")
    return picture


def draw_along(
    scene: Scene,
    box: Box,
    cloud: Cloud,
    model: Model,
    trace: Trace,
    row: Dataset,
    along: int,
    trained: tuple[float, float] | None = None,
    marked: Dataset | None = None,
) -> Picture:
    """The fit along one attribute, with the others as in `row`.

    The range that was `trained` on is left unshaded. `marked` rows have predictions as their y.
    """
    palette, attribute = scene.palette, cloud.data.attributes[along]
    ys = curve(model, row, along, attribute.values) + cloud.data.y - trace.at_points
    x_axis, y_axis = cloud.frame.x_axes[along], including(cloud.frame.y_axis, ys[~cloud.left_out])
    is_alone = len(cloud.data.attributes) == 1
    keys = [
        Key(tr("True values") if is_alone else tr("Fit + residual"), palette.blue),
        Key("f̂", palette.orange, "-" if attribute.is_number else "D"),
    ]
    if marked:
        x, y = marked.attributes[along].values, marked.y
        x_axis, y_axis = including(x_axis, x), including(y_axis, y)
        label = (
            tr("Predictions") if len(y) > 1 else tr("Prediction: {value}", value=number(y[0], 6))
        )
        keys.append(Key(label, palette.mark, "*"))
    if trained:
        keys.append(Key(tr("Extrapolation"), palette.tint(palette.muted, 0.3), "s"))
    picture = Picture(scene, box, cloud, along, keys=keys, x_axis=x_axis, y_axis=y_axis)
    plot = picture.plot
    if trained:
        starts, ends = plot.x([x_axis.low, trained[1]]), plot.x([trained[0], x_axis.high])
        shade = rectangles(starts, plot.area.top, ends, plot.area.bottom)
        with scene.clipped(plot.area):
            scene.shape(shade, fill=palette.muted, alpha=0.12, key="outside")
    picture.points(ys)
    if attribute.levels is None:
        picture.curve(curve(model, row, along, across(x_axis)))
    else:
        levels: Floats = np.arange(len(attribute.levels), dtype=float)
        plot.dots(levels, curve(model, row, along, levels), palette.orange, size=11, marker="D")
    if marked:
        if len(marked) == 1:
            corner = [x_axis.low, x[0], x[0]], [y[0], y[0], y_axis.low]
            plot.line(*corner, palette.mark, width=1.3, dashed=True, key="reading")
        plot.dots(x, y, palette.mark, size=20, marker="*", stroke=palette.ink, key="prediction")
    return picture
