"""The questions that a node could ask: a card for each attribute, with its branches' rows."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from algorithms.trees.tree import Tree
from algorithms.trees.working import Candidate
from gui.actions import Action
from gui.explain.trees.measures import measure_of
from gui.explain.trees.names import described, edge_text, score_text
from gui.explain.trees.scoring import why_invalid
from gui.figures.box import Box
from gui.figures.outlines import rectangle, rectangles, segments
from gui.figures.parts import pager
from gui.figures.plot import Axis, Plot
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import BODY, SMALL, text_width
from gui.figures.trees.impurity import tag
from gui.figures.trees.layout import colouring_of
from gui.i18n import tr, trn

_HEAD, _LINE, _GAP = 32, 19, 10
_NARROWEST, _TALLEST = 215, 150


class Gallery(NamedTuple):
    tests: Sequence[Candidate]
    scored: bool  # whether the scores are known yet
    chosen: int | None
    page: int
    turn_to: Callable[[int], Action]
    click: Callable[[int], Action] | None = None


def draw_gallery(scene: Scene, box: Box, tree: Tree, gallery: Gallery) -> None:
    tests = [test for test in gallery.tests if test.branches] or gallery.tests
    columns = min(len(tests), int(box.width / _NARROWEST))
    needed = _HEAD + 6 + _LINE * min(3, max(2, *(len(test.branches) for test in tests))) + _GAP
    if len(tests) == 4 and box.height + _GAP >= 2 * needed:
        columns = 2
    if len(tests) > columns * int((box.height + _GAP) / needed):
        box, strip = box.cut_bottom(22, gap=4)
    else:
        strip = box
    rows = max(1, min(math.ceil(len(tests) / columns), int((box.height + _GAP) / needed)))
    pages = math.ceil(len(tests) / (rows * columns))
    page = gallery.page % pages
    pager(scene, strip, page, pages, gallery.turn_to)
    box = box._replace(height=min(box.height, rows * (_TALLEST + _GAP)))
    lines = box.rows(*[1] * rows, gap=_GAP)
    cells = [cell for line in lines for cell in line.columns(*[1] * columns, gap=_GAP)]
    for cell, test in zip(cells, tests[page * len(cells) :], strict=False):
        draw_candidate(scene, cell, tree, test, gallery.scored, test.attribute == gallery.chosen)
        if gallery.click:
            scene.spot(cell, Spot(click=gallery.click(test.attribute)))


def draw_candidate(
    scene: Scene, box: Box, tree: Tree, test: Candidate, scored: bool, chosen: bool = False
) -> None:
    data, palette, key = tree.data, scene.palette, ("candidate", test.attribute)
    scene.shape(
        rectangle(box, 8),
        fill=palette.lit if chosen else palette.tint(palette.window, 0.6),
        stroke=palette.mark if chosen else palette.grid,
        width=2 if chosen else 1,
        key=key,
    )
    inner, y = box.trimmed(10, _HEAD, 10, 6), box.top + 17
    kind = tr("ratio") if tree.options.algorithm == "c45" else measure_of(tree).gain_symbol
    score = ("—" if test.invalid else f"{kind} {score_text(data, test.score)}") if scored else ""
    used = scene.text(inner.right, y, score, align="right", bold=chosen, key=(key, "score"))
    name, room = data.features[test.attribute].name, inner.width - used.width - 8
    scene.text(inner.left, y, name, bold=True, width=room, key=(key, "name"))
    if test.branches:
        _draw_branches(scene, inner, tree, test, key)
    else:
        scene.paragraph(inner, why_invalid(tree, test), size=SMALL, colour=palette.muted)


def draw_gain_areas(scene: Scene, box: Box, tree: Tree, test: Candidate) -> None:
    """Each branch is as wide as its share of the rows and as high as its impurity."""
    palette, data, parts, measure = scene.palette, tree.data, test.parts, measure_of(tree)
    top = max(test.before, float(parts.impurity.max())) * 1.3 or 1
    plot = Plot(scene, box, Axis(0, 1, tr("Share of the rows")), Axis(0, top, measure.name))
    area, edges = plot.area, plot.x(np.append(0, np.cumsum(parts.weight)) / parts.weight.sum())
    wide = np.flatnonzero(np.diff(edges) > 0)[:500]
    tops = np.minimum(plot.y(parts.impurity[wide]), area.bottom - 2)
    bars = rectangles(edges[wide], tops, edges[wide + 1], area.bottom)
    before, after = plot.y([test.before, test.after])
    band = rectangles(area.left, before, area.right, after)
    scene.shape(band, fill=palette.tint(palette.mark, 0.45), key="gain")
    scene.shape(bars, fill=palette.muted, stroke=palette.paper, alpha=0.22, key="areas")
    for y, dashed in ((before, False), (after, True)):
        line = segments(area.left, y, area.right, y)
        scene.shape(line, stroke=palette.ink, width=1.4, dashed=dashed, key=("level", dashed))
    for branch in wide[np.diff(edges)[wide] > 30].tolist():
        left, right = edges[branch : branch + 2]
        name = edge_text(data, test.branches[branch])
        middle, room = (left + right) / 2, right - left - 6
        scene.text(middle, area.bottom - 12, name, size=SMALL, align="centre", width=room)
    left_over = f"{measure.symbol}(Y|A) = {score_text(data, test.after)}"
    if area.bottom - after > 44:
        scene.text(area.x, after + 12, left_over, size=SMALL, align="centre", width=area.width)
    values = (
        score_text(data, each) for each in (test.before, test.after, test.before - test.after)
    )
    words = "{} − {} = {}".format(*values)
    tag(scene, area, area.x, min(before - 14, area.bottom - 34), words)


def _draw_branches(scene: Scene, box: Box, tree: Tree, test: Candidate, key: object) -> None:
    data, parts, room = tree.data, test.parts, max(1, int(box.height / _LINE + 0.01))
    shown = len(parts) if len(parts) <= room else room - 1
    pitch = min(36, box.height / min(room, len(parts)))
    size = BODY if pitch >= 26 and box.width > 280 else SMALL
    labels = [edge_text(data, branch) for branch in test.branches[:shown]]
    counts = [described(data, parts, index) for index in range(shown)]
    label_room, counts_room = (
        min(box.width * share, max((text_width(text[:60], size) for text in texts), default=0))
        for texts, share in ((labels, 0.34), (counts, 0.6 if data.regression else 0.5))
    )
    longest = max(1, box.width - label_room - counts_room - 16)
    for index, (label, written) in enumerate(zip(labels, counts, strict=True)):
        y, line_key = box.top + (index + 0.5) * pitch, (key, index)
        scene.text(box.left, y, label, size=size, width=label_room, key=(line_key, "label"))
        length = longest * float(parts.weight[index] / parts.weight.max())
        bar = Box(box.left + label_room + 8, y - pitch * 0.27, length, pitch * 0.54)
        colouring_of(data).bar(scene, bar, parts, index, line_key)
        scene.text(
            box.right, y, written, size=size, align="right", width=counts_room,
            key=(line_key, "counts"),
        )  # fmt: skip
    if hidden := len(parts) - shown:
        words = trn("and {count} more branch", "and {count} more branches", hidden)
        y = box.top + (shown + 0.5) * pitch
        scene.text(box.left, y, words, size=SMALL, colour=scene.palette.muted, width=box.width)
