"""The fit of one degree, over the training and held-out error of every degree."""

from collections.abc import Callable, Sequence

import numpy as np

from algorithms.arrays import Floats
from algorithms.regression.validation import Sweep
from gui.explain.numbers import number
from gui.explain.regression.degree import held_out_name
from gui.figures.box import Box
from gui.figures.outlines import rectangle
from gui.figures.parts import Key, legend
from gui.figures.plot import Axis, Plot
from gui.figures.regression.cloud import Cloud, Trace
from gui.figures.regression.overlays import overlay_keys, true_key
from gui.figures.regression.picture import Picture
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import SMALL, text_width
from gui.i18n import tr


def draw_curve(
    scene: Scene,
    box: Box,
    cloud: Cloud,
    degree: int,
    trace: Trace,
    fan: Sequence[Floats],
    truth: Floats | None,
) -> Picture:
    palette, is_plane = scene.palette, cloud.data.is_plane
    keys = [
        true_key(scene, is_plane),
        Key(tr("Degree {degree}", degree=degree), palette.orange, "-" if is_plane else "D"),
        *overlay_keys(scene, fan, truth),
    ]
    picture = Picture(scene, box, cloud, 0 if is_plane else None, keys=keys)
    picture.fan(fan)
    picture.curve(truth, palette.nth(2), dashed=True, key="truth")
    picture.points()
    picture.curve(trace.curve)
    if not is_plane:
        picture.predicted(trace)
    return picture


def draw_errors(
    scene: Scene,
    box: Box,
    sweep: Sweep,
    degree: int,
    up_to: int,
    held_out: bool,
    spot_of: Callable[[int], Spot],
) -> None:
    """The errors of degrees 1 to `up_to`, with `degree` lit. `held_out` adds the second curve."""
    palette, highest = scene.palette, len(sweep.models)
    best = sweep.best if held_out and up_to == highest else None
    keys = [Key(tr("Training MSE"), palette.blue)]
    if held_out:
        keys.append(
            Key(tr("Held-out MSE ({method})", method=held_out_name(sweep)), palette.orange, "s")
        )
    if best:
        keys.append(Key(tr("Best: degree {degree}", degree=best), palette.good, "*"))
    box = box.trimmed(top=legend(scene, box._replace(height=40), keys) + 12)
    x_axis = Axis(0.5, highest + 0.5, tr("Degree"), ticks=tuple(range(1, highest + 1)))
    y_axis, beneath = _error_axis(sweep, held_out), len(scene.marks)
    plot = Plot(scene, box, x_axis, y_axis)
    width = plot.area.width / highest
    columns = [
        plot.area._replace(left=plot.area.left + i * width, width=width) for i in range(highest)
    ]
    scene.shape(rectangle(columns[degree - 1], 4), fill=palette.lit, key="degree")
    scene.marks.insert(beneath, scene.marks.pop())
    for index, column in enumerate(columns[:up_to]):
        scene.spot(column, spot_of(index + 1))
    _series(plot, sweep.train_mse[:up_to], palette.blue, "o")
    if held_out:
        _series(plot, sweep.cv_mse[:up_to], palette.orange, "s")
    if best:
        plot.dots([best], [sweep.cv_mse[best - 1]], palette.good, size=20, marker="*", key="best")


def _error_axis(sweep: Sweep, held_out: bool) -> Axis:
    """Errors that explode would flatten the others, so they go off the top, with their values."""
    errors = sweep.train_mse
    if held_out and sweep.best:
        cv = sweep.cv_mse
        ceiling = min(np.nanmax(cv), 1.1 * cv[0])
        errors = np.append(errors, [cv[sweep.best - 1], ceiling])
    axis = Axis.spanning(errors, margin=0.1)
    least = min(sweep.models[0].basis.to_target_units(1e-6), 1e150)
    return Axis(max(0, axis.low), max(axis.high, least * least), "MSE")


def _series(plot: Plot, errors: Floats, colour: str, marker: str) -> None:
    degrees, top, scene = np.arange(1, len(errors) + 1), plot.y_axis.high, plot.scene
    is_off, held = errors > top, np.minimum(errors, top)
    for index in range(1, len(errors)):
        pair = slice(index - 1, index + 1)
        plot.line(degrees[pair], held[pair], colour, width=2, dashed=bool(is_off[pair].any()))
    plot.dots(degrees[~is_off], errors[~is_off], colour, size=8, marker=marker)
    plot.dots(degrees[is_off], held[is_off], colour, size=10, marker="^")
    free_from = -np.inf
    for degree, error in zip(degrees[is_off], errors[is_off], strict=True):
        words, x = number(error, 3), float(plot.x(degree))
        half = text_width(words, SMALL) / 2
        if np.isfinite(error) and free_from <= x - half and x + half <= scene.width:
            scene.text(x, plot.area.top - 13, words, size=SMALL, colour=colour, align="centre")
            free_from = x + half + 6
