"""The Classify figure: a new instance, the vote on it, and who voted how."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from algorithms.concept.hypotheses import EMPTY, Hypothesis, Instance, covers
from algorithms.concept.voting import Electorate, Vote
from gui.actions import Action
from gui.explain.concept.classify import Stage
from gui.explain.concept.notation import amount, verdict_name
from gui.figures.box import Box
from gui.figures.concept.example_lines import draw_label
from gui.figures.concept.pointing import Looking, member_spot
from gui.figures.concept.sheet import HEADER_HEIGHT, TITLE_HEIGHT, Line, Sheet
from gui.figures.outlines import rectangle, segments
from gui.figures.parts import button
from gui.figures.scene import Scene
from gui.figures.text import LARGE, SMALL, text_width
from gui.i18n import tr

_BAR_HEIGHT, _ADVICE_HEIGHT = 58, 44


@dataclass(frozen=True)
class Ballot:
    electorate: Electorate
    instance: Instance | None  # none for a row with a missing cell
    vote: Vote | None
    members: Sequence[Hypothesis]  # all of them, or none if they are too many to list
    stage: Stage = Stage.VOTE

    def draw(
        self, scene: Scene, box: Box, looking: Looking, title: str, lines: Sequence[Line]
    ) -> None:
        """`lines` show the instance, alone or among its neighbours in a file."""
        state = self.electorate.state
        voters = self.members or tuple(dict.fromkeys((*state.general, state.specific)))
        sheet = Sheet(scene, box.trimmed(top=-8), self.electorate.space, looking.columns, 110)
        reserved = 2 * TITLE_HEIGHT + HEADER_HEIGHT + _BAR_HEIGHT
        sheet.share_height(len(lines) + min(10, len(voters)), reserved + 1)
        sheet.title(
            title, scene.hint(tr("click a value to change it")) if lines[0].cell_spot else ""
        )
        sheet.header()
        for line in lines:
            sheet.line(line)
        bar = sheet.strip(_BAR_HEIGHT)
        self._draw_bar(scene, Box(sheet.left, bar.top + 8, sheet.right - sheet.left, 46))
        remark = tr("a marked value is a test that the instance fails")
        if not self.members:
            remark = tr("too many to list, so only G and S are shown")
        words = tr("Members: {size}", size=amount(self.electorate.size))
        shown = sheet.section(
            words,
            remark,
            len(voters),
            self._lines(scene, voters, looking),
            looking.page,
            box.bottom,
        )
        for line, aside in shown:
            if self.instance is not None and self._has_voted(line.hypothesis):
                says_yes = covers(line.hypothesis, self.instance)
                draw_label(scene, aside, tr("yes") if says_yes else tr("no"), says_yes, line.key)

    def _has_voted(self, member: Hypothesis) -> bool:
        state = self.electorate.state
        is_boundary = member == state.specific or member in state.general
        return self.stage >= (Stage.BOUNDARIES if is_boundary else Stage.VOTE)

    def _lines(
        self, scene: Scene, voters: Sequence[Hypothesis], looking: Looking
    ) -> Callable[[int, int], list[Line]]:
        space, state, palette = self.electorate.space, self.electorate.state, scene.palette

        def line(member: Hypothesis) -> Line:
            colour, name = (palette.orange, "G") if member in state.general else (palette.muted, "")
            if member == state.specific:
                colour, name = palette.blue, "S"
            spot, is_selected = member_spot(space, member, looking), member == looking.selected
            plain = Line(member, colour, name, key=("voter", member), spot=spot)
            if self.instance is not None and self._has_voted(member) and member != EMPTY:
                plain = replace(plain, marked=space.tested(member & ~self.instance))
            return replace(plain, look="lit") if is_selected else plain

        return lambda start, stop: [line(member) for member in voters[start:stop]]

    def _draw_bar(self, scene: Scene, box: Box) -> None:
        palette, (labels, bar) = scene.palette, box.cut_top(24, gap=2)
        scene.shape(rectangle(bar, 5), fill=palette.grid)
        if self.instance is None or self.stage == Stage.INSTANCE:
            return
        vote = self.vote
        verdict = verdict_name(vote.verdict if vote else self.electorate.verdict(self.instance))
        third = box.width / 3
        scene.text(
            box.x, labels.y, verdict, size=LARGE, bold=True, align="centre", width=third + 30
        )
        if vote and self.stage == Stage.VOTE:
            split = bar.width * (vote.yes / (vote.yes + vote.no))
            scene.shape(rectangle(bar._replace(width=split), 5), fill=palette.blue, key="yes")
            rest = Box(bar.left + split, bar.top, bar.width - split, bar.height)
            scene.shape(rectangle(rest, 5), fill=palette.orange, key="no")
            yes, no = (
                tr("yes: {votes}", votes=amount(vote.yes)),
                tr("no: {votes}", votes=amount(vote.no)),
            )
            scene.text(box.left, labels.y, yes, bold=True, colour=palette.blue, width=third - 20)
            scene.text(
                box.right,
                labels.y,
                no,
                bold=True,
                colour=palette.orange,
                align="right",
                width=third - 20,
            )


def draw_advice(scene: Scene, words: str, action: Action | None) -> Box:
    """The suggested question, at the foot of the figure. Returns the room that is left."""
    rest, strip = scene.box.cut_bottom(_ADVICE_HEIGHT - 6, gap=6)
    scene.shape(segments(strip.left, strip.top, strip.right, strip.top), stroke=scene.palette.grid)
    strip = strip.trimmed(top=6, bottom=-4)
    if action:
        width = text_width(tr("Try it"), SMALL) + 28
        button(scene, Box(strip.right - width, strip.y - 13, width, 26), tr("Try it"), action)
        strip = strip.trimmed(right=width + 10)
    if text_width(words) <= strip.width:
        scene.text(strip.left, strip.y, words)
    else:
        scene.paragraph(strip, words, size=SMALL)
    return rest
