"""A tree of any size. Only what is in view is drawn, and each node in the detail that it has room
for: a card, a chip with its title, or a dot."""

import numpy as np

from algorithms.arrays import Ints, Mask
from gui.figures.box import Box
from gui.figures.outlines import rectangle
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.trees.camera import Projection, project
from gui.figures.trees.cards import Card, card_within, draw_card, node_tip
from gui.figures.trees.edges import draw_edge, draw_thin_edges
from gui.figures.trees.layout import Layout
from gui.figures.trees.look import Look
from gui.figures.trees.row_dots import draw_rows

_DOT_REACH, _FAIR_REACH = 4, 25
_MOST_DOTS, _MOST_EDGES = 2500, 700
_PIXELS_PER_CARD = 4500


def draw_tree(scene: Scene, box: Box, layout: Layout, look: Look, name: str = "tree") -> None:
    """`name` tells this drawing's camera and marks from those of another."""
    screen = project(scene, name, box, layout, look)
    order = layout.heaviest_first[layout.heaviest_first < len(screen.xs)]
    reach = layout.slots[: len(screen.xs)] * screen.scale / 2
    level_in_view = np.abs(screen.ys - box.y) < box.height / 2 + 50 * screen.scale
    in_view = level_in_view & (np.abs(screen.xs - box.x) < box.width / 2 + reach)
    visible = order[in_view[order]]
    cards = _fit_cards(layout, look, screen, visible, box)
    dots = visible[~np.isin(visible, list(cards))]
    crossing = order[_edges_in_view(layout, screen, box)[order]][:_MOST_EDGES]
    with scene.clipped(box):
        draw_thin_edges(scene, layout, look, screen, crossing[~np.isin(crossing, list(cards))])
        for place, card in cards.items():
            draw_edge(scene, layout, look, screen, place, card, name)
        _draw_dots(scene, box, layout, look, screen, dots)
        for card in cards.values():
            draw_card(scene, layout, look, card, name)
        draw_rows(scene, layout.colouring, look, list(cards.values()))


def _fit_cards(
    layout: Layout, look: Look, screen: Projection, visible: Ints, box: Box
) -> dict[int, Card]:
    """The marked nodes choose first. The others get fair shares, and then what is left over."""
    gaps = np.where(np.diff(screen.ys) > 0, np.inf, np.diff(screen.xs))
    before, after = np.append(np.inf, gaps), np.append(gaps, np.inf)
    nearest = np.minimum(before, after)
    slots = layout.slots[: len(nearest)]
    fair = slots * np.minimum(
        before / (slots + np.roll(slots, 1)), after / (slots + np.roll(slots, -1))
    )
    most = int(box.width * box.height / _PIXELS_PER_CARD) + 12
    roomy = visible[nearest[visible] > 14]
    first = roomy[np.isin(layout.nodes[roomy], [look.marked or 0, *look.path])][:most].tolist()
    others = [place for place in roomy[:most].tolist() if place not in first]
    cards: dict[int, Card] = {}

    def reach(place: int) -> float:
        return cards[place].reach if place in cards else _DOT_REACH

    def fit(place: int, limit: float) -> None:
        room = min(before[place] - reach(place - 1), after[place] - reach(place + 1), limit) - 2
        if screen.staggered[place]:  # only its neighbours' edges pass beside it
            room = nearest[place] - _DOT_REACH
        if card := card_within(layout, look, screen, place, float(room)):
            cards[place] = card

    for place in [*first, *others]:
        fit(
            place, max(fair[place], nearest[place] - _FAIR_REACH) if place in first else fair[place]
        )
    for place in [*first, *others]:
        if fair[place] < slots[place] * screen.scale / 2 + 2:
            fit(place, np.inf)
    return cards


def _edges_in_view(layout: Layout, screen: Projection, box: Box) -> Mask:
    xs, ys = screen.xs, screen.ys
    from_xs = xs[layout.parents[: len(xs)]]
    across = (np.maximum(xs, from_xs) > box.left) & (np.minimum(xs, from_xs) < box.right)
    crosses = across & (ys > box.top) & (ys - screen.pitch < box.bottom)
    crosses[0] = False
    return np.asarray(crosses)


def _draw_dots(
    scene: Scene, box: Box, layout: Layout, look: Look, screen: Projection, places: Ints
) -> None:
    size = 7 if len(places) < 400 and screen.pitch > 9 else 4
    cells = (screen.ys[places] // size * 4096 + screen.xs[places] // size).astype(np.int32)
    # Of the nodes on one spot of the screen, the heaviest stands for all.
    places = places[np.sort(np.unique(cells, return_index=True)[1])[:_MOST_DOTS]]
    xs, ys, nodes = screen.xs[places], (screen.ys + screen.drops)[places], layout.nodes[places]
    is_leaf = layout.tree.branches[nodes] == 0
    if look.tested is not None:
        is_leaf |= nodes >= look.tested
    if look.decided is not None:
        is_leaf &= nodes < look.decided
    colouring, palette, shades = layout.colouring, scene.palette, layout.shades[places]
    scene.dots(xs[~is_leaf], ys[~is_leaf], palette.muted, size=size - 2)
    for shade in np.unique(shades[is_leaf]).tolist():
        these, colour = is_leaf & (shades == shade), colouring.colour(palette, shade)
        scene.dots(xs[these], ys[these], colour, size=size, marker=colouring.marker(shade))
    if look.marked is not None:
        place = layout.place_of(look.marked)
        ring = Box.around(screen.xs[place], screen.ys[place] + screen.drops[place], 14, 14)
        if box.contains(ring.x, ring.y):
            scene.shape(rectangle(ring, 7), stroke=palette.mark, width=2.5)

    def nearest(x: float, y: float) -> Spot | None:
        distances = np.hypot(xs - x, ys - y)
        if not len(distances) or distances.min() > 8:
            return None
        node = int(nodes[distances.argmin()])
        return look.spot(node, node_tip(layout.tree, look, node))

    scene.spot(box, nearest)
