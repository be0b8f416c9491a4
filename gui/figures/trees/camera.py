"""From a layout to the screen: the camera follows the step unless the user has moved it."""

from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats
from gui.figures.box import Box
from gui.figures.scene import Scene
from gui.figures.spots import Camera
from gui.figures.trees.layout import PITCH, Layout
from gui.figures.trees.look import Look

LARGEST_FIT = 1.6
_SIDE_MARGIN = 30  # zoomed out, words keep their size, so the outer ones need room
_FAR_OUTSIDE = 4000  # pixels; the rasteriser overflows on coordinates that are much larger


class Projection(NamedTuple):
    """The centres of the revealed nodes, in pixels."""

    xs: Floats
    ys: Floats
    scale: float  # of cards and words, which never shrink
    pitch: float  # from one level to the next


def project(scene: Scene, name: str, box: Box, layout: Layout, look: Look) -> Projection:
    extent, shown = layout.extent(look.revealed), layout.shown(look.revealed)
    whole = following = _fitting(extent, box)
    if look.marked is not None and look.follow and whole.zoom < 1:
        place = layout.place_of(look.marked)
        # The node and its children come first, and then as much of its past as there is room for.
        y = (layout.depths[place] + 1) * PITCH + 55 - box.height / 2
        y = min(y, layout.depths[place] * PITCH - 30 + box.height / 2)
        following = Camera(float(layout.xs[place]), float(y), 1.0)
    x, y, zoom = scene.viewport(name, box, following, whole)

    # Zoomed out, a wide tree would be a thin strip: its levels close up only as far as they must.
    scale, levels = max(1.0, zoom), float(layout.depths[shown - 1])
    rim = (extent.height - levels * PITCH) * scale
    pitch = zoom * PITCH
    if zoom < 1 and levels * pitch < box.height:
        pitch = min(PITCH, max(1, box.height - rim) / max(1, levels))
    top = -extent.top * scale
    root_y = _held(box.y - y / PITCH * pitch - top, levels * pitch + rim, box.top, box.bottom) + top
    margin = _SIDE_MARGIN * (zoom < 1)
    left = box.x + (extent.left - x) * zoom
    left = _held(left, extent.width * zoom, box.left + margin, box.right - margin)
    held = Camera(extent.left + (box.x - left) / zoom, (box.y - root_y) / pitch * PITCH, zoom)
    scene.viewports[name] = scene.viewports[name]._replace(camera=held)

    xs = box.x + (layout.xs[:shown] - held.x) * zoom
    xs = np.clip(xs, box.left - _FAR_OUTSIDE, box.right + _FAR_OUTSIDE)
    return Projection(xs, root_y + layout.depths[:shown] * pitch, scale, pitch)


def _fitting(extent: Box, box: Box) -> Camera:
    zoom = min(LARGEST_FIT, box.width / extent.width, box.height / extent.height)
    if zoom < 1:
        zoom = min(zoom, (box.width - 2 * _SIDE_MARGIN) / extent.width)
    return Camera(extent.x, extent.y, zoom)


def _held(start: float, length: float, low: float, high: float) -> float:
    """Where a stretch starts if it is centred when it fits, and otherwise leaves no gap."""
    if length <= high - low:
        return (low + high - length) / 2
    return min(low, max(start, high - length))
