"""What pruning compares: the cost of each choice at a node, and the search for α."""

import numpy as np

from algorithms.trees.pruning.record import AlphaSearch
from gui.explain.explanation import Ranking
from gui.explain.numbers import number
from gui.figures.box import Box
from gui.figures.outlines import rectangle
from gui.figures.plot import Axis, Plot
from gui.figures.scene import Scene
from gui.figures.text import text_width
from gui.figures.trees.impurity import tag
from gui.i18n import tr


def draw_costs(scene: Scene, box: Box, costs: Ranking) -> None:
    palette, choices = scene.palette, costs.candidates
    box = Box.around(box.x, box.y, min(box.width, 520), 30 + 32 * len(choices))
    scene.text(box.left, box.top + 8, costs.title, bold=True, width=box.width)
    left = box.left + max(text_width(choice.name, bold=True) for choice in choices) + 12
    unit = (box.right - left - 80) / (max(choice.score for choice in choices) or 1)
    for index, choice in enumerate(choices):
        y, length = box.top + 44 + 32 * index, max(2, choice.score * unit)
        scene.text(box.left, y, choice.name, bold=choice.chosen)
        fill = palette.mark if choice.chosen else palette.line
        scene.shape(rectangle(Box(left, y - 10, length, 20), 3), fill=fill, key=("cost", index))
        scene.text(left + length + 8, y, choice.shown, bold=choice.chosen, width=72)


def draw_alpha_search(scene: Scene, box: Box, search: AlphaSearch) -> None:
    points = np.unique(np.linspace(0, len(search.leaves) - 1, 300).astype(np.intp))
    leaves, errors = np.asarray(search.leaves), np.asarray(search.errors)
    x_axis = Axis(1, max(2, int(leaves.max())), tr("Leaves"), log=leaves.max() > 30, whole=True)
    plot = Plot(scene, box, x_axis, Axis(0, float(errors.max()) * 1.4 or 1, tr("CV error")))
    plot.line(leaves[points], errors[points], scene.palette.orange)
    size, error = leaves[search.chosen], errors[search.chosen]
    plot.dots(size, error, scene.palette.mark, size=12)
    tag(scene, plot.area, float(plot.x(size)), plot.area.top + 8, f"α = {number(search.alpha)}")
