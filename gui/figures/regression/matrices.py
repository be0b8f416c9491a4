"""Equations between matrices, typeset in a scene. What does not fit is elided."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gui.explain.numbers import count
from gui.explain.regression.matrices import Cell, Matrix, Product
from gui.figures.box import Box
from gui.figures.outlines import polyline, rectangle
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import BODY, LARGE, SMALL, text_width

Part = Matrix | str

_HEADER, _NAME, _SUM = 18, 28, 28
_GAP, _BRACKET, _WIDEST_HEADER = 12, 5, 84
_MOST_ROWS = 7


class _Style(NamedTuple):
    size: float
    digits: int
    columns: int


# The first that fits is used.
_STYLES = (
    _Style(LARGE, 6, 6),
    *(_Style(BODY, 6, columns) for columns in (6, 5, 4, 3)),
    _Style(BODY, 4, 3),
    _Style(SMALL, 4, 3),
    _Style(BODY, 4, 2),
    _Style(SMALL, 3, 2),
    _Style(SMALL, 3, 1),
)


class _Setting(NamedTuple):
    """One part of an equation, measured."""

    rows: list[int | None]
    columns: list[int | None]
    widths: list[float]
    width: float


class Placed(NamedTuple):
    """Where a matrix's visible rows and columns are."""

    rows: dict[int, Box]
    columns: dict[int, Box]

    def cell(self, row: int, column: int) -> Box:
        return self.columns[column]._replace(top=self.rows[row].top, height=self.rows[row].height)


def equation(scene: Scene, box: Box, parts: Sequence[Part]) -> tuple[list[Placed], float]:
    """Sets the parts side by side, from the top of `box`. Returns the height used, too."""
    style, settings = _fitted(tuple(parts), box.width, box.height)
    pitch = _pitch(style)
    height = pitch * max(1, *(len(setting.rows) for setting in settings))
    x, middle = box.x - _width(settings) / 2, box.top + _HEADER + height / 2
    placed = []
    for part, setting in zip(parts, settings, strict=True):
        centre = x + setting.width / 2
        if isinstance(part, str):
            scene.text(centre, middle, part, size=LARGE, align="centre")
        else:
            inner = Box.around(centre, middle, sum(setting.widths), pitch * len(setting.rows))
            placed.append(_draw_matrix(scene, inner, part, setting, style))
            _draw_name(scene, centre, middle + height / 2 + 16, part)
        x += setting.width + _GAP
    return placed, _HEADER + height + _NAME


def product(
    scene: Scene, box: Box, shown: Product, cell: Cell | None, spot_of: Callable[[Cell], Spot]
) -> float:
    """A × B = C, with the sum behind one cell of C written beneath. Returns the height used."""
    parts = (shown.left, "×", shown.right, "=", shown.result)
    beneath = len(scene.marks)
    (left, right, result), height = equation(scene, box.trimmed(bottom=_SUM), parts)
    for row in result.rows:
        for column in result.columns:
            scene.spot(result.cell(row, column), spot_of((row, column)))
    if cell is None:
        return height
    if cell[0] in result.rows and cell[1] in result.columns:
        lit = (left.rows[cell[0]], right.columns[cell[1]], result.cell(*cell))
        for index, area in enumerate(lit):
            scene.shape(rectangle(area, 4), fill=scene.palette.lit, key=("lit", index))
            scene.marks.insert(beneath, scene.marks.pop())
        scene.shape(rectangle(lit[2], 4), stroke=scene.palette.mark, width=1.5, key="pointed")
    for most in (8, 5, 4, 3, 2):
        words = f"{shown.sum_behind(cell, most)} = {shown.result.text(*cell)}"
        if text_width(words) <= box.width - 20:
            break
    strip = Box.around(box.x, box.top + height + 14, min(box.width, text_width(words) + 20), 24)
    scene.shape(rectangle(strip, 6), fill=scene.palette.lit, key="sum")
    scene.text(strip.x, strip.y, words, align="centre", width=box.width - 20)
    return height + _SUM


def _pitch(style: _Style) -> float:
    return style.size + 8


def _width(settings: Sequence[_Setting]) -> float:
    return sum(setting.width for setting in settings) + _GAP * (len(settings) - 1)


@lru_cache(maxsize=32)
def _fitted(parts: tuple[Part, ...], width: float, height: float) -> tuple[_Style, list[_Setting]]:
    tallest = max(part.shape[0] for part in parts if isinstance(part, Matrix))
    for style in _STYLES:
        lines = int((height - _HEADER - _NAME) / _pitch(style))
        if style.size == LARGE and tallest > min(lines, _MOST_ROWS):
            continue
        rows = (
            tallest if tallest <= min(lines, _MOST_ROWS + 1) else max(2, min(lines, _MOST_ROWS) - 1)
        )
        settings = [_measured(part, style, rows) for part in parts]
        if _width(settings) <= width:
            break
    return style, settings


def _measured(part: Part, style: _Style, most_rows: int) -> _Setting:
    if isinstance(part, str):
        return _Setting([], [], [], text_width(part, LARGE))
    rows, columns = part.shown(0, most_rows), part.shown(1, style.columns)

    def needed(column: int | None) -> float:
        if column is None:
            return style.size
        cells = [part.text(row, column, style.digits) for row in rows if row is not None]
        header = text_width(part.headers[column], SMALL) if part.headers else 0
        most = _WIDEST_HEADER * (1 if style.size > SMALL else 0.6 if style.digits > 3 else 0)
        return max([min(header, most), *(text_width(cell, style.size) for cell in cells)])

    widths = [needed(column) + style.size for column in columns]
    name = text_width(part.name, BODY, True) + 6 + text_width(_shape(part), SMALL)
    return _Setting(rows, columns, widths, max(sum(widths) + 2 * _BRACKET, name))


def _draw_matrix(
    scene: Scene, box: Box, matrix: Matrix, setting: _Setting, style: _Style
) -> Placed:
    palette = scene.palette
    colour = {"plain": palette.ink, "true": palette.blue, "predicted": palette.orange}[matrix.role]
    lines = box.rows(*[1] * len(setting.rows), gap=0) if setting.rows else []
    stacks = box.columns(*setting.widths, gap=0) if setting.columns else []
    for column, stack in zip(setting.columns, stacks, strict=True):
        if column is not None and matrix.headers:
            scene.text(
                stack.x, box.top - 10, matrix.headers[column], size=SMALL, colour=palette.muted,
                align="centre", width=stack.width - 4,
            )  # fmt: skip
        for row, line in zip(setting.rows, lines, strict=True):
            if row is None or column is None:
                dots = "⋯" if row is not None else "⋮" if column is not None else "⋱"
                scene.text(
                    stack.x, line.y, dots, size=style.size, colour=palette.muted, align="centre"
                )
            else:
                words, key = matrix.text(row, column, style.digits), (matrix.name, row, column)
                scene.text(
                    stack.x, line.y, words, size=style.size, colour=colour, align="centre", key=key
                )
    left, right = box.left - _BRACKET + 1, box.right + _BRACKET - 1
    xs = [left + 6, left, left, left + 6, np.nan, right - 6, right, right, right - 6]
    ys = [box.top, box.top, box.bottom, box.bottom]
    brackets = polyline(np.round(xs), np.round([*ys, np.nan, *ys]))
    scene.shape(brackets, stroke=palette.ink, width=1.4, key=("brackets", matrix.name))
    return Placed(
        {row: line for row, line in zip(setting.rows, lines, strict=True) if row is not None},
        {c: stack for c, stack in zip(setting.columns, stacks, strict=True) if c is not None},
    )


def _shape(matrix: Matrix) -> str:
    return f"{count(matrix.shape[0])}×{count(matrix.shape[1])}"


def _draw_name(scene: Scene, x: float, y: float, matrix: Matrix) -> None:
    left = x - (text_width(matrix.name, BODY, True) + 6 + text_width(_shape(matrix), SMALL)) / 2
    name = scene.text(left, y, matrix.name, bold=True, key=("name", matrix.name))
    scene.text(name.right + 6, y + 1, _shape(matrix), size=SMALL, colour=scene.palette.muted)
