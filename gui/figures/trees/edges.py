"""A tree's edges, as wide as their share of the rows."""

import numpy as np
from matplotlib.path import Path
from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Ints
from gui.figures.scene import Scene
from gui.figures.trees.camera import Projection
from gui.figures.trees.cards import FADED, Card
from gui.figures.trees.layout import CARD_HEIGHT, LABEL_HEIGHT, LEAST_FULL_PITCH, PITCH, Layout
from gui.figures.trees.look import Look

_THINNEST, _THICKEST = 1.1, 9.0
_LINE = [Path.MOVETO, Path.LINETO, Path.LINETO, Path.LINETO]


def draw_edge(
    scene: Scene, layout: Layout, look: Look, screen: Projection, place: int, card: Card, name: str
) -> None:
    """The edge into a card, which moves with it."""
    if place:
        scene.shape(
            _lines(layout, screen, place),
            stroke=scene.palette.mark if card.node in look.path else _colour(scene),
            width=float(_widths(layout, screen, place)),
            alpha=FADED if look.faded is not None and look.faded[card.node] else 1,
            key=(name, int(layout.tree.origin[card.node]), "edge"),
        )


def draw_thin_edges(
    scene: Scene, layout: Layout, look: Look, screen: Projection, places: Ints
) -> None:
    """The edges into dots and into nodes out of view: one path for each width."""
    widths = np.round(_widths(layout, screen, places))
    is_lit = np.isin(layout.nodes[places], list(look.path))
    for width in np.unique(widths[~is_lit]).tolist():
        path = _lines(layout, screen, places[~is_lit & (widths == width)])
        scene.shape(path, stroke=_colour(scene), width=width)
    if is_lit.any():
        scene.shape(_lines(layout, screen, places[is_lit]), stroke=scene.palette.mark, width=3)


def _widths(layout: Layout, screen: Projection, places: ArrayLike) -> Floats:
    shares = layout.weights[np.asarray(places)] / layout.weights[0]
    thickest = _THICKEST * min(screen.scale, 2 * screen.pitch / PITCH)
    return np.asarray(_THINNEST + thickest * shares)


def _lines(layout: Layout, screen: Projection, places: ArrayLike) -> Path:
    """Each runs from centre to centre, and slants between the cards above and the labels below."""
    ends = np.atleast_1d(places)
    x0, x1, y1 = screen.xs[layout.parents[ends]], screen.xs[ends], screen.ys[ends]
    y0 = y1 - screen.pitch
    start = y0 + screen.pitch * (CARD_HEIGHT / 2 - 3) / PITCH
    end = y1 - screen.pitch * (CARD_HEIGHT / 2 + LABEL_HEIGHT) / PITCH
    if screen.pitch >= LEAST_FULL_PITCH:  # cards keep their height as the levels close up
        start = y0 + CARD_HEIGHT / 2 * screen.scale
        end = y1 - (CARD_HEIGHT / 2 + LABEL_HEIGHT + 2) * screen.scale
    xs, ys = [x0, x0, x1, x1], [y0, start, end, y1 + screen.drops[ends]]
    return Path(np.array([xs, ys]).T.reshape(-1, 2), np.tile(_LINE, len(ends)))


def _colour(scene: Scene) -> str:
    return scene.palette.tint(scene.palette.muted, 0.55)
