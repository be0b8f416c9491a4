"""One node: a card with its test, counts and class bar, or a chip with only its title."""

from collections.abc import Iterator
from typing import NamedTuple

from algorithms.trees.tree import Tree
from gui.actions import Action
from gui.explain.trees.names import branch_text, edge_text, group_text, short
from gui.figures.box import Box
from gui.figures.outlines import rectangle
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import BODY, SMALL
from gui.figures.trees.camera import Projection
from gui.figures.trees.layout import (
    CARD_HEIGHT,
    LABEL_HEIGHT,
    OPEN_TITLE,
    PADDING,
    Layout,
    padded_width,
    title_of,
)
from gui.figures.trees.look import Look
from gui.i18n import tr

FADED = 0.3
_CHIP_HEIGHT = 19
_LEAST_EDGE = 9  # pixels between one level and the next


class Card(NamedTuple):
    node: int
    box: Box
    title: str
    label: str  # of the edge into it, or "" if there is no room
    reach: float  # half the width that it takes, label included
    scale: float
    is_full: bool

    @property
    def label_box(self) -> Box:
        height = LABEL_HEIGHT * self.scale if self.label else 0
        width = (padded_width(self.label, SMALL) - PADDING / 2) * self.scale
        return Box.around(self.box.x, self.box.top - height / 2 - 3 * bool(height), width, height)


def cards_for(layout: Layout, look: Look, screen: Projection, place: int) -> Iterator[Card]:
    """The ways to draw a node that the height of a level allows, the fullest first."""
    spare = screen.pitch - _LEAST_EDGE
    if spare < _CHIP_HEIGHT:
        return
    tree, node, scale = layout.tree, int(layout.nodes[place]), screen.scale
    x, y = float(screen.xs[place]), float(screen.ys[place])
    title = _title(tree, look, node)
    label = edge_text(tree.data, tree.branch(node)) if node else ""
    if spare >= CARD_HEIGHT + LABEL_HEIGHT:
        box = Box.around(x, y, layout.cards[place] * scale, CARD_HEIGHT * scale)
        yield Card(node, box, title, label, layout.slots[place] * scale / 2, scale, True)
    chip = Box.around(x, y, padded_width(title, SMALL, bold=True) - PADDING + 1, _CHIP_HEIGHT)
    if spare >= _CHIP_HEIGHT + LABEL_HEIGHT:
        width = max(chip.width, padded_width(label, SMALL) - PADDING / 2)
        yield Card(node, chip, title, label, width / 2, 1, False)
    yield Card(node, chip, title, "", chip.width / 2, 1, False)


def draw_card(scene: Scene, layout: Layout, look: Look, card: Card, name: str) -> None:
    tree, palette, (node, box, *_) = layout.tree, scene.palette, card
    key = (name, int(tree.origin[node]))
    alpha = FADED if look.faded is not None and look.faded[node] else 1
    is_open, is_leaf = look.is_open(node), _is_leaf(tree, look, node)
    fill, stroke = palette.paper, palette.muted
    if is_leaf and not is_open:
        stroke = layout.colouring.colour(palette, int(layout.shades[layout.place_of(node)]))
        fill = palette.tint(stroke)
    radius = (11 if is_leaf and not is_open else 4) * card.scale
    if look.marked is not None and layout.nodes[layout.place_of(look.marked)] == node:
        halo = rectangle(box.inset(-4), radius + 4)
        scene.shape(halo, fill=palette.lit, stroke=palette.mark, width=2, key=(name, "halo"))
    outline = rectangle(box, radius)
    if alpha < 1:
        fill, stroke = palette.tint(fill, alpha), palette.tint(stroke, alpha)
    width = 2.6 if tree.forced[node] and not is_open else 1.2
    scene.shape(outline, fill=fill, stroke=stroke, width=width, dashed=is_open, key=(key, "card"))

    def write(part: str, text: str, y: float, size: float, room: float) -> None:
        is_title = part == "title"
        scene.text(
            box.x, y, text, size=int(size * card.scale), align="centre", bold=is_title, width=room,
            colour=palette.muted if is_open and is_title else None, alpha=alpha, key=(key, part),
        )  # fmt: skip

    if card.is_full:
        inner = box.inset(PADDING * card.scale - 1, 0)
        write("title", card.title, box.top + 13 * card.scale, BODY, inner.width)
        counts = group_text(tree.data, tree, node)
        write("counts", counts, box.top + 29 * card.scale, SMALL, inner.width)
        bar = inner._replace(top=box.top + 39 * card.scale, height=5 * card.scale)
        layout.colouring.bar(scene, bar, tree, node, key, alpha)
    else:
        write("title", card.title, box.y, SMALL, box.width - PADDING)
    if card.label:
        _draw_label(scene, card, node in look.path, alpha, key)
    scene.spot(box, look.spot(node, node_tip(tree, look, node)))
    if look.fold and not is_leaf and not is_open and node in (look.selected, *layout.folded):
        _draw_fold_handle(scene, box, node in layout.folded, look.fold(node))


def node_tip(tree: Tree, look: Look, node: int) -> str:
    own = f"{_title(tree, look, node)} {group_text(tree.data, tree, node)}"
    return f"{short(branch_text(tree, node), 300)}\n{own}" if node else own


def _is_leaf(tree: Tree, look: Look, node: int) -> bool:
    return not tree.branches[node] or (look.tested is not None and node >= look.tested)


def _title(tree: Tree, look: Look, node: int) -> str:
    return OPEN_TITLE if look.is_open(node) else title_of(tree, node, _is_leaf(tree, look, node))


def _draw_label(scene: Scene, card: Card, is_lit: bool, alpha: float, key: object) -> None:
    box, palette = card.label_box, scene.palette
    fill = palette.lit if is_lit else palette.window
    scene.shape(rectangle(box, box.height / 2), fill=fill, key=(key, "label box"))
    scene.text(
        box.x, box.y, card.label, size=int(SMALL * card.scale), align="centre", alpha=alpha,
        width=box.width - PADDING * card.scale, key=(key, "label"),
    )  # fmt: skip


def _draw_fold_handle(scene: Scene, card: Box, is_folded: bool, action: Action) -> None:
    box = Box.around(card.x, card.bottom + 6, 17, 17)
    scene.shape(rectangle(box, 9), fill=scene.palette.paper, stroke=scene.palette.muted)
    scene.text(box.x, box.y, "+" if is_folded else "−", align="centre", bold=True)
    scene.spot(box, Spot(tr("Unfold") if is_folded else tr("Fold"), action))
