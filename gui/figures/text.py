"""Text as measured outlines.

Outlines draw many times faster than matplotlib's `Text`, need no font where an export is opened,
and never read a user's `$` or `_` as markup.
"""

import threading
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from matplotlib import font_manager
from matplotlib.ft2font import FT2Font, LoadFlags
from matplotlib.path import Path

from algorithms.arrays import Floats, Ints
from gui.fonts import text_fonts

SMALL, BODY, LARGE = 12, 14, 17
CAP_HEIGHT = 0.71
LINE_HEIGHT = 1.4

_UNITS = 256
# Layouts are measured off the GUI thread too, and a font holds one loaded glyph at a time.
_font_lock = threading.Lock()


class _Glyph(NamedTuple):
    """In ems, with y downwards from the baseline."""

    vertices: Floats
    codes: Ints
    advance: float


@lru_cache(maxsize=4096)
def text_width(text: str, size: float = BODY, bold: bool = False) -> float:
    return size * sum(_glyph(char, bold).advance for char in text)


def elide(text: str, width: float, size: float = BODY, bold: bool = False) -> str:
    """The text, or as much of its start as fits before an ellipsis."""
    room = width - text_width("…", size, bold)
    used, fitting = 0.0, 0
    for char in text:
        used += size * _glyph(char, bold).advance
        if used > width + 0.01:
            return text[:fitting].rstrip() + "…" if room >= 0 else ""
        fitting += used <= room
    return text


def wrap(text: str, width: float, size: float = BODY, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=2048)
def outline(text: str, size: float, bold: bool, upright: bool = True) -> Path:
    """Starts at the origin and runs right, or, if not upright, upwards."""
    vertices, codes, pen = [np.empty((0, 2))], [np.empty(0, np.uint8)], 0.0
    for char in text:
        glyph = _glyph(char, bold)
        placed = glyph.vertices + np.array([pen, 0])
        if unicodedata.combining(char) and len(vertices[-1]) and len(placed):
            placed = _over(placed, vertices[-1])
        vertices.append(placed)
        codes.append(glyph.codes.astype(np.uint8))
        pen += glyph.advance
    points = np.concatenate(vertices) * size
    return Path(points if upright else points[:, ::-1] * (1, -1), np.concatenate(codes))


def _over(accent: Floats, letter: Floats) -> Floats:
    """Centre a hat, as in θ̂, above its letter."""
    across = (np.ptp(letter[:, 0]) - np.ptp(accent[:, 0])) / 2 + letter[:, 0].min()
    shift = (across - accent[:, 0].min(), letter[:, 1].min() - accent[:, 1].max() - 0.06)
    return np.asarray(accent + shift)


@cache
def _glyph(char: str, bold: bool) -> _Glyph:
    point = ord(" " if unicodedata.category(char) == "Cc" else char)
    with _font_lock:
        font = _font_with(point, bold)
        font.clear()
        glyph = font.load_glyph(font.get_char_index(point), LoadFlags.NO_HINTING)
        vertices, codes = font.get_path()
    vertices = np.array(vertices, float).reshape(-1, 2) * (1 / _UNITS, -1 / _UNITS)
    closing = np.flatnonzero(codes == Path.CLOSEPOLY)
    vertices[closing] = vertices[closing - 1]  # unused, but they would spoil the extent
    return _Glyph(vertices, np.array(codes), glyph.linearHoriAdvance / 65536 / _UNITS)


def _font_with(point: int, bold: bool) -> FT2Font:
    """A bundled font if one has the character, else one of the machine's (for Hanja, say)."""
    bundled = [_font(str(path)) for path in text_fonts(bold)]
    for font in bundled:
        if font.get_char_index(point):
            return font
    path = _installed_fonts().get(point)
    return _font(path) if path else bundled[0]


@cache
def _installed_fonts() -> dict[int, str]:
    """For each character, the file of an installed regular font that has it."""
    found: dict[int, str] = {}
    for entry in font_manager.fontManager.ttflist:
        is_regular = entry.style == "normal" and entry.weight in (400, "normal")
        if is_regular and "mpl-data" not in entry.fname:
            try:
                found |= dict.fromkeys(FT2Font(entry.fname).get_charmap(), entry.fname)
            except (OSError, RuntimeError):
                continue  # removed since matplotlib listed it
    return found


@cache
def _font(path: str) -> FT2Font:
    font = FT2Font(path)
    font.set_size(_UNITS, 72)
    return font
