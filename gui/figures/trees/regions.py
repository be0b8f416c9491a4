"""The boxes into which a tree of two numeric attributes divides the plane."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.trees.dataset import Dataset
from algorithms.trees.tree import Tree
from gui.actions import Action
from gui.explain.numbers import count
from gui.figures.box import Box
from gui.figures.outlines import rectangles, segments
from gui.figures.plot import Axis, Plot
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import SMALL
from gui.figures.trees.layout import colouring_of
from gui.figures.trees.look import Look
from gui.i18n import tr

_MOST_POINTS, _MOST_BOXES = 1500, 1200


class Plane(NamedTuple):
    x: Axis
    y: Axis
    rows: Ints  # those that are drawn


class Cut(NamedTuple):
    """The threshold that the marked node is trying, or has chosen."""

    attribute: int
    threshold: float
    move_to: Callable[[float], Action] | None


def has_plane(data: Dataset) -> bool:
    return [column.kind for column in data.features] == ["number", "number"]


def plane_of(data: Dataset) -> Plane:
    x, y = (Axis.spanning(column.numbers[data.rows], column.name) for column in data.features)
    rows = data.rows
    if len(rows) > _MOST_POINTS:
        rows = np.random.default_rng(0).choice(rows, _MOST_POINTS, replace=False)
    return Plane(x, y, rows)


def node_boxes(tree: Tree) -> Floats:
    """[node, attribute, low or high]. A branch for missing values has an empty box."""
    boxes = np.tile([-np.inf, np.inf], (len(tree), 2, 1))
    for level in tree.levels[1:]:
        nodes, parents = np.arange(level.start, level.stop), tree.parent[level]
        attribute, branch = tree.attribute[parents], nodes - tree.first_child[parents]
        threshold = np.nan_to_num(tree.threshold[parents], nan=np.inf)
        boxes[nodes] = boxes[parents]
        low, high = boxes[nodes, attribute].T
        cut = np.clip(threshold, low, high)
        boxes[nodes, attribute, 0] = np.choose(branch, [low, cut, high])
        boxes[nodes, attribute, 1] = np.where(branch == 0, cut, high)
    return boxes


def draw_regions(
    scene: Scene, box: Box, plane: Plane, tree: Tree, boxes: Floats, look: Look, cut: Cut | None
) -> None:
    data, palette, colouring = tree.data, scene.palette, colouring_of(tree.data)
    if len(plane.rows) < len(data.rows):
        box, strip = box.cut_bottom(16)
        words = tr(
            "{shown} of the {count} rows are drawn.",
            shown=count(len(plane.rows)),
            count=count(len(data.rows)),
        )
        scene.text(strip.x, strip.y, words, size=SMALL, colour=palette.muted, align="centre")
    plot = Plot(scene, box, plane.x, plane.y)
    area, boxes = plot.area, boxes[: look.revealed]
    left, right = plot.x(boxes[:, 0].clip(plane.x.low, plane.x.high)).T
    bottom, top = plot.y(boxes[:, 1].clip(plane.y.low, plane.y.high)).T
    nodes = _outermost(tree, (right - left) * (bottom - top))
    shades = colouring.shades(tree.prediction[nodes])
    for shade in np.unique(shades).tolist():
        these = nodes[shades == shade]
        fill = palette.tint(colouring.colour(palette, shade), 0.4 if data.regression else 0.2)
        outlines = rectangles(left[these], top[these], right[these], bottom[these])
        scene.shape(outlines, fill=fill, stroke=palette.muted, width=0.8)
    xs, ys = (column.numbers[plane.rows] for column in data.features)
    of_rows, size = colouring.shades(data.y[plane.rows]), 6 if len(xs) < 400 else 4
    for shade in np.unique(of_rows).tolist():
        these = np.flatnonzero((of_rows == shade) & ~np.isnan(xs + ys))
        colour, marker = colouring.colour(palette, shade), colouring.marker(shade)
        plot.dots(xs[these], ys[these], colour, size=size, marker=marker)
    if (node := look.marked) is not None:
        outline = rectangles(left[node], top[node], right[node], bottom[node])
        scene.shape(outline, stroke=palette.mark, width=3, key="marked region")

    def region_at(x: float, y: float) -> Spot | None:
        inside = (left[nodes] <= x) & (x <= right[nodes]) & (top[nodes] <= y) & (y <= bottom[nodes])
        return look.spot(int(nodes[inside.argmax()]), "") if inside.any() else None

    scene.spot(area, region_at)
    if cut and node is not None:
        width, height = right[node] - left[node], bottom[node] - top[node]
        _draw_cut(plot, Box(left[node], top[node], width, height), cut)


def _draw_cut(plot: Plot, region: Box, cut: Cut) -> None:
    scene, (attribute, threshold, move_to) = plot.scene, cut
    if attribute == 0:
        line = region._replace(left=float(plot.x(threshold)), width=0)
    else:
        line = region._replace(top=float(plot.y(threshold)), height=0)
    path = segments(line.left, line.top, line.right, line.bottom)
    scene.shape(path, stroke=scene.palette.ink, width=2.2, dashed=True, key="cut")
    if move_to:
        scene.dots(line.x, line.y, scene.palette.mark, size=13, stroke=scene.palette.paper)
        drag = Spot(
            tr("Drag to cut elsewhere"), drag=lambda x, y: move_to(plot.data_at(x, y)[attribute])
        )
        scene.spot(line.inset(-8), drag)


def _outermost(tree: Tree, areas: Floats) -> Ints:
    """The revealed leaves. If they are too many, the smallest boxes are not divided further."""
    parents = tree.parent[1 : len(areas)]
    least = np.partition(areas, -_MOST_BOXES)[-_MOST_BOXES] if len(areas) > _MOST_BOXES else 0
    is_divided = np.zeros(len(areas), np.bool_)
    is_divided[parents] = True
    is_divided &= areas > least
    return np.flatnonzero(np.append(True, is_divided[parents]) & ~is_divided & (areas > 0))
