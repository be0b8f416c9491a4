"""A pair of axes in a scene. Matplotlib's own `Axes` take longer to draw than a step may."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from algorithms.arrays import Floats
from gui.explain.numbers import number
from gui.figures.box import Box
from gui.figures.outlines import polyline, segments
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import BODY, SMALL, text_width

_FAR_OUTSIDE = 1e4  # pixels; the rasteriser overflows on coordinates that are much larger
_REACH = 9


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    label: str = ""
    log: bool = False
    whole: bool = False  # ticks only at whole numbers
    write: Callable[[float], str] | None = None  # words a tick
    ticks: tuple[float, ...] | None = None

    @staticmethod
    def spanning(values: ArrayLike, label: str = "", margin: float = 0.05) -> "Axis":
        finite = np.asarray(values, float)
        finite = finite[np.isfinite(finite)]
        low, high = (float(finite.min()), float(finite.max())) if finite.size else (0.0, 1.0)
        room = (high - low) * margin if high > low else max(1, abs(low) * margin)
        return Axis(low - room, high + room, label)

    def share(self, values: ArrayLike) -> Floats:
        """0 at the low end and 1 at the high end."""
        at, low, high = np.asarray(values, float), self.low, self.high
        if self.log:
            at, low, high = np.log10(np.maximum(at, 1e-300)), math.log10(low), math.log10(high)
        with np.errstate(over="ignore"):
            return np.asarray(np.clip((at - low) / (high - low or 1), -1e6, 1e6))

    def value(self, share: float) -> float:
        if self.log:
            return float(self.low * (self.high / self.low) ** share)
        return self.low + share * (self.high - self.low)


class Plot:
    """Draws the axes into `box`, and maps data to pixels inside `area`."""

    def __init__(self, scene: Scene, box: Box, x: Axis, y: Axis, title: str = "") -> None:
        self.scene, self.x_axis, self.y_axis = scene, x, y
        if title:
            scene.text(box.left, box.top + BODY / 2, title, bold=True, width=box.width)
        box = box.trimmed(top=28 if title else 6)
        y_ticks = _ticks(y, int(box.height / 55))
        gutter = max([24, *(text_width(words, SMALL) for _, words in y_ticks)]) + 8
        self.area = box.trimmed(gutter + (20 if y.label else 0), 0, 8, 40 if x.label else 22)
        self._draw_y_axis(box, y_ticks)
        self._draw_x_axis(box, _ticks(x, int(self.area.width / 75)))

    def x(self, values: ArrayLike) -> Floats:
        pixels = self.area.left + self.x_axis.share(values) * self.area.width
        return np.clip(pixels, -_FAR_OUTSIDE, _FAR_OUTSIDE)

    def y(self, values: ArrayLike) -> Floats:
        pixels = self.area.bottom - self.y_axis.share(values) * self.area.height
        return np.clip(pixels, -_FAR_OUTSIDE, _FAR_OUTSIDE)

    def data_at(self, x: float, y: float) -> tuple[float, float]:
        """The data under a pixel, held inside the axes."""
        across = min(1, max(0, (x - self.area.left) / self.area.width))
        up = min(1, max(0, (self.area.bottom - y) / self.area.height))
        return self.x_axis.value(across), self.y_axis.value(up)

    def line(
        self,
        xs: ArrayLike,
        ys: ArrayLike,
        colour: str,
        *,
        width: float = 2.2,
        dashed: bool = False,
        alpha: float = 1,
        key: Hashable = None,
    ) -> None:
        path = polyline(self.x(xs), self.y(ys))
        with self.scene.clipped(self.area.inset(-1)):
            self.scene.shape(path, stroke=colour, width=width, dashed=dashed, alpha=alpha, key=key)

    def dots(
        self,
        xs: ArrayLike,
        ys: ArrayLike,
        fill: str | None,
        *,
        size: float = 7,
        marker: str = "o",
        stroke: str | None = None,
        alpha: float = 1,
        key: Hashable = None,
    ) -> None:
        x, y = self.x(xs), self.y(ys)
        with self.scene.clipped(self.area.inset(-size / 2 - 1)):
            self.scene.dots(
                x, y, fill, size=size, marker=marker, stroke=stroke, alpha=alpha, key=key
            )

    def spots(self, xs: ArrayLike, ys: ArrayLike, spot_of: Callable[[int], Spot]) -> None:
        """Make points answer to the pointer: `spot_of` gets the index of the nearest."""
        at_x, at_y = np.ravel(self.x(xs)), np.ravel(self.y(ys))

        def nearest(x: float, y: float) -> Spot | None:
            distances = np.nan_to_num(np.hypot(at_x - x, at_y - y), nan=np.inf)
            is_near = distances.size and distances.min() <= _REACH
            return spot_of(int(distances.argmin())) if is_near else None

        self.scene.spot(self.area.inset(-_REACH), nearest)

    def _draw_y_axis(self, box: Box, ticks: Sequence[tuple[float, str]]) -> None:
        scene, area, palette = self.scene, self.area, self.scene.palette
        heights = np.round(self.y([value for value, _ in ticks])) - 0.5
        if ticks:
            scene.shape(segments(area.left, heights, area.right, heights), stroke=palette.grid)
        for y, (_, words) in zip(heights, ticks, strict=True):
            scene.text(area.left - 7, y, words, size=SMALL, colour=palette.muted, align="right")
        x, label = box.left + BODY / 2, self.y_axis.label
        scene.text(x, area.y, label, align="centre", width=box.height - 16, upright=False)

    def _draw_x_axis(self, box: Box, ticks: Sequence[tuple[float, str]]) -> None:
        scene, area, palette = self.scene, self.area, self.scene.palette
        base, free_from = round(area.bottom) + 0.5, -math.inf
        scene.shape(segments(area.left, base, area.right, base), stroke=palette.line)
        places = np.round(self.x([value for value, _ in ticks])) + 0.5
        if ticks:
            scene.shape(segments(places, base, places, base + 4), stroke=palette.line)
        for x, (_, words) in zip(places, ticks, strict=True):
            half = text_width(words, SMALL) / 2
            if x - half >= free_from and x + half <= box.right + 6:
                scene.text(x, base + 13, words, size=SMALL, colour=palette.muted, align="centre")
                free_from = x + half + 8
        scene.text(area.x, base + 32, self.x_axis.label, align="centre", width=area.width)


def _ticks(axis: Axis, most: int) -> list[tuple[float, str]]:
    values = axis.ticks
    if values is None:
        values = _round_values(axis.low, axis.high, max(2, most), axis.log, axis.whole)
    if axis.write:
        return [(value, axis.write(value)) for value in values]
    # Enough digits to tell neighbours apart, as with years or timestamps.
    for digits in range(4, 17):
        words = [number(value, digits) for value in values]
        if len(set(words)) == len(words):
            break
    if all(abs(value) < 10_000 for value in values):
        words = [word.replace(",", "") for word in words]
    return list(zip(values, words, strict=True))


@lru_cache(maxsize=256)
def _round_values(low: float, high: float, most: int, log: bool, whole: bool) -> tuple[float, ...]:
    if log and high > 30 * low:
        powers = _round_values(math.log10(low), math.log10(high), most, False, True)
        return tuple(10.0**power for power in powers)
    values = MaxNLocator(most, steps=[1, 2, 5, 10], integer=whole).tick_values(low, high)
    slack = (high - low) * 1e-9
    return tuple(
        0.0 if abs(v) < slack else float(v) for v in values if low - slack <= v <= high + slack
    )
