"""The usual shapes, as paths for `Scene.shape`."""

import numpy as np
from matplotlib.path import Path
from numpy.typing import ArrayLike

from gui.figures.box import Box

_CORNER = [Path.LINETO, Path.CURVE3, Path.CURVE3]
_ROUNDED = np.array([Path.MOVETO, *_CORNER * 4, Path.CLOSEPOLY], np.uint8)


def rectangle(box: Box, radius: float = 0) -> Path:
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    r = max(0, min(radius, box.width / 2, box.height / 2))
    xs = [left + r, right - r, right, right, right, right, right - r]
    ys = [top, top, top, top + r, bottom - r, bottom, bottom]
    xs += [left + r, left, left, left, left, left + r, left + r]
    ys += [bottom, bottom, bottom - r, top + r, top, top, top]
    return Path(np.array([xs, ys], float).T, _ROUNDED)


def ellipse(box: Box) -> Path:
    circle = Path.unit_circle()
    radii = np.array([box.width / 2, box.height / 2])
    return Path(np.asarray(circle.vertices) * radii + (box.x, box.y), circle.codes)


def polyline(xs: ArrayLike, ys: ArrayLike) -> Path:
    """NaN leaves a gap."""
    return Path(np.column_stack([np.ravel(xs), np.ravel(ys)]))


def segments(x0: ArrayLike, y0: ArrayLike, x1: ArrayLike, y1: ArrayLike) -> Path:
    """One straight line or many; the four arguments broadcast."""
    ends = np.stack(np.broadcast_arrays(*map(np.atleast_1d, (x0, y0, x1, y1))), axis=-1)
    return Path(ends.reshape(-1, 2), np.tile([Path.MOVETO, Path.LINETO], ends.size // 4))


def polygons(xs: ArrayLike, ys: ArrayLike) -> Path:
    """One closed polygon, or one for each row of two-dimensional `xs` and `ys`."""
    corners = np.stack([np.atleast_2d(xs), np.atleast_2d(ys)], axis=-1)
    closed = np.concatenate([corners, corners[:, :1]], axis=1)
    codes = [Path.MOVETO, *[Path.LINETO] * (corners.shape[1] - 1), Path.CLOSEPOLY]
    return Path(closed.reshape(-1, 2), np.tile(codes, len(closed)))


def rectangles(left: ArrayLike, top: ArrayLike, right: ArrayLike, bottom: ArrayLike) -> Path:
    """Many bars or squares as one path; the four arguments broadcast."""
    x0, y0, x1, y1 = np.broadcast_arrays(*map(np.atleast_1d, (left, top, right, bottom)))
    # All wound the same way, or overlapping ones would cancel out.
    x0, x1, y0, y1 = np.minimum(x0, x1), np.maximum(x0, x1), np.minimum(y0, y1), np.maximum(y0, y1)
    return polygons(np.column_stack([x0, x1, x1, x0]), np.column_stack([y0, y0, y1, y1]))
