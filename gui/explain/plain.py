"""Explanations as plain text, for the terminal."""

import unicodedata
from collections.abc import Sequence

from gui.explain.explanation import Block, Explanation, Grid, Paragraph, Ranking, Working
from gui.explain.formula import Formula, Fraction, Span

_SHIFTED = {
    "sub": dict(zip("0123456789aijkv", "₀₁₂₃₄₅₆₇₈₉ₐᵢⱼₖᵥ", strict=True)),
    "sup": dict(zip("0123456789−Tin", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ᵀⁱⁿ", strict=True)),
}


def explanation_text(explanation: Explanation) -> str:
    lines = [line for block in explanation.blocks for line in block_lines(block)]
    return "\n".join([explanation.caption, *(f"    {line}" for line in lines)])


def block_lines(block: Block) -> list[str]:
    match block:
        case Paragraph():
            return [block.text]
        case Working():
            parts = filter(None, (block.formula, block.numbers, block.result))
            return [line for part in parts for line in formula_text(part).splitlines()]
        case Grid():
            return _aligned([block.header, *block.rows] if block.header else block.rows)
        case Ranking():
            rows = [(c.name, c.shown, "←" if c.chosen else "") for c in block.candidates]
            return [block.title, *_aligned(rows)]


def formula_text(formula: Formula) -> str:
    return "".join(map(_part_text, formula))


def columns_wide(text: str) -> int:
    """Hangul takes two columns."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def _part_text(part: Span | Fraction) -> str:
    if isinstance(part, Fraction):
        sides = [formula_text(part.above), formula_text(part.below)]
        return "/".join(f"({side})" if " " in side else side for side in sides)
    if part.shift is None:
        return part.text
    if set(part.text) <= _SHIFTED[part.shift].keys():
        return "".join(_SHIFTED[part.shift][char] for char in part.text)
    return ("_" if part.shift == "sub" else "^") + part.text


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(columns_wide, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell + " " * (width - columns_wide(cell))
            for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    ]
