"""Curves that are not the fit (mere hypotheses, the learner's line), and keys for legends."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats
from gui.figures.parts import Key
from gui.figures.regression.cloud import FEW_POINTS, Cloud, Trace
from gui.figures.regression.picture import Picture
from gui.figures.scene import Scene
from gui.i18n import tr


def draw_candidates(picture: Picture, degree: int, intercept: bool) -> None:
    """Curves of the chosen form, through heights that owe nothing to the fit."""
    x_axis, y_axis, grid = picture.plot.x_axis, picture.plot.y_axis, picture.cloud.grid
    bends, palette = np.random.default_rng(3), picture.scene.palette
    for level, tilt in ((0.62, -0.2), (0.42, -0.22), (0.5, 0.12)):
        weights = [level, tilt, *bends.normal(0, 0.07, 8)][: max(0, degree) + 1]
        shares = np.polynomial.chebyshev.chebval(2 * x_axis.share(grid) - 1, weights)
        ys = y_axis.low + shares * (y_axis.high - y_axis.low)
        if not intercept:
            ys = grid / grid[np.abs(grid).argmax()] * ys[len(ys) // 2]
        picture.curve(ys, palette.tint(palette.orange, 0.7), True, f"candidate {level}")


def draw_own(picture: Picture, own: Trace) -> None:
    colour = picture.scene.palette.nth(3)
    picture.squares(own.at_points, colour)
    picture.curve(own.curve, colour, key="own")


def own_keys(scene: Scene, cloud: Cloud) -> list[Key]:
    colour, is_all = scene.palette.nth(3), len(cloud.data) <= FEW_POINTS
    squares = tr("Squared errors") if is_all else tr("Some of the squared errors")
    return [Key(tr("Your line"), colour, "-"), Key(squares, scene.palette.tint(colour, 0.4), "s")]


def true_key(scene: Scene, is_plane: bool) -> Key:
    """Where predictions are plotted against the true values, these are the diagonal."""
    blue = scene.palette.blue
    return Key(tr("True values"), blue) if is_plane else Key(tr("A perfect fit"), blue, "-")


def overlay_keys(scene: Scene, fan: Sequence[Floats], truth: Floats | None) -> list[Key]:
    palette, keys = scene.palette, []
    if fan:
        keys.append(Key(tr("Refits on resampled rows"), palette.tint(palette.orange, 0.45), "-"))
    if truth is not None:
        keys.append(Key(tr("The true f"), palette.nth(2), "--"))
    return keys
