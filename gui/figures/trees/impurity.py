"""How mixed a node is: a point on the entropy or Gini curve, or the spread of a numeric target."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees.criteria import impurity_of
from algorithms.trees.options import Criterion
from algorithms.trees.tree import Tree
from gui.actions import Action
from gui.explain.numbers import fixed, number
from gui.explain.trees.measures import criterion_of, measure_of
from gui.explain.trees.names import class_order, counts_text, outcome_text, short, shown_counts
from gui.figures.box import Box
from gui.figures.outlines import polygons, rectangle, rectangles, segments
from gui.figures.plot import Axis, Plot
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import SMALL, text_width
from gui.i18n import tr

Counts = tuple[float, ...]

_SHARES = (1 - np.cos(np.linspace(0, np.pi, 41))) / 2  # closer together where the curve is steep
_LEAST_ROWS_TO_DRAG = 10


def draw_impurity_curve(
    scene: Scene,
    box: Box,
    tree: Tree,
    node: int,
    tried: Counts | None,
    try_counts: Callable[[Counts], Action],
) -> None:
    """The first class's share varies, while the other classes keep their proportions."""
    palette, criterion = scene.palette, criterion_of(tree)
    own = tuple(shown_counts(tree.data, tree, node))
    counts = tried or own
    heights = _curve(_proportions(counts[1:]), criterion)
    first = short(outcome_text(tree.data, class_order(tree.data)[0]))
    highest = max(float(heights.max()), impurity_of(own, criterion)) or 1
    inviting = tr("Share of {label} (drag to try other counts)", label=first)
    x = Axis(0, 1, scene.hint(inviting) or tr("Share of {label}", label=first))
    box = Box.around(box.x, box.y, min(box.width, 2.6 * box.height), box.height)
    plot = Plot(scene, box, x, Axis(0, highest * 1.25, measure_of(tree).name))
    under = polygons(plot.x([0, *_SHARES, 1]), plot.y([0, *heights, 0]))
    scene.shape(under, fill=palette.blue, alpha=0.08, key="under the curve")
    plot.line(_SHARES, heights, palette.blue, key="impurity curve")
    if tried:
        plot.dots(own[0] / sum(own), impurity_of(own, criterion), palette.muted, size=9)

    def dragged_to(x: float, y: float) -> Action:
        total = max(_LEAST_ROWS_TO_DRAG, round(sum(counts)))
        mine = round(plot.data_at(x, y)[0] * total)
        others = np.round(np.cumsum(_proportions(counts[1:])) * (total - mine))
        return try_counts((mine, *np.diff(others, prepend=0).tolist()))

    scene.spot(plot.area.inset(-8), Spot(drag=dragged_to))
    point = _mark_point(plot, counts, impurity_of(counts, criterion))
    scene.spot(point, Spot(drag=dragged_to))


def draw_spread(scene: Scene, box: Box, tree: Tree, node: int, values: Floats, span: Axis) -> None:
    """A histogram of a node's target values, with their mean and standard deviation."""
    palette = scene.palette
    rows, edges = np.histogram(values, 40, (span.low, span.high))
    plot = Plot(scene, box, span, Axis(0, max(1, rows.max()) * 1.3, tr("Rows"), whole=True))
    area, mean = plot.area, float(tree.prediction[node])
    spread = float(np.sqrt(tree.impurity[node]))
    with scene.clipped(area):
        left, right = plot.x([mean - spread, mean + spread])
        band = rectangles(left, area.top, right, area.bottom)
        scene.shape(band, fill=palette.orange, alpha=0.12, key="spread")
    bars = rectangles(plot.x(edges[:-1]) + 0.5, plot.y(rows), plot.x(edges[1:]) - 0.5, area.bottom)
    scene.shape(bars, fill=palette.blue, key="target bars")
    x = float(plot.x(mean))
    scene.shape(segments(x, area.top, x, area.bottom), stroke=palette.orange, width=2, key="mean")
    words = tr("mean {mean} ± {spread}", mean=number(mean), spread=number(spread))
    tag(scene, area, x, area.top + 10, words)


def tag(scene: Scene, within: Box, x: float, y: float, words: str) -> Box:
    """A label for the thing that the step is about, as near to (x, y) as fits."""
    width = min(within.width, text_width(words, SMALL, bold=True) + 14)
    box = Box.around(min(within.right - width / 2, max(within.left + width / 2, x)), y, width, 20)
    scene.shape(rectangle(box, 5), fill=scene.palette.lit, stroke=scene.palette.mark, key="tag")
    scene.text(box.x, box.y, words, size=SMALL, bold=True, align="centre", width=width - 8)
    return box


def _mark_point(plot: Plot, counts: Sequence[float], value: float) -> Box:
    scene, area = plot.scene, plot.area
    x, y = float(plot.x(counts[0] / sum(counts))), float(plot.y(value))
    guides = segments([x, area.left], [area.bottom, y], x, y)
    scene.shape(guides, stroke=scene.palette.muted, dashed=True, key="guides")
    scene.dots(x, y, scene.palette.mark, size=14, stroke=scene.palette.paper, key="point")
    tag(scene, area, x, y - 21, f"{counts_text(counts)} → {fixed(value)}")
    return Box.around(x, y, 20, 20)


def _proportions(counts: Counts) -> Counts:
    total = sum(counts)
    return tuple(each / total if total else 1 / len(counts) for each in counts) or (1.0,)


@lru_cache(maxsize=32)
def _curve(others: Counts, criterion: Criterion) -> Floats:
    rest = np.array(others)
    return np.array([impurity_of(np.append(p, (1 - p) * rest), criterion) for p in _SHARES])
