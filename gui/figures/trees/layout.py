"""Where each node of a tree stands, from the measured width of its words."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.progress import checkpoint
from algorithms.trees.dataset import Dataset
from algorithms.trees.tree import Tree
from gui.explain.trees.names import edge_text, group_text, outcome_text
from gui.figures.box import Box
from gui.figures.text import BODY, SMALL, text_width
from gui.figures.trees.classes import Colouring
from gui.figures.trees.tidy import tidy_centres

CARD_HEIGHT, LABEL_HEIGHT, PITCH = 50, 17, 102
LEAST_FULL_PITCH = CARD_HEIGHT + LABEL_HEIGHT + 11
PADDING = 8
OPEN_TITLE = "?"
QUICK_NODES = 600  # a tree this small can be laid out again at every step

_NARROWEST, _WIDEST_TEXT = 66, 150
_ROOM_FOR_ROWS = 26
_MOST_MEASURED = 20_000


class Layout:
    """The nodes that are not folded away, level by level. Arrays go by place in `nodes`.

    With `revealed` and `decided`, only the first nodes count, and only the first of those have a
    title, so that nothing can be told about the others.
    """

    def __init__(
        self,
        tree: Tree,
        folded: Collection[int] = (),
        revealed: int | None = None,
        decided: int | None = None,
    ) -> None:
        self.tree, self.folded = tree, folded
        self.colouring = colouring_of(tree.data)
        self.nodes = _unfolded(tree, folded, revealed or len(tree))
        self.parents = np.searchsorted(self.nodes, tree.parent[self.nodes])
        self.depths, self.weights = tree.depth[self.nodes], tree.weight[self.nodes]
        self.shades = self.colouring.shades(tree.prediction[self.nodes])
        self.heaviest_first = np.argsort(-self.weights, kind="stable")
        sizes = self._measure(len(tree) if decided is None else decided)
        self.cards, self.slots = sizes[:, 0], sizes.max(axis=1)
        self.xs = tidy_centres(self.parents, self.slots)
        # From each place to the one before it, and one more for after the last.
        apart = np.where(np.diff(self.depths) > 0, np.inf, np.diff(self.xs))
        self.gaps = np.concatenate(([np.inf], apart, [np.inf]))

    def label(self, place: int) -> str:
        """Of the edge into a node."""
        return edge_text(self.tree.data, self.tree.branch(int(self.nodes[place]))) if place else ""

    def counts(self, place: int) -> str:
        return group_text(self.tree.data, self.tree, int(self.nodes[place]))

    def shown(self, revealed: int | None) -> int:
        """How many places the tree's first `revealed` nodes take."""
        return len(self.nodes) if revealed is None else int(np.searchsorted(self.nodes, revealed))

    def place_of(self, node: int) -> int:
        """For a node that is folded away, the place of the fold."""
        while self.nodes[place := int(np.searchsorted(self.nodes, node, "right")) - 1] != node:
            node = int(self.tree.parent[node])
        return place

    def extent(self, revealed: int | None = None) -> Box:
        """The centre of the root is at (0, 0)."""
        shown = self.shown(revealed)
        xs, halves = self.xs[:shown], self.slots[:shown] / 2
        left, right = float((xs - halves).min()), float((xs + halves).max())
        height = float(self.depths[shown - 1]) * PITCH + CARD_HEIGHT + _ROOM_FOR_ROWS
        return Box(left, -CARD_HEIGHT / 2, right - left, height).inset(-5)

    def _measure(self, titled: int) -> Floats:
        """The small twigs of a huge tree all get the room that the widest of their like needs."""
        measured = self.heaviest_first[:_MOST_MEASURED]
        widths = np.array([self._widths(place, titled) for place in measured.tolist()])
        sizes = np.tile(widths[len(widths) // 2 :].max(axis=0), (len(self.nodes), 1))
        sizes[measured] = widths
        return sizes

    def _widths(self, place: int, titled: int) -> tuple[float, float]:
        """Of the card, and of the label on the edge above it."""
        checkpoint()
        tree, node = self.tree, int(self.nodes[place])
        title = title_of(tree, node, not tree.branches[node]) if node < titled else OPEN_TITLE
        counts = text_width(self.counts(place), SMALL) + 2 * PADDING
        card = max(_NARROWEST, padded_width(title, BODY, bold=True), counts)
        return card, padded_width(self.label(place), SMALL)


@lru_cache(maxsize=4)
def colouring_of(data: Dataset) -> Colouring:
    return Colouring(data)


def title_of(tree: Tree, node: int, is_leaf: bool) -> str:
    if is_leaf:
        return outcome_text(tree.data, tree.prediction[node])
    return tree.data.features[int(tree.attribute[node])].name


def padded_width(text: str, size: float, bold: bool = False) -> float:
    return min(text_width(text[:60], size, bold), _WIDEST_TEXT) + 2 * PADDING


def _unfolded(tree: Tree, folded: Collection[int], revealed: int) -> Ints:
    if not folded:
        return np.arange(revealed)
    return np.flatnonzero(~descendants(tree, folded)[:revealed])


def descendants(tree: Tree, nodes: Collection[int]) -> Mask:
    """Marks the descendants of `nodes`."""
    below = np.zeros(len(tree), np.bool_)
    for node in nodes:
        level = np.array([node, node + 1])
        while level[0] < level[1]:
            level = np.searchsorted(tree.parent, level.astype(tree.parent.dtype))
            below[level[0] : level[1]] = True
    return below
