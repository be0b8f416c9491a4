"""The size of the version space against the examples read, on a logarithmic scale."""

import math

import numpy as np

from algorithms.concept.learning import Result
from gui.actions import Change
from gui.explain.concept.notation import amount
from gui.explain.numbers import count, raised
from gui.figures.box import Box
from gui.figures.plot import Axis, Plot
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import SMALL, text_width
from gui.i18n import tr


def draw_sizes(scene: Scene, box: Box, result: Result, read: int, original: Result | None) -> None:
    """Up to `read` examples. `original` is the same without the experiment, drawn dashed."""
    palette, total = scene.palette, len(result.examples)
    # Heights are powers of ten, as a size can be too large for a float. Empty lies below 1.
    highest = math.log10(result.space.distinct_hypotheses)
    empty = -0.25 * highest
    ticks = tuple(range(0, int(highest) + 1, math.ceil(highest / (3 if box.height > 120 else 1.5))))
    is_long = total > 200
    span = (0.9, 1.3 * total) if is_long else (-0.04 * total, 1.08 * total)
    x = Axis(*span, tr("Examples read"), log=is_long, whole=True)
    y = Axis(1.3 * empty, 1.3 * highest, "|VS|", write=_power_of_ten, ticks=ticks)
    plot = Plot(scene, box, x, y)

    def curve(shown: Result) -> tuple[list[int], list[float]]:
        trace, upto = shown.trace, min(read, shown.trace.read)
        sizes = shown.sizes[: trace.state_after(upto) + 1]
        heights = [math.nan if n is None else math.log10(n) if n else empty for n in sizes]
        reads = [0, *(change + 1 for change in trace.changes[: len(sizes) - 1]), upto]
        return [max(at, is_long) for at in reads], [*heights, heights[-1]]

    for shown, colour in ((original, palette.muted), (result, palette.blue)):
        if shown:
            reads, heights = curve(shown)
            stairs = np.repeat(reads, 2)[1:], np.repeat(heights, 2)[:-1]
            plot.line(*stairs, colour, dashed=shown is original, width=1.8)
    plot.dots(reads, heights, palette.blue, size=7 if len(reads) < 40 else 3)
    plot.dots(reads[-1:], heights[-1:], None, size=13, stroke=palette.mark, key="now")
    sizes = [*result.sizes[: len(reads) - 1], result.sizes[len(reads) - 2]]
    free_until = box.right
    for at, height, size in zip(
        *(each[-2::-1][:12] for each in (reads, heights, sizes)), strict=True
    ):
        words, left = amount(size), float(plot.x(at)) + 7
        left = min(left, box.right - text_width(words, SMALL, True))
        if size is not None and left + text_width(words, SMALL, True) <= free_until:
            scene.text(left, float(plot.y(height)) - 12, words, size=SMALL, bold=True)
            free_until = left - 6

    def spot(index: int) -> Spot:
        words = tr(
            "Examples read: {read}. Hypotheses left: {size}.",
            read=count(reads[index]),
            size=amount(sizes[index]),
        )
        return Spot(words, click=Change(step=f"example {reads[index]}"))

    plot.spots(reads, heights, spot)


def _power_of_ten(power: float) -> str:
    return count(10 ** int(power)) if power < 4 else f"10{raised(int(power))}"
