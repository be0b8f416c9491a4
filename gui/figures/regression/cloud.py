"""The points that are drawn, and the axes that hold still around them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from algorithms.regression.dataset import Dataset
from algorithms.regression.experiments import Points
from algorithms.regression.generated import X_RANGE
from algorithms.regression.model import Model
from algorithms.regression.prediction import curve
from algorithms.regression.validation import models_of_degrees
from gui.figures.plot import Axis
from gui.figures.regression.axes import across, axis_for, including

MOST_POINTS = 1200
FEW_POINTS = 40


class Trace(NamedTuple):
    """A function's values at the drawn points and, if it can be drawn as one, along a curve."""

    at_points: Floats
    curve: Floats | None = None


@dataclass(frozen=True, eq=False)
class Frame:
    """Chosen from the table alone, so that no experiment moves it."""

    sample: Ints
    size: int  # of the data that was sampled
    x_axes: tuple[Axis, ...]
    y_axis: Axis  # with room for the straight line's predictions
    bare_y_axis: Axis  # which gives nothing away

    @staticmethod
    def around(data: Dataset) -> "Frame":
        sample = np.arange(len(data))
        if not len(data):
            y_axis = Axis(*X_RANGE, data.target)
            x_axes = tuple(Axis(*X_RANGE, attribute.name) for attribute in data.attributes)
            return Frame(sample, 0, x_axes, y_axis, y_axis)
        if len(data) > MOST_POINTS:
            first = data.attributes[0].values
            extremes = [first.argmin(), first.argmax(), data.y.argmin(), data.y.argmax()]
            drawn = np.random.default_rng(0).choice(len(data), MOST_POINTS - 4, replace=False)
            sample = np.union1d(drawn, extremes)
        shown = data.take(sample)
        margin = 0.04 if len(data) > FEW_POINTS else 0.1 if len(data) > 8 else 0.3
        (line,) = models_of_degrees(shown, [1], intercept=True)
        return Frame(
            sample,
            len(data),
            tuple(axis_for(attribute, margin) for attribute in shown.attributes),
            Axis.spanning([shown.y, line.predict(shown)], data.target, margin),
            Axis.spanning(shown.y, data.target, margin),
        )


@dataclass(frozen=True, eq=False)
class Cloud:
    data: Dataset
    ids: Ints
    left_out: Mask
    total: int  # the points that there are, drawn or not
    frame: Frame

    @staticmethod
    def of(points: Points, frame: Frame) -> "Cloud":
        shown = np.append(frame.sample, np.arange(frame.size, len(points.data)))
        shown = shown[~points.removed[shown]]
        data, total = points.data.take(shown), len(points.data) - int(points.removed.sum())
        if data.is_plane:  # points placed by hand may lie outside a table that was edited since
            frame = replace(
                frame,
                x_axes=(including(frame.x_axes[0], data.attributes[0].values),),
                y_axis=including(frame.y_axis, data.y),
                bare_y_axis=including(frame.bare_y_axis, data.y),
            )
        return Cloud(data, points.ids[shown], points.left_out[shown], total, frame)

    @property
    def grid(self) -> Floats:
        """Where a curve over the first attribute is computed."""
        return across(self.frame.x_axes[0])

    def curve(self, model: Model) -> Floats:
        return curve(model, self.data, 0, self.grid)

    def trace(self, model: Model) -> Trace:
        return Trace(model.predict(self.data), self.curve(model) if self.data.is_plane else None)
