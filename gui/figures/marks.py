"""A mark is one outline, stamped at one or more places. Text, dots and shapes are all marks."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.path import Path

from algorithms.arrays import Floats
from gui.figures.box import Box

Rgba = tuple[float, float, float, float]
CLEAR: Rgba = (0.0, 0.0, 0.0, 0.0)


class Mark(NamedTuple):
    key: Hashable  # marks with the same key in two scenes move from one to the other
    path: Path
    places: Floats
    fill: Rgba
    stroke: Rgba = CLEAR
    width: float = 0.0
    dashed: bool = False
    clip: Box | None = None
    text: str | None = None


def between(before: Sequence[Mark], after: Sequence[Mark], progress: float) -> list[Mark]:
    """A frame of the change from one scene to the next: marks move, fade out or fade in."""
    leaving = {mark.key: mark for mark in before}
    frame = []
    for mark in after:
        old = leaving.get(mark.key)
        if old is not None and _can_morph(old, mark):
            frame.append(_morphed(leaving.pop(mark.key), mark, progress))
        else:
            frame.append(_faded(mark, progress))
    # What leaves goes quickly, so that old and new text do not lie on each other for long.
    remaining = 1 - 2 * progress
    return frame + [_faded(mark, remaining) for mark in leaving.values() if remaining > 0]


def _can_morph(old: Mark, new: Mark) -> bool:
    same_outline = np.shape(old.path.vertices) == np.shape(new.path.vertices)
    return old.text == new.text and same_outline and old.places.shape == new.places.shape


def _morphed(old: Mark, new: Mark, progress: float) -> Mark:
    path = new.path
    if old.path is not path:
        start = np.asarray(old.path.vertices)
        path = Path(start + (np.asarray(path.vertices) - start) * progress, path.codes)
    return new._replace(
        path=path,
        places=old.places + (new.places - old.places) * progress,
        fill=_blend(old.fill, new.fill, progress),
        stroke=_blend(old.stroke, new.stroke, progress),
        width=old.width + (new.width - old.width) * progress,
    )


def _faded(mark: Mark, opacity: float) -> Mark:
    return mark._replace(
        fill=(*mark.fill[:3], mark.fill[3] * opacity),
        stroke=(*mark.stroke[:3], mark.stroke[3] * opacity),
    )


def _blend(old: Rgba, new: Rgba, progress: float) -> Rgba:
    if old == new:
        return new
    # A clear colour has no hue to blend from.
    start, end = old[:3] if old[3] else new[:3], new[:3] if new[3] else old[:3]
    red, green, blue = (a + (b - a) * progress for a, b in zip(start, end, strict=True))
    return red, green, blue, old[3] + (new[3] - old[3]) * progress
