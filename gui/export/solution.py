"""The worked solution, in the subset of HTML that both browsers and Qt lay out."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape
from typing import NamedTuple

from PIL import Image

from gui.explain.explanation import Block, Explanation, Pseudocode
from gui.explain.html import block_html, explanation_html, style_sheet
from gui.export import preamble
from gui.export.pictures import SHARP, raster
from gui.export.snapshot import Snapshot
from gui.figures.scene import Scene
from gui.i18n import tr
from gui.palette import LIGHT
from gui.teaching.glossary import glossary

# In pixels. On paper the whole is scaled to the width of the page.
WIDTH, TEXT_PIXELS = 1000, 14
_FIGURE_WIDTH, _FIGURE_HEIGHT, _GUTTER = 670, 500, 12
_WORKING_EMS = (WIDTH - _FIGURE_WIDTH - _GUTTER) / TEXT_PIXELS

FIGURE_SOURCE = "figure:"
STYLE = f"""{style_sheet(LIGHT, TEXT_PIXELS)}
    h1 {{ font-size:28px; margin:0 0 2px 0; }}
    .step {{ color:{LIGHT.blue}; font-weight:700; margin:0 0 2px 0; }}
    .caption {{ font-size:16px; }}
"""


class Section(NamedTuple):
    """A part that is best kept on one page."""

    html: str
    figure: Image.Image | None = None  # what the image with FIGURE_SOURCE shows


def sections(snapshot: Snapshot) -> Iterator[Section]:
    yield Section(_head(snapshot))
    yield Section(_blocks(preamble.data(snapshot)))
    seen: set[tuple[str, ...]] = set()
    terms: list[str] = []
    for at in snapshot.moments():
        explanation = snapshot.timeline.explain(at)
        brief = replace(explanation, code=_unrepeated(explanation.code, seen))
        figure = raster(snapshot.drawn(Scene(_FIGURE_WIDTH, _FIGURE_HEIGHT, LIGHT), at), SHARP)
        yield Section(_step(snapshot.step_title(at), brief, figure), figure)
        terms += explanation.terms
    if terms:
        yield Section(_glossary(dict.fromkeys(terms)))


def _head(snapshot: Snapshot) -> str:
    return (
        f"<h1>{escape(preamble.title(snapshot))}</h1>"
        f'<p class="muted">{escape(preamble.subtitle(snapshot))}</p>'
        f"{_pairs(preamble.settings(snapshot))}{_blocks(preamble.remarks(snapshot))}"
    )


def _step(title: str, explanation: Explanation, figure: Image.Image) -> str:
    size = f'width="{figure.width // SHARP}" height="{figure.height // SHARP}"'
    return (
        f'<p class="step">{escape(title)}</p><p class="caption">{escape(explanation.caption)}</p>'
        '<table class="columns" width="100%" cellspacing="0" cellpadding="0"><tr>'
        f'<td width="{_FIGURE_WIDTH + _GUTTER}" valign="top">'
        f'<img src="{FIGURE_SOURCE}" {size} alt="{escape(explanation.caption)}"></td>'
        f'<td valign="top">{explanation_html(explanation, LIGHT, _WORKING_EMS)}</td></tr></table>'
    )


def _unrepeated(code: Pseudocode | None, seen: set[tuple[str, ...]]) -> Pseudocode | None:
    """Pseudocode is given whole once. After that, its lit line stands for it."""
    if code is None:
        return None
    if code.lines not in seen:
        seen.add(code.lines)
        return code
    return None if code.lit is None else Pseudocode((code.lines[code.lit].strip(),), 0)


def _glossary(keys: Iterable[str]) -> str:
    terms = glossary()
    return f'<p class="heading">{escape(tr("Glossary"))}</p>' + _pairs(terms[key] for key in keys)


def _pairs(pairs: Iterable[tuple[str, str]]) -> str:
    rows = "".join(
        f'<tr><td class="muted" width="190" valign="top">{escape(name)}</td>'
        f"<td>{escape(value)}</td></tr>"
        for name, value in pairs
    )
    return f'<table class="block" width="100%" cellspacing="0" cellpadding="2">{rows}</table>'


def _blocks(blocks: Iterable[Block]) -> str:
    return "".join(block_html(block, LIGHT, WIDTH / TEXT_PIXELS) for block in blocks)
