"""An axis for each kind of attribute."""

import math
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.regression.dataset import Attribute
from gui.explain.numbers import fixed
from gui.figures.plot import Axis
from gui.figures.text import SMALL, elide

_CURVE_POINTS = 200
_NAMED_LEVELS = 30
_DAY = 86_400


def axis_for(attribute: Attribute, margin: float) -> Axis:
    if attribute.levels is not None:
        return _of_levels(attribute.name, attribute.levels)
    axis = Axis.spanning(attribute.values, attribute.name, margin)
    if attribute.is_date:
        return _with_dates(axis)
    is_timestamp = 1e9 <= axis.low < 1e15 and 20 < axis.high - axis.low < axis.low / 10
    return replace(axis, write=lambda value: fixed(value, 0)) if is_timestamp else axis


def across(axis: Axis) -> Floats:
    """Where a curve is computed."""
    return np.linspace(axis.low, axis.high, _CURVE_POINTS)


def including(axis: Axis, values: Floats) -> Axis:
    """The axis, widened only if it must be."""
    values = values[np.isfinite(values)]
    if ((values >= axis.low) & (values <= axis.high)).all():
        return axis
    wider = Axis.spanning(np.append(values, [axis.low, axis.high]))
    return replace(axis, low=wider.low, high=wider.high)


def _of_levels(name: str, levels: tuple[str, ...]) -> Axis:
    def write(level: float) -> str:
        return elide(levels[int(level)], 90, SMALL)

    ticks = tuple(range(0, len(levels), 1 + len(levels) // _NAMED_LEVELS))
    return Axis(-0.6, len(levels) - 0.4, name, write=write, ticks=ticks)


def _with_dates(axis: Axis) -> Axis:
    """Ticks at the starts of years, months, days or minutes: the longest that give a few."""
    ends = (np.array([axis.low, axis.high]) * _DAY).astype("datetime64[s]")
    for unit in ("datetime64[Y]", "datetime64[M]", "datetime64[D]", "datetime64[m]"):
        first, last = ends.astype(unit).astype(np.int64).tolist()
        if last - first >= 3:
            break
    starts = np.arange(first + 1, last + 1, max(1, math.ceil((last - first) / 6))).astype(unit)
    days = starts.astype("datetime64[s]").astype(float) / _DAY
    words = {day: str(start).replace("T", " ") for day, start in zip(days, starts, strict=True)}
    return replace(axis, ticks=tuple(words), write=words.__getitem__)
