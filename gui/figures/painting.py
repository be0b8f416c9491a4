"""Marks on a matplotlib figure, which any backend can then show or save."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox, IdentityTransform

from gui.figures.marks import Mark
from gui.figures.scene import Scene

PIXELS_PER_INCH = 96
_SOLID, _DASHED = (0, None), (0, (4, 3))


class SceneArtist(Artist):
    """Draws all marks in a few renderer calls: an artist for each would take ten times as long."""

    def __init__(self) -> None:
        super().__init__()
        self.marks: Sequence[Mark] = ()
        self.scene_width = 1.0

    def draw(self, renderer: RendererBase) -> None:
        assert self.figure is not None
        page = self.figure.bbox
        scale = page.width / self.scene_width
        to_page = Affine2D().scale(scale, -scale).translate(0, page.height)
        stretch = Affine2D().scale(scale, -scale)
        points = scale / float(np.asarray(renderer.points_to_pixels(1.0)))
        for (clip, are_dots), run in groupby(self.marks, lambda m: (m.clip, len(m.places) > 1)):
            context = renderer.new_gc()
            context.set_snap(False)
            context.set_joinstyle("round")
            if clip:
                area = Bbox.from_extents(clip.left, clip.bottom, clip.right, clip.top)
                context.set_clip_rectangle(area.transformed(to_page))
            paint = _stamp_dots if are_dots else _draw_batch
            paint(renderer, context, list(run), stretch, to_page, points)
            context.restore()


def scene_figure(scene: Scene, marks: Sequence[Mark] | None = None) -> Figure:
    """A figure with no window, to save. `marks` may give a frame between two scenes."""
    inches = (scene.width / PIXELS_PER_INCH, scene.height / PIXELS_PER_INCH)
    figure = Figure(inches, dpi=PIXELS_PER_INCH, facecolor=scene.palette.paper)
    FigureCanvasAgg(figure)
    artist = SceneArtist()
    artist.marks, artist.scene_width = scene.marks if marks is None else marks, scene.width
    figure.add_artist(artist)
    return figure


def _draw_batch(
    renderer: Any,
    context: GraphicsContextBase,
    marks: list[Mark],
    stretch: Affine2D,
    to_page: Affine2D,
    points: float,
) -> None:
    renderer.draw_path_collection(
        context,
        stretch,
        [mark.path for mark in marks],
        np.empty((0, 3, 3)),
        np.concatenate([mark.places for mark in marks], dtype=float),
        to_page,
        np.array([mark.fill for mark in marks]),
        np.array([mark.stroke for mark in marks]),
        [mark.width * points for mark in marks],
        [_DASHED if mark.dashed else _SOLID for mark in marks],
        [True],
        [None],
        "screen",
        hatchcolors=np.empty((0, 4)),
    )


def _stamp_dots(
    renderer: Any,
    context: GraphicsContextBase,
    marks: list[Mark],
    stretch: Affine2D,
    to_page: Affine2D,
    points: float,
) -> None:
    for mark in marks:
        context.set_foreground(mark.stroke if mark.width else mark.fill, isRGBA=True)
        context.set_linewidth(mark.width * points)
        places = Path(to_page.transform(mark.places))
        fill = mark.fill if mark.fill[3] else None
        renderer.draw_markers(context, mark.path, stretch, places, IdentityTransform(), fill)
