"""The two views that read one example after another: Steps and Version space."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from algorithms.arrays import Ints
from algorithms.concept.steps import Steps
from algorithms.data.table import Table
from gui.actions import Action, Change, OpenTable, sets
from gui.explain.concept.endings import explain_answer, explain_experiment
from gui.explain.concept.notation import written
from gui.explain.concept.steps import explain_step
from gui.explain.concept.version_space import explain_version_space
from gui.explain.explanation import Explanation
from gui.figures.concept.board import Board
from gui.figures.concept.example_lines import ExampleActions
from gui.figures.concept.experiment import draw_experiment
from gui.figures.concept.lattice import draw_lattice
from gui.figures.concept.size_plot import draw_sizes
from gui.figures.scene import Scene
from gui.i18n import tr
from gui.tabs.concept.common import At, ConceptTimeline, reset_controls
from gui.tabs.concept.practice import boundary_question, size_question
from gui.tabs.concept.settings import ConceptSettings
from gui.tabs.concept.study import as_labelled, result_of
from gui.tabs.controls import Button, Choice, Control, Toggle
from gui.teaching.questions import Question


def steps_controls(table: Table, settings: ConceptSettings) -> list[Control]:
    algorithms = (("candidate-elimination", tr("Candidate Elimination")), ("find-s", "Find-S"))
    tip = tr("A step for each attribute that changes and each member of G that is specialised.")
    return [
        Choice("algorithm", tr("Algorithm"), settings.algorithm, algorithms, sets("algorithm")),
        Toggle(
            "detailed",
            tr("Detailed"),
            settings.detailed,
            sets("detailed"),
            tip=tip,
            over_figure=True,
        ),
        *order_controls(table, settings),
    ]


def order_controls(table: Table, settings: ConceptSettings) -> list[Control]:
    def reorder(order: str) -> Change:
        seed = settings.shuffle_seed + 1 if order == "shuffled" else 0
        return Change({"order": order, "shuffle_seed": seed, "read_first": ()})

    orders = (
        ("table", tr("As in the table")),
        ("reversed", tr("Reversed")),
        ("positives-first", tr("Positives first")),
        ("shuffled", tr("Shuffled")),
    )
    again = Button("shuffle", tr("Shuffle again"), reorder("shuffled"), "shuffle", over_figure=True)
    return [
        Choice("order", tr("Order"), settings.order, orders, reorder, over_figure=True),
        *[again] * (settings.order == "shuffled"),
        *reset_controls(table, settings),
    ]


class _ByExample(ConceptTimeline):
    steps: Steps

    def __init__(self, table: Table, settings: ConceptSettings) -> None:
        super().__init__(table, settings)
        self.original = result_of(table, self.settings, False) if settings.is_experiment else None
        needs_labels = settings.flipped or table.column(self.examples.target.name).kind == "number"
        self.to_tree = OpenTable(
            as_labelled(table, self.examples) if needs_labels else table,
            "tree",
            {"target": settings.target, "features": settings.features},
        )

    def __len__(self) -> int:
        return len(self.steps)

    def controls(self, at: At) -> Sequence[Control]:
        words, tip = tr("Send to trees"), tr("Grow a decision tree on these rows, flips included.")
        send = Button("to_tree", words, self.to_tree, "send", tip=tip, over_figure=True)
        return [*super().controls(at), send]

    def lit_positions(self, at: At) -> Ints | slice:
        step = self.steps[at.step]
        if self.result.conflict and self.trace.states[step.settled].collapsed:
            return np.array(self.result.conflict.positions)
        return (
            self.result.covered_negatives if step.phase == "end" else slice(step.first, step.read)
        )

    def row_clicked(self, row: int, at: At) -> Action:
        return self._go_to(self.examples.position_of(row), at)

    def place(self, step: int) -> str:
        return f"example {self.steps[step].read}"

    def step_at(self, place: str) -> int | None:
        """`example 3` is after the third one read, and `candidates 3` is the step before that."""
        kind, _, number = place.partition(" ")
        if kind not in ("example", "candidates") or not number.isdecimal():
            return None
        return max(0, self.steps.finishing(int(number) - 1) - (kind == "candidates"))

    def facts(self, at: At) -> Mapping[str, Any]:
        step = self.steps[at.step]
        now = self.trace.states[step.settled]
        ahead = self.trace.state_after(step.read + 1)
        return {
            **super().facts(at),
            "s": written(self.space, now.specific),
            "size": self.result.sizes[step.settled],
            "g_members": len(now.general),
            "next_s": written(self.space, self.trace.states[ahead].specific),
            "next_size": self.result.sizes[ahead],
            "next_g_members": len(self.trace.states[ahead].general),
        }

    def _go_to(self, position: int, at: At) -> Change:
        step = self.steps.finishing(position)
        return Change({"example": position}, None if at.practising and step > at.step else step)


class StepsTimeline(_ByExample):
    offers_find_s = True

    def __init__(self, table: Table, settings: ConceptSettings) -> None:
        super().__init__(table, settings)
        sums_up = settings.is_experiment or not self.trace.has_general
        self.steps = Steps(self.trace, settings.detailed, with_end=sums_up)
        self._flipped = [self.examples.position_of(row) for row, _ in self.altered_cells()]

    def explain(self, at: At) -> Explanation:
        step = self.steps[at.step]
        if step.phase != "end":
            explanation = explain_step(self.result, step)
        elif self.original:
            explanation = explain_experiment(
                self.original, self.result, bool(self.settings.flipped)
            )
        else:
            explanation = explain_answer(self.result, step)
        return self.with_selection(explanation, at)

    def draw(self, scene: Scene, at: At) -> None:
        step, actions = self.steps[at.step], self._actions(at)
        if step.phase == "end" and self.original:
            draw_experiment(
                scene, self.original, self.result, step, self._flipped, at.focus, actions
            )
        else:
            Board(self.result, step, at.focus, actions, self.settings.detailed).draw(scene)

    def question(self, at: At) -> Question | None:
        if not self.steps.opens_example(at.step):
            return None
        return boundary_question(self.result, self.steps[at.step])

    def _actions(self, at: At) -> ExampleActions:
        settings = self.settings

        def id_at(position: int) -> int:
            return int(self.table.ids[self.examples.rows[position]])

        def flip(position: int) -> Change:
            flipped = tuple(sorted({*settings.flipped} ^ {id_at(position)}))
            return Change({"flipped": flipped}, -1 if flipped and not at.practising else None)

        def read_first(position: int) -> Change:
            others = (row_id for row_id in settings.read_first if row_id != id_at(position))
            return Change({"read_first": (*others, id_at(position))}, step=0)

        return ExampleActions(
            flip,
            lambda position: self._go_to(position, at),
            read_first,
            lambda position: id_at(position) in settings.flipped,
            self.to_tree,
        )


class VersionSpaceTimeline(_ByExample):
    opening_step = -1

    def __init__(self, table: Table, settings: ConceptSettings) -> None:
        super().__init__(table, settings)
        self.steps = Steps(self.trace)

    def explain(self, at: At) -> Explanation:
        return self.with_selection(explain_version_space(self.result, self.steps[at.step]), at)

    def draw(self, scene: Scene, at: At) -> None:
        step = self.steps[at.step]
        upper, lower = scene.box.cut_bottom(max(104, scene.box.height * 0.27), gap=12)
        draw_lattice(scene, upper, self.result, step.after, at.focus)
        draw_sizes(scene, lower, self.result, step.read, self.original)

    def question(self, at: At) -> Question | None:
        return size_question(self.result, self.steps[at.step])
