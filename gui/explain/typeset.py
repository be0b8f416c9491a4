"""Formulas as HTML with stacked fractions, in the subset that Qt and browsers both lay out."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby

from gui.explain.formula import NEW_LINE, Formula, Fraction, Span
from gui.explain.plain import columns_wide

_EMS_PER_COLUMN = 0.52
_HAT = "\u0302"
_BEFORE_OPERATOR = re.compile(r"(?= [=+−≈] )|(?<=, )")


def formula_html(formula: Formula, ems: float, ink: str) -> str:
    """A line with fractions is a table, which cannot wrap, so lines are broken to fit `ems`."""
    return "".join(_line_html(line, ink) for line in _lines(formula, ems))


def _lines(formula: Formula, ems: float) -> Iterator[Formula]:
    line: Formula = ()
    used = 0.0
    for term in _terms(formula):
        is_forced = term[0] == NEW_LINE
        parts = term[1:] if is_forced else term
        width = _width(parts)
        if line and (is_forced or used + width > ems):
            yield line
            line, used = (), 0.0
        line, used = line + parts, used + width
    if line:
        yield line


def _terms(formula: Formula) -> Iterator[Formula]:
    """The stretches between the places where a line may break."""
    term: list[Span | Fraction] = []
    for part in formula:
        pieces = [part]
        if isinstance(part, Span) and not part.shift:
            pieces = [Span(text, part.italic) for text in _BEFORE_OPERATOR.split(part.text)]
        for index, piece in enumerate(pieces):
            if term and (index or piece == NEW_LINE):
                yield tuple(term)
                term = []
            term.append(piece)
    if term:
        yield tuple(term)


def _width(formula: Formula) -> float:
    return sum(
        max(_width(part.above), _width(part.below)) + 0.3
        if isinstance(part, Fraction)
        else (columns_wide(part.text) - part.text.count(" ") / 2) * _EMS_PER_COLUMN
        for part in formula
    )


def _line_html(line: Formula, ink: str) -> str:
    if not any(isinstance(part, Fraction) for part in line):
        return f'<p class="formula">{_inline(line)}</p>'
    upper, lower = [], []
    for is_fraction, group in groupby(line, lambda part: isinstance(part, Fraction)):
        parts = tuple(group)
        if not is_fraction:
            text = _inline(parts).replace(" ", "&nbsp;")
            upper.append(f'<td class="term" rowspan="2" valign="middle">{text}</td>')
        for part in parts:
            if isinstance(part, Fraction):
                cell = '<td class="term" align="center"'
                upper.append(
                    f'{cell} style="border-bottom:1px solid {ink}">{_inline(part.above)}</td>'
                )
                lower.append(f"{cell}>{_inline(part.below)}</td>")
    rows = f"<tr>{''.join(upper)}</tr><tr>{''.join(lower)}</tr>"
    return f'<table class="fractions" cellspacing="0" cellpadding="0">{rows}</table>'


def _inline(formula: Formula) -> str:
    return "".join(map(_part_html, formula))


def _part_html(part: Span | Fraction) -> str:
    if isinstance(part, Fraction):
        return f"({_inline(part.above)}/{_inline(part.below)})"
    text = f"<i>{escape(part.text)}</i>" if part.italic else escape(part.text)
    if part.italic and part.text.endswith(_HAT):  # the font would set it into a tall letter
        text = f'<i style="letter-spacing:-2px">{escape(part.text[:-1])}</i><sup>ˆ</sup>'
    return f"<{part.shift}>{text}</{part.shift}>" if part.shift else text
