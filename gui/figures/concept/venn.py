"""The lecture's picture: instances X beside hypotheses H, each hypothesis marking a subset of X."""

import math
from collections.abc import Sequence

import numpy as np

from algorithms.concept.hypotheses import covers
from algorithms.concept.lattice import level
from algorithms.concept.venn import Point, Venn
from gui.actions import Change
from gui.explain.concept.instances import NAMES, Stage
from gui.explain.concept.notation import amount, written
from gui.explain.numbers import count
from gui.figures.box import Box
from gui.figures.outlines import polygons, rectangle, segments
from gui.figures.parts import Key, legend
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import SMALL
from gui.i18n import tr

_GAP, _LABEL_HEIGHT, _NARROWEST_BAND = 20, 21, 50
# Which of the two hypotheses cover each band of instances, from left to right.
_BANDS = ((False, False), (True, False), (True, True), (False, True))


def subset_colour(scene: Scene, index: int) -> str:
    return scene.palette.nth(2 + index)


def draw_venn(scene: Scene, box: Box, venn: Venn, stage: Stage, example: int | None) -> None:
    palette, shown = scene.palette, (stage >= Stage.SUBSET) + (stage >= Stage.COMPARE)
    box, key_strip = box.cut_bottom(20, gap=4)
    keys = [Key(tr("positive"), palette.blue, "P"), Key(tr("negative"), palette.orange, "X")]
    if venn.lists_all and stage >= Stage.INSTANCES:
        keys.append(Key(tr("unlabelled instance"), palette.line))
    elif not venn.lists_all:
        keys.append(
            Key(
                tr("too many instances: only {count} examples are drawn", count=len(venn.points)),
                palette.paper,
            )
        )
    legend(scene, key_strip, keys)
    left, right = box.columns(2.6, 1, gap=22)
    for frame, words in ((left, tr("Instances X")), (right, tr("Hypotheses H"))):
        scene.text(frame.left, frame.top + 7, words, bold=True, width=frame.width)
        scene.shape(rectangle(frame.trimmed(top=22), 10), stroke=palette.line)
    field = left.trimmed(18, 22 + 12 + 2 * _LABEL_HEIGHT, 18, 18)
    bands, places, pitch = _arrange(venn, field, shown)
    outlines = _draw_subsets(scene, venn, bands, shown)
    _draw_points(scene, venn, places, pitch, stage, example)
    _draw_hypotheses(scene, right.trimmed(top=22), venn, outlines)


def _arrange(
    venn: Venn, field: Box, shown: int
) -> tuple[list[Box | None], list[tuple[float, float]], float]:
    """A box for each band that has instances, a place for each point, and the points' pitch."""
    first, second = (s.instances if at < shown else 0 for at, s in enumerate(venn.subsets))
    both = venn.shared if shown == 2 else 0
    sizes = (venn.space.instances - first - second + both, first - both, both, second - both)
    members: list[list[int]] = [[] for _ in _BANDS]
    for index, point in enumerate(venn.points):
        inside = [
            at < shown and covers(s.hypothesis, point.instance) for at, s in enumerate(venn.subsets)
        ]
        members[_BANDS.index((inside[0], inside[1]))].append(index)
    used = [band for band, size in enumerate(sizes) if size]
    room = field.width - _GAP * (len(used) - 1)
    for pitch in range(36, 2, -1):
        rows = max(1, int(field.height / pitch))
        widths = [max(_NARROWEST_BAND, pitch * math.ceil(len(members[b]) / rows)) for b in used]
        if sum(widths) <= room:
            break
    spare = (room - sum(widths)) / len(used)
    bands: list[Box | None] = [None] * len(_BANDS)
    places = [(0.0, 0.0)] * len(venn.points)
    for band, box in zip(used, field.columns(*(w + spare for w in widths), gap=_GAP), strict=True):
        bands[band], total = box, len(members[band])
        across = max(
            math.ceil(total / rows), min(int(box.width / pitch), round(math.sqrt(total))), 1
        )
        down = math.ceil(total / across)
        for at, index in enumerate(members[band]):
            row, column = divmod(at, across)
            places[index] = (
                box.x + (column - (across - 1) / 2) * min(1.5 * pitch, box.width / across),
                box.y + (row - (down - 1) / 2) * pitch,
            )
    return bands, places, pitch


def _draw_subsets(
    scene: Scene, venn: Venn, bands: Sequence[Box | None], shown: int
) -> list[Box | None]:
    outer = 1 if venn.relation == "second above" and shown == 2 else 0
    outlines: list[Box | None] = [None] * shown
    for index in sorted(range(shown), key=lambda at: at != outer):
        boxes = [box for box, inside in zip(bands, _BANDS, strict=True) if box and inside[index]]
        if not boxes:
            continue
        margin, rise = (9, 2 * _LABEL_HEIGHT + 5) if index == outer else (4, _LABEL_HEIGHT + 1)
        box = boxes[0]._replace(width=boxes[-1].right - boxes[0].left)
        box = outlines[index] = box.trimmed(-margin, -rise, -margin, -margin)
        colour, outline = subset_colour(scene, index), rectangle(box, 14)
        scene.shape(outline, fill=colour, alpha=0.11, key=("inside", index))
        scene.shape(outline, stroke=colour, width=2, dashed=index == 1, key=("subset", index))
        words = f"{NAMES[index]}: {amount(venn.subsets[index].instances, 6)}"
        scene.text(
            box.left + 8, box.top + 12, words, colour=colour, bold=True, width=box.width - 10,
            key=("count", index),
        )  # fmt: skip
    return outlines


def _draw_points(
    scene: Scene,
    venn: Venn,
    places: Sequence[tuple[float, float]],
    pitch: float,
    stage: Stage,
    example: int | None,
) -> None:
    palette, examples, at = scene.palette, venn.examples, np.array(places)
    labels = np.array(
        [-1 if p.position is None else examples.positive[p.position] for p in venn.points]
    )
    if stage >= Stage.INSTANCES:
        xs, ys = at[labels == -1].T
        scene.dots(xs, ys, palette.line, size=min(9, pitch * 0.5), key="instances")
    for label, colour, marker in ((1, palette.blue, "P"), (0, palette.orange, "X")):
        (xs, ys), size = at[labels == label].T, min(18, pitch * 0.9)
        scene.dots(xs, ys, colour, size=size, marker=marker, key=("examples", label))
    for point, place in zip(venn.points, places, strict=True):
        if example is not None and point.position == example:
            scene.dots(*place, None, size=min(28, 1.4 * pitch), stroke=palette.mark, width=2.5)

    def nearest(x: float, y: float) -> Spot | None:
        distances = np.hypot(*(at - (x, y)).T)
        return _point_spot(venn, venn.points[distances.argmin()]) if distances.min() < 10 else None

    scene.spot(Box(*at.min(axis=0), *np.ptp(at, axis=0)).inset(-10), nearest)


def _point_spot(venn: Venn, point: Point) -> Spot:
    words = written(venn.space, point.instance)
    if point.position is None:
        return Spot(words)
    row, label = venn.examples.row_number(point.position), venn.examples.label(point.position)
    tip = tr("Row {row}: {x} → {label}", row=count(row), x=words, label=label)
    return Spot(tip, click=Change({"example": point.position}))


def _draw_hypotheses(scene: Scene, box: Box, venn: Venn, outlines: Sequence[Box | None]) -> None:
    palette, inner = scene.palette, box.inset(12, 28)
    xs = inner.x + inner.width * np.array([0, 0.5, 0, -0.5])
    ys = inner.y + inner.height * np.array([-0.5, 0, 0.5, 0])
    scene.shape(polygons(xs, ys), fill=palette.window, stroke=palette.line)
    for y, words in (
        (box.top + 13, tr("general ⟨?, …, ?⟩")),
        (box.bottom - 13, tr("specific ⟨∅, …, ∅⟩")),
    ):
        scene.text(
            box.x, y, words, size=SMALL, colour=palette.muted, align="centre", width=box.width - 8
        )
    nodes = []
    for index, (subset, outline) in enumerate(zip(venn.subsets, outlines, strict=False)):
        depth = level(venn.space, subset.hypothesis) / (len(venn.space) + 1)
        sideways = max(13, inner.width * min(depth, 1 - depth) * 0.45) * (2 * index - 1)
        x, y = inner.x + sideways, inner.top + 8 + depth * (inner.height - 16)
        nodes.append((x, y))
        if outline:
            end = min(max(y + 16 * index - 8, outline.top + 14), outline.bottom - 14)
            colour, link = subset_colour(scene, index), segments(x, y, outline.right, end)
            scene.shape(link, stroke=colour, width=1.4, dashed=index == 1, key=("marks", index))
            scene.dots(outline.right, end, colour, size=7, key=("end", index))
    if len(nodes) == 2 and venn.relation.endswith("above"):
        scene.shape(segments(*nodes[0], *nodes[1]), stroke=palette.ink, width=1.6, key="above")
    for index, (x, y) in enumerate(nodes):
        scene.dots(x, y, subset_colour(scene, index), size=25, key=("node", index))
        scene.text(
            x, y, NAMES[index], size=SMALL, bold=True, colour=palette.paper, align="centre",
            key=("name", index),
        )  # fmt: skip
