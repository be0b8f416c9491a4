"""Rows as dots under the node that holds them. Each has a key, so it moves into its branch."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from gui.figures.box import Box
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.trees.cards import Card
from gui.figures.trees.classes import Colouring
from gui.figures.trees.look import Look
from gui.i18n import tr

MOST_ROWS = 21
_PITCH = 9.4


def draw_rows(scene: Scene, colouring: Colouring, look: Look, cards: Sequence[Card]) -> None:
    copies: Counter[int] = Counter()  # C4.5 sends a row with a missing value down every branch
    for card in cards:
        if not card.is_full or card.node not in look.rows:
            continue
        rows, pitch = look.rows[card.node], _PITCH * card.scale
        shades = colouring.shades(colouring.data.y[rows])
        lines = math.ceil(len(rows) / int(card.box.width / pitch))
        across = math.ceil(len(rows) / max(1, lines))
        if any(_is_under(other, card, lines * pitch + 4) for other in cards):
            continue
        for place, index in enumerate(np.argsort(shades, kind="stable").tolist()):
            row, shade = int(rows[index]), int(shades[index])
            x = card.box.x + (place % across - (across - 1) / 2) * pitch
            y = card.box.bottom + 4 + (place // across + 0.6) * pitch
            scene.dots(
                x, y, colouring.colour(scene.palette, shade), size=round(pitch * 0.72),
                marker=colouring.marker(shade), key=("row", row, copies[row]),
            )  # fmt: skip
            scene.spot(Box.around(x, y, pitch, pitch), Spot(tr("Row {row}", row=row + 1)))
            copies[row] += 1


def _is_under(other: Card, card: Card, depth: float) -> bool:
    is_in_line = abs(other.box.x - card.box.x) < other.reach + card.box.width / 2
    return (
        is_in_line and card.box.bottom < other.box.top < card.box.bottom + depth + 20 * card.scale
    )
