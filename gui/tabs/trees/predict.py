"""Predict: one instance's way down the tree, a whole file's answers, and the if-then rules."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from algorithms.arrays import Ints
from algorithms.data.reading import instance_like
from algorithms.data.table import Column, Table
from algorithms.problems import Notice, Refusal
from algorithms.trees.predict import trace
from algorithms.trees.rules import leaves_in_order
from gui.actions import Action, AskFile, Change, CopyText, SaveTable, sets
from gui.explain.explanation import Explanation
from gui.explain.trees.names import MISSING_SIGN, class_name, outcome_text, trail
from gui.explain.trees.predicting import Journey, all_rules
from gui.figures.scene import Scene
from gui.figures.trees.answers import draw_answer, draw_file, draw_rules
from gui.figures.trees.drawing import draw_tree
from gui.figures.trees.look import Look
from gui.i18n import tr
from gui.tabs.controls import Button, Choice, Control, Entry, Heading, Toggle
from gui.tabs.timeline import Moment, Timeline
from gui.tabs.trees import fitting
from gui.tabs.trees.predicted_file import PredictedFile
from gui.tabs.trees.settings import TreeFocus, TreeSettings
from gui.teaching.questions import Question, choice_question, number_question

_MOST_FIELDS, _MOST_OPTIONS = 40, 60


class Predict(Timeline[TreeFocus]):
    """The instance, a step for each node that it visits, and the answer."""

    opening_step = -1

    def __init__(self, table: Table, settings: TreeSettings) -> None:
        data = fitting.dataset(table, settings)
        self._settings = settings
        self._tree = tree = fitting.model(data, settings.options).tree
        self._layout, self._leaves = fitting.layout(tree), leaves_in_order(tree)
        self._row = min(settings.row, len(table) - 1)
        problems: list[Notice] = []
        self._cells, typed = (
            {c.name: c.text(self._row) for c in data.features},
            dict(settings.typed),
        )
        for name in typed.keys() & self._cells.keys():
            self._cells[name] = _readable(table, name, typed[name], problems)
        instance = instance_like(self._cells, table)
        self._journey = Journey(tree, trace(tree, instance), self._cells)
        self._file = None
        try:
            if settings.predict_file:
                self._file = PredictedFile(tree, settings.predict_file)
        except Refusal as refusal:
            problems.append(refusal.notice)
        of_file = self._file.notices if self._file else ()
        self.notices = (*problems, *instance.notices, *of_file, *data.notices)
        on_the_way = [int(tree.attribute[visit.node]) for visit in self._journey.trace.visits]
        tested = [*on_the_way, *np.unique(tree.attribute).tolist()]
        asked = sorted([each for each in dict.fromkeys(tested) if each >= 0][:_MOST_FIELDS])
        self._fields = [data.features[each] for each in asked]

    def __len__(self) -> int:
        return len(self._journey.trace.visits) + 2

    def explain(self, at: Moment[TreeFocus]) -> Explanation:
        if at.step == 0:
            return self._journey.start([column.name for column in self._fields])
        if at.step < len(self) - 1:
            return self._journey.visit(at.step - 1)
        return self._journey.answer()

    def draw(self, scene: Scene, at: Moment[TreeFocus]) -> None:
        visits = self._journey.trace.visits[: at.step]
        path = {node for visit in visits for node in (visit.node, *visit.to)} - {0}
        box, strip = scene.box.cut_bottom(scene.box.height * 0.4 if self._file else 62, gap=8)
        if self._file:
            draw_file(scene, strip, self._file.heading(), self._file.preview())
        else:
            draw_answer(scene, strip, self._journey, is_known=at.step == len(self) - 1)
        if at.focus.rules:
            draw_rules(scene, box, self._tree, self._leaves, path, at.focus.page, sets("page"))
            return
        end = max(visits, key=lambda visit: (not visit.to, visit.weight), default=None)
        here = end if at.step == len(self) - 1 else visits[-1] if visits else None
        node = here.node if here else 0
        box = self._layout.colouring.legend(scene, box, trail(self._tree, node))
        draw_tree(scene, box, self._layout, Look(marked=node, subject=node, path=path))

    def controls(self, at: Moment[TreeFocus]) -> Sequence[Control]:
        tool, copying = partial(Button, over_figure=True), CopyText(partial(all_rules, self._tree))
        controls: list[Control] = [
            Heading("instance", tr("The instance to classify")),
            *map(self._field, self._fields),
            Toggle(
                "rules", tr("As rules"), at.focus.rules,
                lambda shown: Change({"rules": shown, "page": 0}), over_figure=True,
            ),
            tool("copy_rules", tr("Copy the rules"), copying, "copy"),
            tool("predict_file", tr("Predict a file…"), AskFile("predict_file"), "folder-open"),
        ]  # fmt: skip
        if file := self._file:
            controls.append(
                tool("save_predictions", tr("Save…"), SaveTable(file.name, file.answered), "save")
            )
        if self._settings.predict_file:
            controls.append(tool("close_file", tr("Close"), Change({"predict_file": ""}), "x"))
        return controls

    def lit_rows(self, at: Moment[TreeFocus]) -> Ints:
        return super().lit_rows(at) if self._settings.typed else np.array([self._row])

    def row_clicked(self, row: int, at: Moment[TreeFocus]) -> Action | None:
        return Change({"row": row, "typed": ()})

    def question(self, at: Moment[TreeFocus]) -> Question | None:
        data, prediction = self._tree.data, self._journey.trace.prediction
        if at.step != 1:
            return None
        prompt = tr("Follow the tree. What does it predict for this instance?")
        if data.regression:
            return number_question(prompt, [("", float(prediction))])
        return choice_question(
            prompt, [*map(class_name, data.classes)], [outcome_text(data, prediction)]
        )

    def facts(self, at: Moment[TreeFocus]) -> Mapping[str, Any]:
        return {"prediction": outcome_text(self._tree.data, self._journey.trace.prediction)}

    def _field(self, column: Column) -> Control:
        name, key = column.name, f"value of {column.name}"
        shown = dict(self._settings.typed).get(name, self._cells[name])

        def typed(text: str) -> Change:
            cells = dict(self._settings.typed) | {name: text}
            return Change() if text == shown else Change({"typed": tuple(cells.items())})

        if column.kind == "number" or len(column.labels.names) > _MOST_OPTIONS:
            return Entry(key, name, shown, typed, placeholder=tr("missing"))
        value = "" if shown == MISSING_SIGN else shown
        labels = dict.fromkeys([*column.labels.names, *column.declared, *filter(None, [value])])
        options = (*((label, label) for label in labels), ("", tr("missing")))
        return Choice(key, name, value, options, typed)


def _readable(table: Table, name: str, text: str, problems: list[Notice]) -> str:
    """What cannot be read counts as missing, so that the fields stay there to be put right."""
    try:
        instance_like({name: text}, table)
    except Refusal as refusal:
        problems.append(refusal.notice)
        return ""
    return text
