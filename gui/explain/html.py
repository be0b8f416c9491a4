"""Explanations as HTML, for the panel, the exported page and the PDF. All text is escaped here."""

from html import escape

from gui.explain.explanation import (
    Block,
    Explanation,
    Grid,
    Paragraph,
    Pseudocode,
    Ranking,
    Working,
)
from gui.explain.typeset import formula_html
from gui.fonts import FORMULA_FAMILY, SYMBOL_FAMILY, TEXT_FAMILY
from gui.palette import Palette

FORMULA_SCALE = 1.2
_BLANKS_PER_EM = 2  # of the whole width, so that the longest bar takes a third of it
_WIDE_TABLE = '<table class="block" width="100%" cellspacing="0" cellpadding="{}">{}</table>'


def style_sheet(palette: Palette, pixels: int) -> str:
    """The CSS for `explanation_html`, for text of this size."""
    maths = (
        f"font-family:'{FORMULA_FAMILY}','{TEXT_FAMILY}','{SYMBOL_FAMILY}';"
        f"font-size:{round(pixels * FORMULA_SCALE)}px;"
    )
    return f"""
        p {{ margin:0 0 8px 0; }}
        a {{ color:{palette.blue}; text-decoration:none; }}
        .block {{ margin-bottom:8px; }}
        .code {{ margin:0; font-size:{pixels - 1}px; }}
        .heading {{ font-weight:700; margin-bottom:4px; }}
        .muted {{ color:{palette.muted}; }}
        .warning {{ color:{palette.bad}; }}
        .formula {{ margin:2px 0; {maths} }}
        .fractions {{ margin:2px 0; border-collapse:collapse; }}
        .bar {{ font-size:{round(pixels * 0.6)}px; }}
        .term {{ white-space:nowrap; {maths} }}
    """


def explanation_html(explanation: Explanation, palette: Palette, ems: float) -> str:
    """`ems` is the width to fill, in units of the text size."""
    code = _code_html(explanation.code, palette) if explanation.code else ""
    return code + "".join(block_html(block, palette, ems) for block in explanation.blocks)


def block_html(block: Block, palette: Palette, ems: float) -> str:
    match block:
        case Paragraph():
            return f'<p class="{block.tone}">{escape(block.text)}</p>'
        case Working():
            return _working_html(block, palette, ems / FORMULA_SCALE - 1)
        case Grid():
            return _grid_html(block, palette)
        case Ranking():
            return _ranking_html(block, palette, ems)


def _code_html(code: Pseudocode, palette: Palette) -> str:
    rows = []
    for index, line in enumerate(code.lines):
        indent = 4 + 7 * (len(line) - len(line.lstrip()))
        is_lit = index == code.lit
        fill, ink = (palette.lit, palette.ink) if is_lit else (palette.window, palette.muted)
        text = (
            f'<p class="code" style="margin-left:{indent}px;color:{ink}">{escape(line.strip())}</p>'
        )
        rows.append(f'<tr><td bgcolor="{fill}">{text}</td></tr>')
    return _WIDE_TABLE.format(2, "".join(rows))


def _working_html(working: Working, palette: Palette, ems: float) -> str:
    stages = (
        (working.formula, palette.paper),
        (working.numbers, palette.paper),
        (working.result, palette.tint(palette.blue, 0.12)),
    )
    rows = "".join(
        f'<tr><td bgcolor="{fill}">{formula_html(formula, ems, palette.ink)}</td></tr>'
        for formula, fill in stages
        if formula
    )
    return _WIDE_TABLE.format(3, rows)


def _grid_html(grid: Grid, palette: Palette) -> str:
    def row_html(cells: tuple[str, ...], attributes: str) -> str:
        sides = ["left" if index < grid.text_columns else "right" for index in range(len(cells))]
        pairs = zip(sides, cells, strict=True)
        row = "".join(
            f'<td align="{side}" {attributes}>{escape(cell)}</td>' for side, cell in pairs
        )
        return f"<tr>{row}</tr>"

    header = (
        row_html(grid.header, f'class="muted" bgcolor="{palette.window}"') if grid.header else ""
    )
    body = "".join(
        row_html(cells, f'bgcolor="{palette.lit}"' if index == grid.lit else "")
        for index, cells in enumerate(grid.rows)
    )
    return _WIDE_TABLE.format(2, header + body)


def _ranking_html(ranking: Ranking, palette: Palette, ems: float) -> str:
    top = max((candidate.score for candidate in ranking.candidates), default=0)
    rows = []
    for candidate in ranking.candidates:
        share = max(0, candidate.score / top) if top > 0 else 0
        colour = palette.blue if candidate.chosen else palette.tint(palette.blue, 0.4)
        # A row of blanks, since Qt is slow to lay out a table in a table.
        blanks = "&nbsp;" * (1 + round(share * ems * _BLANKS_PER_EM))
        bar = f'<span style="background-color:{colour}">{blanks}</span>'
        name = f"<b>{escape(candidate.name)}</b>" if candidate.chosen else escape(candidate.name)
        rows.append(
            f'<tr><td>{name}</td><td class="bar" width="35%" valign="middle">{bar}</td>'
            f'<td align="right">{escape(candidate.shown)}</td></tr>'
        )
    return f'<p class="heading">{escape(ranking.title)}</p>' + _WIDE_TABLE.format(2, "".join(rows))
