"""What a figure shows at one step: a list of marks, in pixels from the top left.

A figure function draws the whole scene afresh at every step. The canvas eases from one scene to the
next, so give a `key` to whatever should move, not fade.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

import numpy as np
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from numpy.typing import ArrayLike

from gui.actions import Action
from gui.figures.box import Box
from gui.figures.marks import CLEAR, Mark, Rgba
from gui.figures.spots import Camera, Region, Spot, Viewport
from gui.figures.text import BODY, CAP_HEIGHT, LINE_HEIGHT, elide, outline, text_width, wrap
from gui.palette import Palette, channels

Align = Literal["left", "centre", "right"]

MARKERS = "os^Dv<>p"  # a shape for each colour of the palette's series
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_ORIGIN = np.zeros((1, 2))
_MARGIN = 14


class Scene:
    def __init__(
        self,
        width: float,
        height: float,
        palette: Palette,
        cameras: Mapping[str, Camera] | None = None,
        is_live: bool = False,
    ) -> None:
        self.width, self.height = width, height
        self.box = Box(0, 0, width, height).inset(_MARGIN)
        self.palette = palette
        self.is_live = is_live  # in the window; an export has no use for "click here"
        self.marks: list[Mark] = []
        self.regions: list[Region] = []
        self.viewports: dict[str, Viewport] = {}
        self.unhover: Action | None = None
        self._cameras = cameras or {}
        self._clip: Box | None = None

    def text(
        self,
        x: float,
        y: float,
        text: str,
        *,
        size: float = BODY,
        colour: str | None = None,
        align: Align = "left",
        bold: bool = False,
        width: float | None = None,
        upright: bool = True,
        alpha: float = 1,
        key: Hashable = None,
    ) -> Box:
        """One line, centred on `y`. Past `width` it is elided, with the whole in a tooltip."""
        shown = text if width is None else elide(text, width, size, bold)
        length = text_width(shown, size, bold)
        back, drop = length * _SHIFT[align], size * CAP_HEIGHT / 2
        place: tuple[float, float]
        if upright:
            place, box = (x - back, round(y + drop)), Box(x - back, y - size / 2, length, size)
        else:
            place, box = (
                (round(x + drop), y + back),
                Box(x - size / 2, y + back - length, size, length),
            )
        if shown.strip():
            path, fill = (
                outline(shown, size, bold, upright),
                _rgba(colour or self.palette.ink, alpha),
            )
            key = key or (shown, place)
            self.marks.append(Mark(key, path, np.array([place]), fill, clip=self._clip, text=shown))
        if shown != text:
            self.spot(box, Spot(tip=text))
        return box

    def paragraph(
        self,
        box: Box,
        text: str,
        *,
        size: float = BODY,
        colour: str | None = None,
        align: Align = "left",
        bold: bool = False,
    ) -> float:
        """Wrapped text from the top of `box`, elided at its bottom. Returns the height used."""
        pitch = size * LINE_HEIGHT
        lines, room = wrap(text, box.width, size, bold), max(1, int(box.height / pitch))
        if len(lines) > room:
            lines[room - 1 :] = [" ".join(lines[room - 1 :])]
        x = box.left + box.width * _SHIFT[align]
        for index, line in enumerate(lines):
            y = box.top + (index + 0.5) * pitch
            self.text(x, y, line, size=size, colour=colour, align=align, bold=bold, width=box.width)
        return len(lines) * pitch

    def shape(
        self,
        path: Path,
        *,
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 1,
        dashed: bool = False,
        alpha: float = 1,
        key: Hashable = None,
    ) -> None:
        """Any outline; `gui.figures.outlines` makes the usual ones."""
        inside, edge = _rgba(fill, alpha), _rgba(stroke, alpha)
        key = key or (np.asarray(path.vertices).tobytes(), fill is None)
        width = width if stroke else 0
        self.marks.append(Mark(key, path, _ORIGIN, inside, edge, width, dashed, self._clip))

    def dots(
        self,
        xs: ArrayLike,
        ys: ArrayLike,
        fill: str | None,
        *,
        size: float = 7,
        marker: str = "o",
        stroke: str | None = None,
        width: float = 1.5,
        alpha: float = 1,
        key: Hashable = None,
    ) -> None:
        places = np.column_stack([np.ravel(xs), np.ravel(ys)]).astype(float)
        if len(places):
            inside, edge = _rgba(fill, alpha), _rgba(stroke, alpha)
            key = key or (places.tobytes(), marker, size)
            path, width = _marker(marker, size), width if stroke else 0
            self.marks.append(Mark(key, path, places, inside, edge, width, clip=self._clip))

    def hint(self, words: str) -> str:
        return words if self.is_live else ""

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer, self._clip = self._clip, box
        try:
            yield
        finally:
            self._clip = outer

    def spot(self, box: Box, spot: Spot | Callable[[float, float], Spot | None]) -> None:
        """Make a box answer to the pointer. Later spots lie over earlier ones."""
        if clip := self._clip:
            left, top = max(box.left, clip.left), max(box.top, clip.top)
            right, bottom = min(box.right, clip.right), min(box.bottom, clip.bottom)
            box = Box(left, top, right - left, bottom - top)
        if box.width > 0 and box.height > 0:
            self.regions.append(Region(box, spot))

    def spots_at(self, x: float, y: float) -> list[Spot]:
        """The spots under a point, the uppermost first."""
        under = (spot for box, spot in reversed(self.regions) if box.contains(x, y))
        return list(
            filter(None, (spot if isinstance(spot, Spot) else spot(x, y) for spot in under))
        )

    def viewport(self, name: str, offered: Viewport) -> Camera:
        """Let the user zoom and pan. Returns their camera, or else the offered one."""
        camera = self._cameras.get(name, offered.camera)
        self.viewports[name] = offered._replace(camera=camera)
        return camera


def _rgba(colour: str | None, alpha: float) -> Rgba:
    return (*channels(colour), alpha) if colour else CLEAR


@lru_cache(maxsize=256)
def _marker(name: str, size: float) -> Path:
    style = MarkerStyle(name)
    return style.get_path().transformed(style.get_transform() + Affine2D().scale(size, -size))
