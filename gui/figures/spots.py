"""The parts of a scene that answer to the pointer and the keyboard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gui.actions import Action
from gui.figures.box import Box


@dataclass(frozen=True)
class Spot:
    tip: str = ""
    click: Action | None = None
    double_click: Action | None = None
    hover: Action | None = None  # undone by the scene's `unhover` when the pointer leaves
    drag: Callable[[float, float], Action] | None = None  # from the pointer's place, in pixels
    menu: Callable[[], Sequence[tuple[str, Action]]] | None = None


class Region(NamedTuple):
    """A spot, or a way to find the one under a point, such as the nearest of many dots."""

    box: Box
    spot: Spot | Callable[[float, float], Spot | None]


class Camera(NamedTuple):
    """Looks at the point (x, y) of a drawing that is larger than its box."""

    x: float
    y: float
    zoom: float = 1.0


class Viewport(NamedTuple):
    """A box in which the user can zoom and pan."""

    box: Box
    camera: Camera
    whole: Camera  # what "Fit" goes to
    stretch: Callable[[float], float]  # the vertical scale at each zoom
