"""The steps as a GIF, eased as in the window, with each step's caption under the figure."""

from collections.abc import Iterator
from io import BytesIO

from PIL import Image

from gui.export.pictures import raster
from gui.export.snapshot import Snapshot
from gui.figures.box import Box
from gui.figures.marks import Mark, between
from gui.figures.scene import Scene
from gui.figures.text import SMALL
from gui.palette import Palette

_WIDTH, _FIGURE_HEIGHT, _CAPTION_HEIGHT = 800, 540, 76
_EASING, _FRAME_MILLISECONDS = (0.35, 0.65, 0.88), 70
_LEAST_PAUSE, _PAUSE_PER_LETTER, _LAST_PAUSE = 1400, 25, 5000  # milliseconds
_TINTS = 18


def gif(snapshot: Snapshot) -> bytes:
    colours = _colour_table(snapshot.palette)
    frames, durations = [], []
    for image, milliseconds in _frames(snapshot):
        frames.append(image.quantize(palette=colours, dither=Image.Dither.NONE))
        durations.append(milliseconds)
    durations[-1] = _LAST_PAUSE
    file = BytesIO()
    frames[0].save(file, "gif", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()


def _frames(snapshot: Snapshot) -> Iterator[tuple[Image.Image, int]]:
    before: list[Mark] = []
    for at in snapshot.moments():
        scene = snapshot.drawn(Scene(_WIDTH, _FIGURE_HEIGHT, snapshot.palette), at)
        caption = snapshot.timeline.explain(at).caption
        band = _caption_band(snapshot.step_title(at), caption, snapshot.palette)
        for progress in _EASING if before else ():
            marks = between(before, scene.marks, progress)
            yield _stacked(raster(scene, marks=marks), band), _FRAME_MILLISECONDS
        yield _stacked(raster(scene), band), max(_LEAST_PAUSE, _PAUSE_PER_LETTER * len(caption))
        before = scene.marks


def _caption_band(title: str, caption: str, palette: Palette) -> Image.Image:
    band = Scene(_WIDTH, _CAPTION_HEIGHT, palette)
    left, width = band.box.left, band.box.width
    band.text(left, 14, title, size=SMALL, colour=palette.blue, bold=True)
    band.paragraph(Box(left, 25, width, _CAPTION_HEIGHT - 25), caption, size=15)
    return raster(band)


def _stacked(upper: Image.Image, lower: Image.Image) -> Image.Image:
    both = Image.new("RGB", (upper.width, upper.height + lower.height))
    both.paste(upper)
    both.paste(lower, (0, upper.height))
    return both


def _colour_table(palette: Palette) -> Image.Image:
    """One table for all frames, so that nothing flickers and only what changes is stored."""
    pale = (palette.paper, palette.window, palette.grid, palette.line, palette.lit)
    strong = (palette.ink, palette.muted, palette.mark, palette.good, palette.bad, *palette.series)
    tints = [palette.tint(c, level / _TINTS) for c in strong for level in range(1, _TINTS + 1)]
    table = Image.new("P", (1, 1))
    table.putpalette(bytes.fromhex("".join(colour[1:] for colour in (*pale, *tints))))
    return table
