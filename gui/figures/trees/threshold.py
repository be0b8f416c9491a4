"""The gain of each threshold of a number, over the histograms of the classes."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees.tree import Tree
from algorithms.trees.working import Candidate, Working, gain_curve
from gui.actions import Action
from gui.explain.trees.measures import measure_of
from gui.explain.trees.names import score_text, short, threshold_text
from gui.figures.box import Box
from gui.figures.outlines import rectangles, segments
from gui.figures.plot import Axis, Plot
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.trees.classes import SHADES
from gui.figures.trees.impurity import tag
from gui.figures.trees.layout import colouring_of
from gui.i18n import tr

_BINS, _MOST_POINTS = 40, 400
_HISTOGRAM_HEIGHT = 0.55  # of the plot


class Profile(NamedTuple):
    """All that the figure needs to know of a node's rows, however many they are."""

    axis: Axis
    thresholds: Floats
    gains: Floats
    histograms: Floats  # [shade, bin]

    def nearest(self, value: float) -> float:
        return float(self.thresholds[np.abs(self.thresholds - value).argmin()])


def profile(tree: Tree, working: Working, attribute: int) -> Profile:
    curve = gain_curve(tree, working.node, attribute, (working.rows, working.weights))
    values = tree.data.features[attribute].numbers[working.rows]
    known = ~np.isnan(values)
    axis = Axis.spanning(values, margin=0.03)
    bins = np.clip(axis.share(values[known]) * _BINS, 0, _BINS - 1).astype(np.intp)
    shades = colouring_of(tree.data).shades(tree.data.y[working.rows[known]])
    histograms = np.bincount(shades * _BINS + bins, working.weights[known], SHADES * _BINS)
    allowed = np.flatnonzero(curve.allowed & np.isfinite(curve.thresholds))
    if len(allowed) > _MOST_POINTS:
        best = allowed[curve.gains[allowed].argmax()]
        evenly = np.linspace(axis.low, axis.high, _MOST_POINTS)
        nearest = np.searchsorted(curve.thresholds[allowed], evenly).clip(0, len(allowed) - 1)
        allowed = np.union1d(allowed[nearest], best)
    thresholds = curve.thresholds[allowed]
    by_shade = histograms.reshape(SHADES, _BINS).astype(float)
    return Profile(axis, thresholds, curve.gains[allowed], by_shade)


def draw_thresholds(
    scene: Scene,
    box: Box,
    tree: Tree,
    test: Candidate,
    shown: Profile,
    cut_at: Callable[[float], Action] | None,
) -> None:
    palette, name = scene.palette, short(tree.data.features[test.attribute].name)
    can_drag = cut_at and scene.is_live
    label = tr("{attribute} (drag to cut elsewhere)", attribute=name) if can_drag else name
    top = float(shown.gains.max(initial=0)) * 1.4 or 1
    x_axis = Axis(shown.axis.low, shown.axis.high, label)
    height = tr("IG before the charge") if test.penalty else measure_of(tree).gain_symbol
    plot = Plot(scene, box, x_axis, Axis(0, top, height))
    area = plot.area
    _draw_histograms(scene, area, tree, shown.histograms)
    plot.line(shown.thresholds, shown.gains, palette.ink, width=1.8)
    if len(shown.thresholds) <= 40:
        plot.dots(shown.thresholds, shown.gains, palette.ink, size=5)
    if test.threshold is None or not len(shown.thresholds):
        return
    gain = test.gain + test.penalty
    x, y = float(plot.x(test.threshold)), float(plot.y(gain))
    line = segments(x, area.top, x, area.bottom)
    scene.shape(line, stroke=palette.mark, width=2.5, key="threshold")
    scene.dots(x, y, palette.mark, size=13, stroke=palette.paper, key="point")
    words = f"≤ {threshold_text(test.printed)} → {score_text(tree.data, gain)}"
    tag(scene, area, x, area.top + 8, words)
    if cut_at:
        drag = Spot(drag=lambda x, y: cut_at(plot.data_at(x, y)[0]))
        for reach in (area, Box.around(x, area.y, 16, area.height)):
            scene.spot(reach, drag)


def _draw_histograms(scene: Scene, area: Box, tree: Tree, histograms: Floats) -> None:
    """Stacked, one shade on another."""
    edges = np.linspace(area.left, area.right, _BINS + 1)
    tops = np.cumsum(histograms, axis=0)
    unit = area.height * _HISTOGRAM_HEIGHT / (tops.max() or 1)
    for shade in np.flatnonzero(histograms.any(axis=1)).tolist():
        top = area.bottom - tops[shade] * unit
        bars = rectangles(edges[:-1] + 0.5, top, edges[1:] - 0.5, top + histograms[shade] * unit)
        colour = colouring_of(tree.data).colour(scene.palette, shade)
        scene.shape(bars, fill=colour, alpha=0.6, key=("histogram", shade))
