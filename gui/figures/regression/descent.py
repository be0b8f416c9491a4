"""Gradient descent: θ's path over the contours of SSE, beside the line that it stands for."""

import math
from dataclasses import replace

import numpy as np

from algorithms.regression.descent import Descent
from gui.explain.numbers import number
from gui.explain.regression.descent import standardising
from gui.figures.box import Box
from gui.figures.outlines import ellipse, rectangle
from gui.figures.parts import Key, legend
from gui.figures.plot import Axis, Plot
from gui.figures.regression.axes import across, including
from gui.figures.regression.cloud import Cloud
from gui.figures.regression.picture import Picture, headline, sample_note
from gui.figures.scene import Scene
from gui.figures.text import SMALL, text_width
from gui.i18n import tr

_RINGS = (1.6, 1.4, 1.2, 1.0, 0.8, 0.6, 0.4, 0.2)  # radii, as shares of the reach
_LABELLED_RINGS = (0.4, 0.8, 1.2)
_MOST_DOTS = 120


def reach(best: tuple[float, float]) -> float:
    """How far the bottom of the bowl is from θ = 0, which sets the scale of the map."""
    return math.hypot(*best) or 1


def draw_descent(
    scene: Scene, cloud: Cloud, along: int, descent: Descent, moves: int
) -> tuple[Plot, Picture]:
    bowl, theta, palette = descent.bowl, descent.path[moves], scene.palette
    name, box = cloud.data.attributes[along].name, sample_note(scene, scene.box, cloud)
    rest = headline(scene, box, "f̂ = θ₀ + θ₁ z", f"SSE = {number(bowl.sse(theta), 6)}")
    strip, rest = rest.cut_top(16, gap=8)
    words = tr("One standardised attribute: {formula}", formula=standardising(descent, name))
    scene.text(strip.left, strip.y, words, colour=palette.muted, width=strip.width)
    if rest.height > 440:
        rest, lower = rest.rows(5, 2, gap=4)
        _draw_errors(scene, lower, descent, moves)
    left, right = rest.columns(1, 1, gap=20)
    contours = _draw_map(scene, left, descent, moves)

    y_axis = cloud.frame.y_axis
    if abs(y_axis.share(descent.path[0, 0]) - 0.5) < 2:
        y_axis = including(y_axis, descent.path[0, :1])
    keys = [Key(tr("This θ"), palette.orange, "-"), Key(tr("Normal equation"), palette.good, "--")]
    picture = Picture(scene, right, cloud, along, keys=keys, y_axis=y_axis)
    z = bowl.z(across(picture.plot.x_axis))
    picture.points()
    picture.curve(theta[0] + theta[1] * z)
    picture.curve(bowl.best[0] + bowl.best[1] * z, palette.good, dashed=True, key="best line")
    return contours, picture


def _draw_map(scene: Scene, box: Box, descent: Descent, moves: int) -> Plot:
    palette, bowl = scene.palette, descent.bowl
    keys = [Key(tr("Equal SSE"), palette.tint(palette.blue, 0.5), "-"), Key("θ̂", palette.good, "*")]
    box = box.trimmed(top=legend(scene, box._replace(height=20), keys))
    # The same scale both ways, so that the path is seen to cross the contours at right angles.
    width, height = box.width - 62, box.height - 46
    radius = reach(bowl.best) * (2.5 if descent.outcome == "diverged" else 1)
    half = 1.2 * radius / min(width, height)
    (x, y), across_, up = bowl.best, half * width, half * height
    plot = Plot(scene, box, Axis(x - across_, x + across_, "θ₀"), Axis(y - up, y + up, "θ₁"))
    centre = float(plot.x(x)), float(plot.y(y))
    wide, tall = float(plot.x(x + radius)) - centre[0], centre[1] - float(plot.y(y + radius))
    with scene.clipped(plot.area):
        for share in _RINGS:
            ring = ellipse(Box.around(*centre, 2 * share * wide, 2 * share * tall))
            scene.shape(ring, stroke=palette.tint(palette.blue, 0.75 - 0.33 * share), width=1.2)
    for share in _LABELLED_RINGS:
        if (top := centre[1] - share * tall) > plot.area.top + 6:
            words = number(bowl.sse(np.array([x, y + share * radius])), 3)
            gap = Box.around(centre[0], top, text_width(words, SMALL) + 6, SMALL + 2)
            scene.shape(rectangle(gap), fill=palette.paper)
            scene.text(gap.x, gap.y, words, size=SMALL, colour=palette.muted, align="centre")
    # The moves to come wait at the present θ, so that the path keeps one length and can morph.
    xs, ys = descent.path[np.minimum(np.arange(len(descent.path)), moves)].T
    plot.line(xs, ys, palette.orange, width=1.6, key="path")
    plot.dots(xs[:_MOST_DOTS], ys[:_MOST_DOTS], palette.orange, size=6, key="visited")
    plot.dots(xs[-1:], ys[-1:], palette.orange, size=12, stroke=palette.paper, key="theta")
    plot.dots([x], [y], palette.good, size=18, marker="*")
    return plot


def _draw_errors(scene: Scene, box: Box, descent: Descent, moves: int) -> None:
    steps = np.unique(np.linspace(0, len(descent.path) - 1, 60).round().astype(int))
    errors = np.array([descent.bowl.sse(theta) for theta in descent.path[steps]])
    x_axis = Axis(0, max(1, len(descent.path) - 1), tr("Moves"), whole=True)
    plot = Plot(scene, box, x_axis, replace(Axis.spanning([0, *errors], "SSE"), low=0))
    now, orange = descent.bowl.sse(descent.path[moves]), scene.palette.orange
    plot.line(np.minimum(steps, moves), np.where(steps <= moves, errors, now), orange, key="errors")
    plot.dots([moves], [now], orange, size=8, key="error")
