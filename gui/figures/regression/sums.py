"""What the matrices of the normal equation mean: a cell's sum, and the shape of the bowl."""

import math

import numpy as np

from algorithms.arrays import Floats
from gui.explain.numbers import number
from gui.explain.regression.matrices import WRITTEN_ROWS, Valley
from gui.figures.box import Box
from gui.figures.outlines import polyline
from gui.figures.parts import Key, legend
from gui.figures.plot import Axis, Plot
from gui.figures.regression.picture import Picture, stems
from gui.figures.scene import Scene
from gui.figures.text import SMALL, text_width
from gui.i18n import tr

_RINGS = (0.2, 0.4, 0.6, 0.8, 1.0)


def draw_products(box: Box, beside: Picture, products: Floats, name: str) -> None:
    """Each row's part in a cell as a height, over the same attribute as the picture beside it."""
    scene, used = beside.scene, ~beside.cloud.left_out & np.isfinite(products)
    xs, ys, mark = beside.xs[used], products[used], scene.palette.mark
    key = Key(tr("These heights add up to the cell"), mark)
    box = box.trimmed(top=legend(scene, box._replace(height=20), [key]))
    plot = Plot(scene, box, beside.plot.x_axis, Axis.spanning(np.append(ys, 0), name, 0.14))
    across, up = plot.x(xs), plot.y(ys)
    scene.shape(stems(across, up, plot.y(0 * ys)), fill=mark, alpha=0.55, key="stems")
    plot.dots(xs, ys, mark, size=0.8 * beside.size, key="products")
    free_from = plot.area.left
    for index in np.argsort(xs) if len(xs) <= WRITTEN_ROWS else ():
        words = number(ys[index])
        half, x = text_width(words, SMALL) / 2, across[index]
        if free_from <= x - half and x + half <= plot.area.right:
            scene.text(x, up[index] - 13, words, size=SMALL, align="centre")
            free_from = x + half + 4


def draw_valley(scene: Scene, box: Box, valley: Valley) -> None:
    """The bowl from above. It has no scale, so it does not tell where θ̂ is."""
    palette = scene.palette
    keys = [Key(tr("Equal SSE"), palette.tint(palette.blue, 0.5), "-"), Key("θ̂", palette.good, "*")]
    box = box.trimmed(top=legend(scene, box._replace(height=20), keys))
    across, up = (Axis(-1.1, 1.1, symbol, ticks=()) for symbol in valley.symbols)
    plot = Plot(scene, box._replace(height=min(box.height, box.width)), across, up)
    angles, lag = np.linspace(0, 2 * math.pi, 80), math.acos(valley.slant)
    for size in _RINGS:
        ring = polyline(plot.x(size * np.cos(angles)), plot.y(size * np.cos(angles + lag)))
        scene.shape(ring, stroke=palette.tint(palette.blue, 0.85 - 0.45 * size), width=1.3)
    plot.dots([0], [0], palette.good, size=18, marker="*")
