"""S and G with and without an experiment, one above the other."""

from algorithms.concept.hypotheses import Hypothesis
from algorithms.concept.learning import Result
from gui.actions import Action
from gui.explain.concept.endings import experiment_titles
from gui.explain.concept.notation import size_trail, specific_name
from gui.figures.concept.board import FOOTER_HEIGHT, draw_footer
from gui.figures.concept.pointing import Looking, member_spot
from gui.figures.concept.sheet import HEADER_HEIGHT, TITLE_HEIGHT, Line, Sheet
from gui.figures.parts import message
from gui.figures.scene import Scene
from gui.i18n import tr


def draw_experiment(
    scene: Scene,
    original: Result,
    result: Result,
    has_flips: bool,
    looking: Looking,
    to_tree: Action,
) -> None:
    body, footer = scene.box.cut_bottom(FOOTER_HEIGHT)
    sheet = Sheet(scene, body, result.space, looking.columns, note_width=110)
    longest = 1 + max(len(shown.trace.final.general) for shown in (original, result))
    sheet.share_height(2 * longest, HEADER_HEIGHT + 2 * TITLE_HEIGHT + 16)
    sheet.header()
    half = min((body.bottom - sheet.top - 16) / 2, TITLE_HEIGHT + max(2, longest) * sheet.pitch + 1)
    pairs = ((original, result), (result, original))
    for title, (shown, other) in zip(experiment_titles(has_flips), pairs, strict=True):
        bottom = sheet.top + half
        _draw_half(sheet, title, shown, other, looking, bottom)
        sheet.top = bottom + 16
    if result.trace.has_general:
        draw_footer(scene, footer, result.sizes, to_tree if has_flips else None)


def _draw_half(
    sheet: Sheet, title: str, shown: Result, other: Result, looking: Looking, bottom: float
) -> None:
    space, palette = shown.space, sheet.scene.palette
    state, rival = shown.trace.final, other.trace.final
    remark = size_trail(shown.sizes) if shown.trace.has_general else ""
    if state.collapsed:
        sheet.title(title, remark)
        words = tr("No hypothesis is left: S and G are both empty.")
        message(sheet.scene, sheet.strip(40), words)
        return

    def line(index: int) -> Line:
        member: Hypothesis = state.general[index - 1] if index else state.specific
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
