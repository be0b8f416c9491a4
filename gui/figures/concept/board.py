"""The Steps figure: the examples, S and G, on one sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from algorithms.concept.candidates import Candidates
from algorithms.concept.hypotheses import EMPTY, Hypothesis, covers
from algorithms.concept.learning import Result
from algorithms.concept.steps import Step
from gui.actions import Action
from gui.explain.concept.notation import amount, fate_of, size_trail, specific_name
from gui.explain.numbers import count, listing, lowered
from gui.figures.box import Box
from gui.figures.concept.example_lines import (
    ExampleActions,
    draw_example,
    nearby_examples,
    note_width,
)
from gui.figures.concept.pointing import Looking, member_spot
from gui.figures.concept.sheet import HEADER_HEIGHT, TITLE_HEIGHT, Line, Look, Sheet
from gui.figures.outlines import segments
from gui.figures.parts import button
from gui.figures.scene import Scene
from gui.figures.text import LARGE, SMALL, text_width
from gui.i18n import tr, trn

FOOTER_HEIGHT = 38


@dataclass(frozen=True)
class Board:
    result: Result
    step: Step
    looking: Looking
    actions: ExampleActions
    detailed: bool

    def draw(self, scene: Scene) -> None:
        trace, step = self.result.trace, self.step
        body, footer = scene.box.trimmed(top=-8).cut_bottom(FOOTER_HEIGHT)
        sheet = Sheet(
            scene, body, self.result.space, self.looking.columns, note_width(body), self._follow()
        )
        below = 8 if self.detailed and trace.has_general else 4
        room = int((body.height - 3 * TITLE_HEIGHT - HEADER_HEIGHT) / 25) - 1
        positions = nearby_examples(self.result, step, self.looking, max(2, min(6, room - below)))
        sheet.share_height(len(positions) + 1 + below, 3 * TITLE_HEIGHT + HEADER_HEIGHT)
        sheet.title(tr("Examples"), scene.hint(tr("click a label to flip it")))
        sheet.header()
        for position in positions:
            draw_example(sheet, self.result, step, position, self.actions, self._differing())
        if trace.has_general:
            sheet.title(tr("Specific boundary S"), tr("positive examples widen it"))
            sheet.line(self._specific(scene))
            self._draw_general(sheet)
            size = self.result.sizes[: step.settled + 1]
            is_empty = trace.states[step.settled].collapsed
            draw_footer(scene, footer, size, self.actions.to_tree if is_empty else None)
        else:
            self._draw_find_s(sheet, footer.bottom)
        if scene.is_live and step.phase == "start" and body.bottom - sheet.top > 50:
            hint = tr("Press Play, or → for one step, and watch each example teach the learner.")
            rest = Box.around(body.x, (sheet.top + body.bottom) / 2 + 10, body.width, 44)
            scene.paragraph(rest, hint, colour=scene.palette.muted, align="centre")

    def _differing(self) -> Sequence[int]:
        """The attributes in which this step's positive example contradicts S."""
        step, states = self.step, self.result.trace.states
        before, after = states[step.before].specific, states[step.after].specific
        if step.phase == "generalise":
            return [step.part]
        if before == EMPTY or step.phase == "prune":
            return []
        return self.result.space.tested(before & ~after)

    def _follow(self) -> int:
        """An attribute that this step is about, for a table too wide to be shown whole."""
        step, space = self.step, self.result.space
        if differing := self._differing():
            return differing[0]
        if step.phase == "specialise":
            candidates = Candidates(self.result.trace, step.before, step.wrong[step.part])
            return min((c.attribute for c in candidates.judged(0, 1)), default=0)
        general = self.result.trace.states[step.settled].general
        return min(space.tested(general[-1]), default=0) if general else 0

    def _specific(self, scene: Scene) -> Line:
        step, space, states = self.step, self.result.space, self.result.trace.states
        old, hypothesis = states[step.before].specific, states[step.settled].specific
        marked, note = self._differing(), ""
        if step.phase == "generalise":  # the attributes up to this one have had their turn
            done = [a for a in space.tested(old & ~states[step.after].specific) if a <= step.part]
            hypothesis = old - sum(old & space.tests_on(attribute) for attribute in done)
        if marked and hypothesis != old:
            note = tr("was {values}", values=listing([space.cell(old, a) for a in marked], 4))
        elif hypothesis == EMPTY:
            note = tr("covers no instance")
        elif hypothesis != old:
            marked, note = range(len(space)), tr("the first positive")
        name = specific_name(self.result.trace) + self._index()
        line = replace(self._member(hypothesis, scene.palette.blue), name=name, key="S")
        if states[step.settled].collapsed and self.result.conflict:
            row = count(self.result.examples.row_number(self.result.conflict.negative))
            return replace(line, look="struck", note=tr("covers negative row {row}", row=row))
        return replace(line, marked=marked, note=note)

    def _draw_general(self, sheet: Sheet) -> None:
        step, page, bottom = self.step, self.looking.page, sheet.box.bottom
        if step.phase == "specialise":
            candidates = Candidates(self.result.trace, step.before, step.wrong[step.part])
            place = {"index": count(step.part + 1), "all": count(len(step.wrong))}
            remark = tr("member {index} of {all} to replace", **place) if step.wrong[1:] else ""
            lines = self._candidate_lines(sheet.scene, candidates)
            sheet.section(tr("Candidates for G"), remark, 1 + len(candidates), lines, page, bottom)
            return
        states = self.result.trace.states
        kept = states[step.before if step.phase == "compare" else step.after].general
        members = (*kept, *step.wrong) if step.phase in ("prune", "learnt") else kept
        remark = tr("negative examples narrow it")
        if len(kept) > 3:
            remark = trn("{count} member", "{count} members", len(kept))
        lines = self._general_lines(sheet.scene, members)
        sheet.section(tr("General boundary G"), remark, len(members), lines, page, bottom)

    def _general_lines(
        self, scene: Scene, members: Sequence[Hypothesis]
    ) -> Callable[[int, int], list[Line]]:
        step, space, examples = self.step, self.result.space, self.result.examples
        old = set(self.result.trace.states[step.before].general) if step.wrong else set()
        wrong, instance = set(step.wrong), examples.instance(step.first) if step.wrong else 0

        def line(member: Hypothesis, is_first: bool) -> Line:
            plain = self._member(member, scene.palette.orange)
            plain = replace(plain, name="G" + self._index() if is_first else "")
            if member in wrong:
                row, marked = (
                    count(examples.row_number(step.first)),
                    space.tested(member & ~instance),
                )
                note = tr("misses positive row {row}", row=row)
                if covers(member, instance):
                    note = tr("covers negative row {row}", row=row)
                look: Look = "lit" if step.phase == "compare" else "struck"
                return replace(plain, note=note, marked=marked, look=look)
            if step.wrong and member not in old:
                return replace(plain, note=tr("new"), marked=space.tested(member & ~instance))
            return plain if member else replace(plain, note=tr("covers every instance"))

        return lambda start, stop: [line(members[at], at == start) for at in range(start, stop)]

    def _candidate_lines(
        self, scene: Scene, candidates: Candidates
    ) -> Callable[[int, int], list[Line]]:
        colour = scene.palette.orange

        def lines(start: int, stop: int) -> list[Line]:
            parent = self._member(self.step.wrong[self.step.part], colour)
            judged = [
                replace(
                    self._member(candidate.hypothesis, colour),
                    marked=[candidate.attribute],
                    note=fate_of(candidate, self.result.examples),
                    look="plain" if candidate.fate == "kept" else "struck",
                )
                for candidate in candidates.judged(max(0, start - 1), stop - 1)
            ]
            first = replace(parent, name="g", look="lit", note=tr("to be replaced"))
            return judged if start else [first, *judged]

        return lines

    def _draw_find_s(self, sheet: Sheet, bottom: float) -> None:
        trace, step, palette = self.result.trace, self.step, sheet.scene.palette
        sheet.title(tr("Hypothesis h"), tr("positive examples widen it"))
        sheet.line(self._specific(sheet.scene))

        def earlier(start: int, stop: int) -> list[Line]:
            states = range(step.settled - 1 - start, step.settled - 1 - stop, -1)
            return [
                replace(
                    self._member(trace.states[state].specific, palette.blue),
                    name="h" + lowered(trace.changes[state - 1] + 1 if state else 0),
                    look="faded",
                )
                for state in states
            ]

        if step.settled:
            title, remark = tr("Earlier hypotheses"), tr("each more specific than the one above")
            sheet.section(title, remark, step.settled, earlier, self.looking.page, bottom)

    def _member(self, hypothesis: Hypothesis, colour: str) -> Line:
        spot = member_spot(self.result.space, hypothesis, self.looking)
        is_selected = hypothesis == self.looking.selected
        look: Look = "lit" if is_selected else "plain"
        return Line(hypothesis, colour, look=look, key=(colour, hypothesis), spot=spot)

    def _index(self) -> str:
        is_midway = self.step.settled != self.step.after
        return lowered(self.step.first if is_midway else self.step.read)


def draw_footer(
    scene: Scene, box: Box, sizes: Sequence[int | None], to_tree: Action | None
) -> None:
    """How many hypotheses were left after each change so far."""
    palette, y = scene.palette, box.y + 6
    scene.shape(segments(box.left, box.top + 5.5, box.right, box.top + 5.5), stroke=palette.grid)
    if to_tree:
        words = tr("Try a decision tree")
        width = text_width(words, SMALL) + 24
        button(scene, Box(box.right - width, y - 13, width, 26), words, to_tree)
        box = box.trimmed(right=width + 10)
    x = scene.text(box.left, y, tr("Hypotheses left"), bold=True).right + 12
    latest = amount(sizes[-1])
    room = box.right - x - text_width(latest, LARGE, True)
    trails = (size_trail(sizes[:-1], most) + " → " for most in range(min(7, len(sizes) - 1), 0, -1))
    trail = next((trail for trail in trails if text_width(trail) <= room), "")
    x = scene.text(x, y, trail, colour=palette.muted).right
    colour = palette.bad if sizes[-1] == 0 else palette.ink
    scene.text(x, y, latest, size=LARGE, bold=True, colour=colour, width=box.right - x)
