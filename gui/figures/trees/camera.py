"""From a layout to the screen: the camera follows the step unless the user has moved it.

Words never shrink. Zooming out draws the nodes together, and the levels only as far as they must,
since a wide tree would otherwise be a thin strip.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats, Ints, Mask
from gui.figures.box import Box
from gui.figures.scene import Scene
from gui.figures.spots import Camera, Viewport
from gui.figures.trees.layout import LEAST_FULL_PITCH, PITCH, Layout
from gui.figures.trees.look import Look
from gui.figures.trees.spacing import level_needs, spread

LOWER_LINE = 90  # pixels down to the second line of a crowded last level

_LEGIBLE = 0.88  # of its width, what a card can still be read in
_JUST_UNDER = 0.98
_BUTTONS_HEIGHT = 28  # the zoom buttons stand above the drawing
_FAR_OUTSIDE = 4000  # pixels; the rasteriser overflows on coordinates that are much larger


class Projection(NamedTuple):
    """The centres of the revealed nodes, in pixels."""

    xs: Floats
    ys: Floats  # of each node's level
    scale: float  # of cards and words
    pitch: float  # from one level to the next
    staggered: Mask  # on a level whose nodes take turns on two lines
    drops: Floats  # how far each node hangs below its level


def project(scene: Scene, name: str, box: Box, layout: Layout, look: Look) -> Projection:
    extent, shown = layout.extent(look.revealed), layout.shown(look.revealed)
    depths = layout.depths[:shown]
    levels = int(depths[-1])
    rim = extent.height - levels * PITCH
    flattest = min(1, max(1, box.height - rim) / max(1, levels * PITCH))
    whole = following = Camera(extent.x, extent.y, whole_zoom(layout, look, box))
    crowding = level_needs(layout, shown)[-1] / box.width
    can_stagger = 1 < crowding < 2.4 and extent.height + LOWER_LINE <= box.height
    if look.marked is not None and look.follow and whole.zoom < 1 and not can_stagger:
        following = _following(layout, look, box, whole, flattest)
    stretch = _stretching(whole.zoom, flattest, 0.6 if following is whole else following.zoom)

    # A camera that the user has moved holds until the step goes on to another node.
    name = f"{name} {len(layout.tree)} {look.subject}"
    with_buttons = box.inset(0, -_BUTTONS_HEIGHT)
    x, y, zoom = scene.viewport(name, Viewport(with_buttons, following, whole, stretch))

    scale, pitch = max(1.0, zoom), stretch(zoom) * PITCH
    fits_across = zoom < 1 and zoom <= whole.zoom / _JUST_UNDER
    staggered = (depths == levels) & (can_stagger and fits_across)
    height = levels * pitch + rim * scale + LOWER_LINE * staggered.any()
    above = -extent.top * scale
    root_y = _held(box.y - y * stretch(zoom) - above, height, box.top, box.bottom) + above
    margin = _overhang(layout, shown) * max(0, 1 - zoom)
    left = box.x + (extent.left - x) * zoom
    left = _held(left, extent.width * zoom, box.left + margin, box.right - margin)
    held = Camera(extent.left + (box.x - left) / zoom, (box.y - root_y) / stretch(zoom), zoom)
    scene.viewports[name] = scene.viewports[name]._replace(camera=held)

    xs = box.x + (layout.xs[:shown] - held.x) * zoom
    if fits_across:
        xs = spread(layout, xs, box.left + 3, box.right - 3, staggered)
    xs = np.clip(xs, box.left - _FAR_OUTSIDE, box.right + _FAR_OUTSIDE)
    drops = np.zeros(shown)
    drops[np.flatnonzero(staggered)[1::2]] = LOWER_LINE
    return Projection(xs, root_y + depths * pitch, scale, pitch, staggered, drops)


def whole_zoom(layout: Layout, look: Look, box: Box) -> float:
    extent = layout.extent(look.revealed)
    zoom = min(look.largest, box.width / extent.width, box.height / extent.height)
    if zoom >= 1:
        return zoom
    overhang = _overhang(layout, layout.shown(look.revealed))
    return min(_JUST_UNDER, _zoom_to_fit(extent.width, overhang, box))


def _following(layout: Layout, look: Look, box: Box, whole: Camera, flattest: float) -> Camera:
    """Near enough to read the marked node and its children, with as much around them as fits."""
    shown, place = layout.shown(look.revealed), layout.place_of(look.marked or 0)
    first, end = np.searchsorted(layout.parents[1:shown], [place, place + 1]) + 1
    core = np.append(place, np.arange(first, end))
    nearest = np.minimum(layout.gaps[core], np.where(core + 1 < shown, layout.gaps[core + 1], 1e18))
    least = float(((layout.slots[core] * _LEGIBLE + 4) / nearest).max())
    if level_needs(layout, shown)[layout.depths[core]].max() * _LEGIBLE <= box.width:
        least = 0
    if whole.zoom >= least and flattest * PITCH >= LEAST_FULL_PITCH:
        return whole

    def span(places: Ints) -> tuple[float, float]:
        xs, halves = layout.xs[places], layout.slots[places] / 2 + 8
        return float((xs - halves).min()), float((xs + halves).max())

    left, right = span(np.append(core, layout.parents[place]))
    overhang = _overhang(layout, shown)
    zoom = whole.zoom if whole.zoom >= least else _zoom_to_fit(right - left, overhang, box)
    zoom = min(1, max(zoom, least, whole.zoom / _JUST_UNDER))
    x, reach = (left + right) / 2, (box.width / 2 - overhang * (1 - zoom)) / zoom
    for left, right in (span(core), span(core[:1])):
        x = min(max(x, right - reach), left + reach)
    # The children come first, and then as many ancestors as there is room for.
    own = float(layout.depths[place]) * PITCH
    below = PITCH if end > first or look.decided is not None else 0
    y = min(own + below + 60 - box.height / 2, own - 50 + box.height / 2)
    return Camera(x, y, zoom)


def _stretching(whole: float, flattest: float, open_at: float) -> Callable[[float], float]:
    """The vertical scale at each zoom: from all levels in view up to their natural pitch."""
    ends = np.log([whole, max(open_at, whole / _JUST_UNDER)])
    return lambda zoom: max(zoom * (zoom >= 1), float(np.interp(np.log(zoom), ends, [flattest, 1])))


def _overhang(layout: Layout, shown: int) -> float:
    """How far an outer card can stand out once the nodes are drawn together."""
    return min(50.0, float(layout.slots[:shown].max()) / 2) + 5


def _zoom_to_fit(width: float, overhang: float, box: Box) -> float:
    return max(1, box.width - 2 * overhang) / max(1, width - 2 * overhang)


def _held(start: float, length: float, low: float, high: float) -> float:
    """Where a stretch starts if it is centred when it fits, and otherwise leaves no gap."""
    if length <= high - low:
        return (low + high - length) / 2
    return min(low, max(start, high - length))
