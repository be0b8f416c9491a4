"""One node: a card with its test, counts and class bar, or a chip with only its title."""

from typing import NamedTuple

from algorithms.trees.tree import Tree
from gui.actions import Action
from gui.explain.trees.names import branch_text, described, short
from gui.figures.box import Box
from gui.figures.outlines import rectangle
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import BODY, SMALL, text_width
from gui.figures.trees.camera import Projection
from gui.figures.trees.layout import (
    CARD_HEIGHT,
    LABEL_HEIGHT,
    LEAST_FULL_PITCH,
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
_SNUG = 2.5  # pixels beside the words of a narrowed card
_LEAST_ELIDED = 42  # in less, elided words say nothing
_LEAST_EDGE = 9  # pixels between one level and the next


class Card(NamedTuple):
    node: int
    box: Box
    title: str
    label: str  # of the edge into it, or "" if there is no room
    label_width: float
    scale: float
    is_full: bool

    @property
    def label_box(self) -> Box:
        height = LABEL_HEIGHT * self.scale
        return Box.around(self.box.x, self.box.top - height / 2 - 3, self.label_width, height)

    @property
    def reach(self) -> float:
        """Half the width that it takes, label included."""
        return max(self.box.width, self.label_width if self.label else 0) / 2


def card_within(
    layout: Layout, look: Look, screen: Projection, place: int, reach: float
) -> Card | None:
    """The fullest way to draw a node in the room that it has, with its words elided if need be."""
    spare, room = screen.pitch - _LEAST_EDGE, 2 * reach
    if spare < _CHIP_HEIGHT or room < _CHIP_HEIGHT:
        return None
    tree, node, scale = layout.tree, int(layout.nodes[place]), screen.scale
    x, y = float(screen.xs[place]), float(screen.ys[place] + screen.drops[place])
    title, label = _title(tree, look, node), layout.label(place)
    label_width = (padded_width(label, SMALL) - PADDING / 2) * scale
    is_full = screen.pitch >= LEAST_FULL_PITCH and room >= min(
        layout.cards[place] * scale, text_width(layout.counts(place), SMALL) + 2 * _SNUG
    )
    if is_full and room >= _LEAST_ELIDED:
        box = Box.around(x, y, min(room, layout.cards[place] * scale), CARD_HEIGHT * scale)
        return Card(node, box, title, label, min(room, label_width), scale, True)
    width = max(_CHIP_HEIGHT, padded_width(title, SMALL, bold=True) - PADDING + 1)
    if room < min(width, _LEAST_ELIDED):
        return None
    if spare < _CHIP_HEIGHT + LABEL_HEIGHT or room < min(label_width, _LEAST_ELIDED):
        label = ""
    chip = Box.around(x, y, min(room, width), _CHIP_HEIGHT)
    return Card(node, chip, title, label, min(room, label_width), 1, False)


def draw_card(scene: Scene, layout: Layout, look: Look, card: Card, name: str) -> None:
    tree, palette, (node, box, *_) = layout.tree, scene.palette, card
    key, place = (name, int(tree.origin[node])), layout.place_of(node)
    alpha = FADED if look.faded is not None and look.faded[node] else 1
    is_open, is_leaf = look.is_open(node), _is_leaf(tree, look, node)
    fill, stroke = palette.paper, palette.muted
    if is_leaf and not is_open:
        stroke = layout.colouring.colour(palette, int(layout.shades[place]))
        fill = palette.tint(stroke)
    radius = (11 if is_leaf and not is_open else 4) * card.scale
    if look.marked is not None and layout.place_of(look.marked) == place:
        halo = rectangle(box.inset(-4), radius + 4)
        scene.shape(halo, fill=palette.lit, stroke=palette.mark, width=2, key=(name, "halo"))
    outline = rectangle(box, radius)
    if alpha < 1:
        fill, stroke = palette.tint(fill, alpha), palette.tint(stroke, alpha)
    width = 2.6 if tree.forced[node] and not is_open else 1.2
    scene.shape(outline, fill=fill, stroke=stroke, width=width, dashed=is_open, key=(key, "card"))

    def write(part: str, text: str, y: float, size: float) -> None:
        is_title, room = part == "title", box.width - 2 * _SNUG
        scene.text(
            box.x, y, text, size=int(size * card.scale), align="centre", bold=is_title, width=room,
            colour=palette.muted if is_open and is_title else None, alpha=alpha, key=(key, part),
        )  # fmt: skip

    if card.is_full:
        inner = box.inset(PADDING * card.scale - 1, 0)
        fits = text_width(card.title[:60], BODY, bold=True) * card.scale <= box.width - 2 * _SNUG
        write("title", card.title, box.top + 13 * card.scale, BODY if fits else SMALL)
        write("counts", layout.counts(place), box.top + 29 * card.scale, SMALL)
        bar = inner._replace(top=box.top + 39 * card.scale, height=5 * card.scale)
        layout.colouring.bar(scene, bar, tree, node, key, alpha)
    else:
        write("title", card.title, box.y, SMALL)
    if card.label:
        _draw_label(scene, card, node in look.path, alpha, key)
    scene.spot(box, look.spot(node, node_tip(tree, look, node)))
    if look.fold and not is_leaf and not is_open and node in (look.selected, *layout.folded):
        _draw_fold_handle(scene, box, node in layout.folded, look.fold(node))


def node_tip(tree: Tree, look: Look, node: int) -> str:
    own = f"{_title(tree, look, node)} {described(tree.data, tree, node)}"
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
        width=box.width - _SNUG, key=(key, "label"),
    )  # fmt: skip


def _draw_fold_handle(scene: Scene, card: Box, is_folded: bool, action: Action) -> None:
    box = Box.around(card.x, card.bottom + 6, 17, 17)
    scene.shape(rectangle(box, 9), fill=scene.palette.paper, stroke=scene.palette.muted)
    scene.text(box.x, box.y, "+" if is_folded else "−", align="centre", bold=True)
    scene.spot(box, Spot(tr("Unfold") if is_folded else tr("Fold"), action))
