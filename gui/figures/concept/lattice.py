"""The Version space figure: the lattice from G down to S, above its size over time."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np

from algorithms.concept.hypotheses import Hypothesis, Space
from algorithms.concept.lattice import level, links, members
from algorithms.concept.learning import Result
from algorithms.concept.trace import Boundaries
from gui.explain.concept.notation import amount, written, written_set
from gui.figures.box import Box
from gui.figures.concept.pointing import Looking, member_spot
from gui.figures.concept.sheet import HEADER_HEIGHT, TITLE_HEIGHT, Line, Sheet
from gui.figures.outlines import polygons, rectangle, segments
from gui.figures.parts import Key, legend
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import BODY, LARGE, SMALL, text_width
from gui.i18n import tr, trn

MOST_DRAWN = 128
_NODE_HEIGHT, _NODE_PADDING, _NODE_GAP = 30, 16, 8

Places = Mapping[Hypothesis, tuple[float, float]]


def draw_lattice(scene: Scene, box: Box, result: Result, index: int, looking: Looking) -> None:
    """Labelled if there is room, as dots if not, and past that only the boundaries."""
    space, state, size = result.space, result.trace.states[index], result.sizes[index]
    if state.collapsed:
        heading, box = box.cut_top(34)
        words = tr("No hypothesis is left: S and G are both empty.")
        scene.text(
            heading.x, heading.y - 6, words, bold=True, colour=scene.palette.bad, align="centre"
        )
        draw_lattice(scene, box, result, index - 1, looking)  # what was lost, struck out
        scene.shape(rectangle(box.inset(-4)), fill=scene.palette.paper, alpha=0.6)
        struck = Box.around(box.x, box.y + 12, box.height * 0.6, box.height * 0.6)
        cross = segments(
            struck.left, [struck.top, struck.bottom], struck.right, [struck.bottom, struck.top]
        )
        scene.shape(cross, stroke=scene.palette.bad, width=2.5, alpha=0.7)
        return
    if size is None or size > MOST_DRAWN:
        _draw_boundaries(scene, box, space, state, size, looking)
        return
    palette, levels = scene.palette, _levels(space, state)
    keys = [
        Key(tr("G: most general"), palette.orange, "v"),
        Key(tr("S: most specific"), palette.blue, "^"),
        Key(tr("in between"), palette.muted),
    ]
    for text_size in (BODY, SMALL):
        if _labels_fit(space, levels, box.trimmed(top=30), text_size):
            box = box.trimmed(top=legend(scene, box, keys) + 10)
            _draw_labelled(scene, box, space, state, text_size, looking)
            return
    # The first state that could be drawn sets the places, so that the others close in on them.
    drawable = (at for at, n in enumerate(result.sizes) if n is not None and n <= MOST_DRAWN)
    earliest = result.trace.states[next(drawable)]
    box = box.trimmed(top=legend(scene, box, [*keys, Key(tr("ruled out"), palette.line, "X")]) + 4)
    _draw_dots(scene, box, space, state, earliest, looking)


@lru_cache(maxsize=32)
def _levels(space: Space, state: Boundaries) -> list[list[Hypothesis]]:
    return [list(run) for _, run in groupby(members(space, state), lambda h: level(space, h))]


def _label_widths(space: Space, row: Sequence[Hypothesis], size: float) -> list[float]:
    return [text_width(written(space, member), size) + _NODE_PADDING for member in row]


def _labels_fit(
    space: Space, levels: Sequence[Sequence[Hypothesis]], box: Box, size: float
) -> bool:
    return len(levels) * (_NODE_HEIGHT + 14) <= box.height + 14 and all(
        len(row) < 9 and sum(_label_widths(space, row, size)) + _NODE_GAP * len(row) <= box.width
        for row in levels
    )


def _heights(box: Box, levels: int, most_pitch: float) -> list[float]:
    pitch = min(most_pitch, box.height / max(1, levels - 1))
    return [box.y + (index - (levels - 1) / 2) * pitch for index in range(levels)]


def _colour(scene: Scene, state: Boundaries, member: Hypothesis) -> str:
    if member == state.specific:
        return scene.palette.blue
    return scene.palette.orange if member in state.general else scene.palette.muted


def _draw_links(scene: Scene, space: Space, places: Places, inset: float, colour: str) -> None:
    if pairs := links(space, places):
        x0, y0, x1, y1 = np.array([(*places[g], *places[h]) for g, h in pairs]).T
        scene.shape(
            segments(x0, y0 + inset, x1, y1 - inset), stroke=colour, width=1.3 if inset else 1
        )


def _draw_labelled(
    scene: Scene, box: Box, space: Space, state: Boundaries, size: float, looking: Looking
) -> None:
    palette, levels, nodes = scene.palette, _levels(space, state), {}
    heights = _heights(box.inset(0, _NODE_HEIGHT / 2), len(levels), 140)
    for y, row in zip(heights, levels, strict=True):
        widths = _label_widths(space, row, size)
        gap = min(70, (box.width - sum(widths)) / len(row))
        left = box.x - (sum(widths) + gap * (len(row) - 1)) / 2
        for member, width in zip(row, widths, strict=True):
            nodes[member] = Box(left, y - _NODE_HEIGHT / 2, width, _NODE_HEIGHT)
            left += width + gap
    centres = {member: (node.x, node.y) for member, node in nodes.items()}
    _draw_links(scene, space, centres, _NODE_HEIGHT / 2, palette.muted)
    for member, node in nodes.items():
        colour, is_selected = _colour(scene, state, member), member == looking.selected
        fill = palette.lit if is_selected else palette.tint(colour, 0.14)
        stroke, width = (palette.mark, 2.5) if is_selected else (colour, 1.3)
        scene.shape(rectangle(node, 8), fill=fill, stroke=stroke, width=width, key=("node", member))
        words = written(space, member)
        scene.text(node.x, node.y, words, size=size, align="centre", key=("label", member))
        if member in state.general:
            scene.dots(node.x, node.top - 3, palette.orange, size=9, marker="v")
        if member == state.specific:
            scene.dots(node.x, node.bottom + 3, palette.blue, size=9, marker="^")
        scene.spot(node, member_spot(space, member, looking))


def _draw_dots(
    scene: Scene, box: Box, space: Space, state: Boundaries, earliest: Boundaries, looking: Looking
) -> None:
    palette, all_levels = scene.palette, _levels(space, earliest)
    for y, name, boundary in (
        (box.top + 10, "G", state.general),
        (box.bottom - 8, "S", [state.specific]),
    ):
        words = f"{name} = {written_set(space, boundary, 4)}"
        scene.text(box.x, y, words, align="centre", width=box.width)
    field = box.inset(8, 34)
    places: dict[Hypothesis, tuple[float, float]] = {}
    for y, row in zip(_heights(field, len(all_levels), 90), all_levels, strict=True):
        pitch = min(70, field.width / len(row))
        places |= {h: (field.x + (i - (len(row) - 1) / 2) * pitch, y) for i, h in enumerate(row)}
    left = {member: places[member] for row in _levels(space, state) for member in row}
    _draw_links(scene, space, left, 0, palette.line)
    groups = (
        ([h for h in places if h not in left], palette.line, "X", 9),
        (
            [h for h in left if h != state.specific and h not in state.general],
            palette.muted,
            "o",
            10,
        ),
        (state.general, palette.orange, "v", 15),
        ([state.specific], palette.blue, "^", 15),
    )
    for group, colour, marker, size in groups:
        xs, ys = np.reshape([places[member] for member in group], (-1, 2)).T
        scene.dots(xs, ys, colour, size=size, marker=marker)
    if looking.selected in left:
        x, y = left[looking.selected]
        scene.dots(x, y, None, size=22, stroke=palette.mark, width=2.5)

    def nearest(x: float, y: float) -> Spot | None:
        member = min(left, key=lambda h: math.dist(left[h], (x, y)))
        is_near = math.dist(left[member], (x, y)) < 12
        return member_spot(space, member, looking) if is_near else None

    scene.spot(field.inset(-12), nearest)


def _draw_boundaries(
    scene: Scene, box: Box, space: Space, state: Boundaries, size: int | None, looking: Looking
) -> None:
    palette, sheet = scene.palette, Sheet(scene, box, space, looking.columns, note_width=90)

    def line(member: Hypothesis, colour: str, name: str) -> Line:
        spot, is_selected = member_spot(space, member, looking), member == looking.selected
        return Line(member, colour, name, spot=spot, look="lit" if is_selected else "plain")

    def general(start: int, stop: int) -> list[Line]:
        shown = state.general[start:stop]
        return [line(g, palette.orange, "" if at else "G") for at, g in enumerate(shown)]

    sheet.share_height(min(7, len(state.general)) + 1, HEADER_HEIGHT + TITLE_HEIGHT + 130)
    sheet.header()
    total, lowest = len(state.general), box.bottom - sheet.pitch
    remark = trn("{count} member", "{count} members", total)
    sheet.section(tr("General boundary G"), remark, total, general, looking.page, lowest - 80)
    between = Box(sheet.left, sheet.top, sheet.right - sheet.left, lowest - sheet.top).inset(0, 4)
    xs = between.x + between.width * np.array([-0.1, 0.1, 0.5, 0.1, -0.1, -0.5])
    ys = between.y + between.height * np.array([-0.5, -0.5, 0, 0.5, 0.5, 0])
    scene.shape(polygons(xs, ys), fill=palette.window, stroke=palette.line, key="between")
    width, words = between.width * 0.8, tr("Hypotheses left: {size}", size=amount(size))
    scene.text(between.x, between.y - 9, words, size=LARGE, bold=True, align="centre", width=width)
    words = tr("too many to draw")
    scene.text(between.x, between.y + 13, words, size=SMALL, colour=palette.muted, align="centre")
    sheet.top = lowest
    sheet.line(line(state.specific, palette.blue, "S"))
