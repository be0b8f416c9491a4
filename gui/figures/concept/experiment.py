"""S and G with and without an experiment, one above the other."""

from collections.abc import Sequence

from algorithms.concept.learning import Result
from algorithms.concept.steps import Step
from gui.explain.concept.endings import experiment_titles
from gui.explain.concept.notation import size_trail, specific_name
from gui.figures.concept.board import FOOTER_HEIGHT, draw_footer
from gui.figures.concept.example_lines import ExampleActions, draw_example, note_width
from gui.figures.concept.pointing import Looking, member_spot
from gui.figures.concept.sheet import HEADER_HEIGHT, TITLE_HEIGHT, Line, Sheet
from gui.figures.scene import Scene
from gui.i18n import tr


def draw_experiment(
    scene: Scene,
    original: Result,
    result: Result,
    step: Step,
    flipped: Sequence[int],
    looking: Looking,
    actions: ExampleActions,
) -> None:
    """`flipped` holds positions. Those examples head the figure, with any that are at fault."""
    body, footer = scene.box.trimmed(top=-8).cut_bottom(FOOTER_HEIGHT)
    sheet = Sheet(scene, body, result.space, looking.columns, note_width(body))
    at_fault = result.conflict.positions if result.conflict else []
    positions = sorted(list(dict.fromkeys((*flipped, *at_fault)))[: 4 if body.height > 420 else 1])
    longest = 1 + max(len(shown.trace.final.general) for shown in (original, result))
    sheet.share_height(len(positions) + 2 * max(2, longest), HEADER_HEIGHT + 2 * TITLE_HEIGHT + 18)
    sheet.header()
    for position in positions:
        draw_example(sheet, result, step, position, actions, ())
    half = min((body.bottom - sheet.top - 16) / 2, TITLE_HEIGHT + max(2, longest) * sheet.pitch + 1)
    pairs = ((original, result), (result, original))
    for title, (shown, other) in zip(experiment_titles(bool(flipped)), pairs, strict=True):
        bottom = sheet.top + half
        _draw_half(sheet, title, shown, other, looking, bottom)
        sheet.top = bottom + 16
    if result.trace.has_general:
        draw_footer(scene, footer, result.sizes, actions.to_tree if flipped else None)


def _draw_half(
    sheet: Sheet, title: str, shown: Result, other: Result, looking: Looking, bottom: float
) -> None:
    space, palette = shown.space, sheet.scene.palette
    state, rival = shown.trace.final, other.trace.final
    remark = size_trail(shown.sizes) if shown.trace.has_general else ""
    if state.collapsed:
        sheet.title(title, remark)
        words = tr("No hypothesis is left: S and G are both empty.")
        sheet.scene.paragraph(sheet.strip(44).trimmed(40, 8), words, colour=palette.bad)
        return

    def line(index: int) -> Line:
        member = state.general[index - 1] if index else state.specific
        is_shared = member in rival.general if index else member == rival.specific
        differs = not is_shared and not rival.collapsed
        changed = space.tested(member if index else member ^ rival.specific) if differs else []
        return Line(
            member,
            palette.orange if index else palette.blue,
            name=(specific_name(shown.trace), "G", "")[min(index, 2)],
            note=tr("only here") if differs else "",
            marked=changed,
            look="lit" if member == looking.selected else "plain",
            spot=member_spot(space, member, looking),
        )

    def lines(start: int, stop: int) -> list[Line]:
        return [line(index) for index in range(start, stop)]

    sheet.section(title, remark, 1 + len(state.general), lines, looking.page, bottom)
