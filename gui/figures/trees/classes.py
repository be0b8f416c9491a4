"""Each class's colour and shape. A numeric target gets shades of blue instead."""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Ints
from algorithms.trees.dataset import Dataset
from algorithms.trees.summaries import Summaries
from algorithms.trees.tree import Tree
from gui.explain.numbers import number
from gui.explain.trees.names import class_name, class_order, short
from gui.figures.box import Box
from gui.figures.outlines import rectangle
from gui.figures.parts import Key, legend
from gui.figures.scene import MARKERS, Scene
from gui.figures.text import SMALL, text_width
from gui.palette import Palette

SHADES = 8
LEGEND_HEIGHT = 22
_BUTTONS_WIDTH = 110  # the zoom buttons, which share the legend's line


class Colouring:
    """Sorts classes, or the target's numbers, into the `SHADES` shades."""

    def __init__(self, data: Dataset) -> None:
        self.data = data
        self._shade_of_class = np.argsort(class_order(data)) % SHADES
        values = data.y[data.rows] if data.regression else np.zeros(1)
        self.low, self.high = float(values.min()), float(values.max())

    def shades(self, targets: ArrayLike) -> Ints:
        if not self.data.regression:
            return np.asarray(self._shade_of_class[np.asarray(targets, np.intp)])
        return np.asarray(np.clip(self._share(targets) * SHADES, 0, SHADES - 1), np.intp)

    def colour(self, palette: Palette, shade: int) -> str:
        if self.data.regression:
            return palette.tint(palette.blue, 0.3 + 0.7 * shade / (SHADES - 1))
        return palette.nth(shade)

    def marker(self, shade: int) -> str:
        return "o" if self.data.regression else MARKERS[shade]

    def legend(self, scene: Scene, box: Box, trail: Sequence[str] = ()) -> Box:
        """Draws one line at the top of `box`, with the way to a node, and returns the rest."""
        keys = [
            Key(name, self.colour(scene.palette, s), self.marker(s)) for s, name in self._keys()
        ]
        line, rest = box.cut_top(LEGEND_HEIGHT, gap=4)
        line = line.trimmed(right=_BUTTONS_WIDTH)
        legend(scene, line, keys)
        room = line.width - sum(text_width(key.label, SMALL) + 36 for key in keys) - 8
        for skipped in range(len(trail)):
            words = "  ›  ".join(["…"] * bool(skipped) + list(trail[skipped:]))
            if text_width(words, SMALL) <= room:
                y, muted = line.top + 9.5, scene.palette.muted
                scene.text(line.right, y, words, size=SMALL, colour=muted, align="right")
                break
        return rest

    def bar(
        self,
        scene: Scene,
        box: Box,
        groups: Tree | Summaries,
        index: int,
        key: Hashable,
        alpha: float = 1,
    ) -> None:
        """A group's classes side by side, or how high its mean lies."""
        left = box.left
        for place, (colour, share) in enumerate(self._parts(scene.palette, groups, index)):
            if share > 0:
                part = rectangle(box._replace(left=left, width=box.width * share))
                scene.shape(part, fill=colour, alpha=alpha, key=(key, "bar", place))
                left += box.width * share

    def _keys(self) -> list[tuple[int, str]]:
        data = self.data
        if data.regression:
            ends = ((0, self.low), (SHADES - 1, self.high))
            return [(shade, f"{short(data.target.name)} = {number(y)}") for shade, y in ends]
        names = [class_name(data.classes[label]) for label in class_order(data)[: 2 * SHADES]]
        if len(names) == 2 and names != ["+", "−"]:
            names = [f"{name} ({sign})" for name, sign in zip(names, "+−", strict=True)]
        return [(index % SHADES, name) for index, name in enumerate(names)]

    def _parts(
        self, palette: Palette, groups: Tree | Summaries, index: int
    ) -> Sequence[tuple[str, float]]:
        if self.data.regression:
            share = float(np.nan_to_num(self._share(groups.prediction[index])))
            return [(palette.blue, share), (palette.tint(palette.blue, 0.2), 1 - share)]
        weight = float(groups.weight[index])
        if not weight:
            return [(palette.line, 1.0)]
        by_shade = np.bincount(self._shade_of_class, groups.counts(index)).tolist()
        return [(palette.nth(shade), part / weight) for shade, part in enumerate(by_shade)]

    def _share(self, values: ArrayLike) -> Floats:
        return np.asarray((np.asarray(values, float) - self.low) / (self.high - self.low or 1))
