"""One figure, as PNG or SVG."""

from collections.abc import Sequence
from io import BytesIO
from typing import TYPE_CHECKING

import matplotlib
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image

from gui.export.snapshot import Snapshot
from gui.figures.marks import Mark
from gui.figures.painting import PIXELS_PER_INCH, scene_figure
from gui.figures.scene import Scene

if TYPE_CHECKING:
    from PySide6.QtGui import QImage

SHARP = 2  # image pixels for each pixel of the scene

_USUAL_SIZE = (960, 640)


def png(snapshot: Snapshot) -> bytes:
    return png_bytes(raster(_figure(snapshot), SHARP))


def svg(snapshot: Snapshot) -> bytes:
    file = BytesIO()
    metadata = {"Title": snapshot.timeline.explain(snapshot.moment).caption, "Date": None}
    with matplotlib.rc_context({"svg.hashsalt": "chalkstep"}):  # the same file every time
        scene_figure(_figure(snapshot)).savefig(file, format="svg", metadata=metadata)
    return file.getvalue()


def raster(scene: Scene, scale: float = 1, marks: Sequence[Mark] | None = None) -> Image.Image:
    figure = scene_figure(scene, marks)
    figure.set_dpi(PIXELS_PER_INCH * scale)
    pixels, size = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    return Image.frombytes("RGB", size, pixels, "raw", "RGBX")


def png_bytes(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "png", dpi=(PIXELS_PER_INCH * SHARP,) * 2)
    return file.getvalue()


def qt_image(image: Image.Image) -> "QImage":
    copy: QImage = image.toqimage().copy()  # a plain QImage, which owns its pixels
    return copy


def _figure(snapshot: Snapshot) -> Scene:
    width, height = snapshot.size or _USUAL_SIZE
    blank = Scene(width, height, snapshot.palette, snapshot.cameras)
    return snapshot.drawn(blank, snapshot.moment)
