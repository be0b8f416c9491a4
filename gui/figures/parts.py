"""Small pieces that the figures of all tabs use."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gui.actions import Action
from gui.explain.explanation import Grid
from gui.figures.box import Box
from gui.figures.outlines import rectangle, segments
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import BODY, SMALL, text_width
from gui.i18n import tr, trn

ROW_HEIGHT = 25
_CELL_PADDING = 8


class Key(NamedTuple):
    """An entry of a legend. `marker` is a dot's shape, or "-" or "--" for a line."""

    label: str
    colour: str
    marker: str = "o"


def legend(scene: Scene, box: Box, keys: Sequence[Key]) -> float:
    """Entries in rows from the top of `box`, as many as fit. Returns the height used."""
    pitch = 19
    x, y = box.left, box.top + pitch / 2
    for label, colour, marker in keys:
        length = min(text_width(label, SMALL), box.width - 22)
        if x > box.left and x + 22 + length > box.right:
            if y + pitch > box.bottom:
                scene.text(min(x, box.right), y, "…", size=SMALL, colour=scene.palette.muted)
                break
            x, y = box.left, y + pitch
        if marker in ("-", "--"):
            scene.shape(segments(x, y, x + 17, y), stroke=colour, width=2.2, dashed=marker == "--")
        else:
            scene.dots(x + 10, y, colour, size=9, marker=marker)
        scene.text(x + 22, y, label, size=SMALL, width=length)
        x += length + 36
    return y + pitch / 2 - box.top


def message(scene: Scene, box: Box, text: str) -> None:
    """Words in the place of a picture."""
    middle = Box.around(box.x, box.y + 30, min(box.width, 460), min(box.height, 120))
    scene.paragraph(middle, text, colour=scene.palette.muted, align="centre")


def button(scene: Scene, box: Box, label: str, action: Action, tip: str = "") -> None:
    palette = scene.palette
    scene.shape(rectangle(box, 5), fill=palette.window, stroke=palette.line)
    scene.text(box.x, box.y, label, size=SMALL, align="centre", width=box.width - 6)
    scene.spot(box, Spot(tip or label, click=action))


def pager(scene: Scene, box: Box, page: int, pages: int, turn_to: Callable[[int], Action]) -> None:
    """ "‹ Page 2 of 5 ›" at the right of `box`, if there is more than one page. Counts from 0."""
    if pages < 2:
        return
    words = tr("Page {page} of {pages}", page=f"{page + 1:,}", pages=f"{pages:,}")
    label = scene.text(box.right - 32, box.y, words, size=SMALL, align="right")
    before, after = (
        Box.around(label.left - 20, box.y, 24, 22),
        Box.around(box.right - 12, box.y, 24, 22),
    )
    button(scene, before, "‹", turn_to((page - 1) % pages), tr("Previous page"))
    button(scene, after, "›", turn_to((page + 1) % pages), tr("Next page"))


def table(scene: Scene, box: Box, grid: Grid, size: float = BODY) -> list[Box]:
    """A table from the top of `box`, saying how many rows did not fit. Returns the rows' boxes."""
    palette = scene.palette
    room = max(1, int(box.height / ROW_HEIGHT) - 1)
    rows = grid.rows if len(grid.rows) <= room else grid.rows[: room - 1]
    widths = _column_widths([grid.header, *rows], box.width, size)
    lines = [
        Box(box.left, box.top + i * ROW_HEIGHT, box.width, ROW_HEIGHT) for i in range(len(rows) + 2)
    ]
    scene.shape(rectangle(lines[0], 4), fill=palette.window)
    if grid.lit is not None and grid.lit < len(rows):
        scene.shape(rectangle(lines[grid.lit + 1], 4), fill=palette.lit, key=("lit row", box))
    for line, cells in zip(lines, [grid.header, *rows], strict=False):
        colour = palette.muted if line is lines[0] else palette.ink
        for index, (cell, text) in enumerate(zip(line.columns(*widths, gap=0), cells, strict=True)):
            inner, is_text = cell.inset(_CELL_PADDING, 0), index < grid.text_columns
            x = inner.left if is_text else inner.right
            scene.text(
                x, inner.y, text, size=size, colour=colour, width=inner.width,
                align="left" if is_text else "right",
            )  # fmt: skip
    if hidden := len(grid.rows) - len(rows):
        words = trn("and {count} more row", "and {count} more rows", hidden)
        scene.text(box.left + _CELL_PADDING, lines[-1].y, words, size=SMALL, colour=palette.muted)
    return lines[1:-1]


def _column_widths(rows: Sequence[Sequence[str]], width: float, size: float) -> list[float]:
    """What each column needs; if that is too much, the widest ones give way."""
    needs = [
        max(text_width(cell, size) for cell in column) + 2 * _CELL_PADDING + 1
        for column in zip(*rows, strict=True)
    ]
    for index, need in enumerate(sorted(needs)):
        cap = width / (len(needs) - index)
        if need > cap:
            return [min(each, cap) for each in needs]
        width -= need
    return needs
