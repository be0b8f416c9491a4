"""How much of a tree a step shows, and what it points at."""

from collections.abc import Callable, Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple

from algorithms.arrays import Ints, Mask
from gui.actions import Action
from gui.figures.spots import Spot

LARGEST_FIT = 1.6  # a small tree is enlarged to fill its box, up to this zoom


class Look(NamedTuple):
    """Nodes are numbered in the order of growing, so each stage of it is a count. None is all."""

    revealed: int | None = None  # later nodes are not drawn
    decided: int | None = None  # later nodes are still open
    tested: int | None = None  # later nodes are drawn as leaves
    marked: int | None = None
    follow: bool = True  # whether the camera goes to the marked node
    subject: int | None = None  # the step's own node, whichever the user has marked
    largest: float = LARGEST_FIT
    path: Collection[int] = ()  # the edges into these nodes are lit
    faded: Mask | None = None
    rows: Mapping[int, Ints] = MappingProxyType({})  # drawn as dots under their node
    click: Callable[[int], Action] | None = None
    menu: Callable[[int], list[tuple[str, Action]]] | None = None
    fold: Callable[[int], Action] | None = None  # folds or unfolds
    selected: int | None = None  # has a handle to fold it by

    def is_open(self, node: int) -> bool:
        return self.decided is not None and node >= self.decided

    def spot(self, node: int, tip: str) -> Spot:
        click, menu = self.click, self.menu
        return Spot(
            tip, click(node) if click else None, menu=(lambda: menu(node)) if menu else None
        )
