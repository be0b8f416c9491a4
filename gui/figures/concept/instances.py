"""The Instances figure: the Venn picture, over two hypotheses to compose, |X| and |H|."""

from collections.abc import Sequence
from functools import partial

from algorithms.concept.hypotheses import Hypothesis, Space
from algorithms.concept.venn import Venn
from gui.actions import Change
from gui.explain.concept.instances import NAMES, Stage
from gui.explain.concept.notation import amount
from gui.explain.numbers import count, listing
from gui.figures.box import Box
from gui.figures.concept.pointing import Looking, as_pairs, cycling_spot
from gui.figures.concept.sheet import HEADER_HEIGHT, Line, Sheet
from gui.figures.concept.venn import draw_venn, subset_colour
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.figures.text import BODY, SMALL
from gui.i18n import tr

_VALUE_PITCH, _FACTOR_PITCH = 16, 22


def draw_instances(scene: Scene, venn: Venn, stage: Stage, looking: Looking) -> None:
    space, is_roomy = venn.space, scene.box.height > 450
    listed, pitch = (min(4, max(space.counts)), 32) if is_roomy else (min(2, max(space.counts)), 24)
    height = HEADER_HEIGHT + 2 * pitch + listed * _VALUE_PITCH + 2 * _FACTOR_PITCH + 6
    upper, lower = scene.box.cut_bottom(height, gap=6)
    draw_venn(scene, upper, venn, stage, looking.example)
    sheet = Sheet(scene, lower, space, looking.columns, note_width=130)
    sheet.pitch = pitch
    sheet.header()
    for index, (field, subset) in enumerate(zip(("first", "second"), venn.subsets, strict=True)):
        change = partial(_value_spot, space, field, subset.hypothesis)
        colour, hint = subset_colour(scene, index), scene.hint(tr("click to change"))
        sheet.line(Line(subset.hypothesis, colour, NAMES[index], hint, cell_spot=change))
    _draw_values(sheet, sheet.strip(listed * _VALUE_PITCH + 6).trimmed(top=4), listed)
    if stage >= Stage.INSTANCES:
        _draw_factors(sheet, "|X|", space.counts, f"= {amount(space.instances, 6)}")
    if stage >= Stage.HYPOTHESES:
        choices = [values + 1 for values in space.counts]
        _draw_factors(sheet, "|H|", choices, f"+ 1 = {amount(space.distinct_hypotheses, 6)}")


def _value_spot(space: Space, field: str, hypothesis: Hypothesis, attribute: int) -> Spot:
    def choose(value: str) -> Change:
        return Change({field: as_pairs(space, space.with_value(hypothesis, attribute, value))})

    options = ("?", *space.attributes[attribute].values)
    return cycling_spot(options, space.cell(hypothesis, attribute), choose)


def _draw_values(sheet: Sheet, strip: Box, most: int) -> None:
    scene, muted = sheet.scene, sheet.scene.palette.muted
    for attribute, left, width in sheet.columns:
        values = sheet.space.attributes[attribute].values
        shown = (
            values if len(values) <= most else (*values[: most - 1], f"+{len(values) - most + 1}")
        )
        scene.spot(Box(left, strip.top, width, strip.height), Spot(listing(values, 30)))
        for index, value in enumerate(shown):
            x, y = left + width / 2, strip.top + (index + 0.5) * _VALUE_PITCH
            scene.text(x, y, value, size=SMALL, colour=muted, align="centre", width=width - 4)
    x, y = sheet.right + 10, strip.top + _VALUE_PITCH / 2
    scene.text(x, y, tr("possible values"), size=SMALL, colour=muted, width=strip.right - x)


def _draw_factors(sheet: Sheet, name: str, factors: Sequence[int], total: str) -> None:
    scene, strip = sheet.scene, sheet.strip(_FACTOR_PITCH)
    scene.text(sheet.left - 6, strip.y, name, bold=True, align="right")
    for attribute, left, width in sheet.columns:
        words = count(factors[attribute])
        scene.text(
            left + width / 2,
            strip.y,
            words,
            size=min(BODY, sheet.size),
            align="centre",
            width=width - 10,
        )
        if attribute:
            scene.text(left, strip.y, "×", size=SMALL, colour=scene.palette.muted, align="centre")
    is_cut = sheet.columns[-1].attribute < len(factors) - 1
    x = sheet.right + 6
    scene.text(x, strip.y, f"… {total}" if is_cut else total, bold=True, width=strip.right - x + 10)
