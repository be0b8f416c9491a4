"""The worked solution as one HTML file, with its figures and fonts inside it."""

from base64 import b64encode
from collections.abc import Iterator
from html import escape, unescape
from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from gui.export import preamble
from gui.export.pictures import png_bytes
from gui.export.snapshot import Snapshot
from gui.export.solution import FIGURE_SOURCE, STYLE, TEXT_PIXELS, WIDTH, Section, sections
from gui.fonts import FORMULA_FAMILY, SYMBOL_FAMILY, TEXT_FAMILY, formula_fonts, text_fonts
from gui.i18n import language
from gui.palette import LIGHT

_BROWSER_STYLE = f"""
    body {{ max-width:{WIDTH}px; margin:24px auto; padding:0 16px; word-break:keep-all;
        overflow-wrap:break-word; color:{LIGHT.ink}; background:{LIGHT.paper};
        font:{TEXT_PIXELS}px/1.35 '{TEXT_FAMILY}','{SYMBOL_FAMILY}',sans-serif; }}
    section {{ padding:14px 0; break-inside:avoid; overflow-x:auto; }}
    section + section {{ border-top:1px solid {LIGHT.line}; }}
    img {{ max-width:100%; height:auto; }}
    @media screen and (max-width:{WIDTH}px) {{
        .columns, .columns > tbody, .columns > tbody > tr, .columns > tbody > tr > td {{
            display:block; width:auto; }} }}
    @media print {{ body {{ zoom:0.68; margin:0; print-color-adjust:exact; }} }}
"""


def html(snapshot: Snapshot) -> bytes:
    parts, letters = [], set()
    for section in sections(snapshot):
        letters |= set(unescape(section.html))
        parts.append(f"<section>{_with_figure(section)}</section>\n")
    fonts = "".join(_font_faces({ord(letter) for letter in letters}))
    return (
        f'<!DOCTYPE html>\n<html lang="{language()}"><head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(preamble.title(snapshot))}</title>\n"
        f"<style>{STYLE}{_BROWSER_STYLE}{fonts}</style></head>\n"
        f"<body>\n{''.join(parts)}</body></html>\n"
    ).encode(errors="replace")


def _with_figure(section: Section) -> str:
    if section.figure is None:
        return section.html
    address = _data_address("image/png", png_bytes(section.figure))
    return section.html.replace(f'<img src="{FIGURE_SOURCE}"', f'<img src="{address}"')


def _font_faces(points: set[int]) -> Iterator[str]:
    (text, symbols), (bold_text, bold_symbols) = text_fonts(bold=False), text_fonts(bold=True)
    formulas, italic_formulas, *_ = formula_fonts()
    for family, face, path in (
        (TEXT_FAMILY, "", text),
        (TEXT_FAMILY, "font-weight:700;", bold_text),
        (SYMBOL_FAMILY, "", symbols),
        (SYMBOL_FAMILY, "font-weight:700;", bold_symbols),
        (FORMULA_FAMILY, "", formulas),
        (FORMULA_FAMILY, "font-style:italic;", italic_formulas),
    ):
        address = _data_address("font/woff", _subset(path, points))
        yield f"@font-face {{ font-family:'{family}'; {face} src:url({address}); }}\n"


def _subset(path: Path, points: set[int]) -> bytes:
    """The font with only these characters."""
    file = BytesIO()
    # Kerning and ligatures would take most of the time, and ligatures change users' text.
    options = subset.Options(layout_features=[], hinting=False, ignore_missing_unicodes=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "MATH", "FFTM"]
    with TTFont(path, lazy=True, recalcTimestamp=False, recalcBBoxes=False) as font:
        cutter = subset.Subsetter(options)
        cutter.populate(unicodes=points)
        cutter.subset(font)
        font.flavor = "woff"
        font.save(file)
    return file.getvalue()


def _data_address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"
