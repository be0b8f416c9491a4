"""Fit: from the hypothesis, through the normal equation, to the residuals."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from algorithms.arrays import Ints
from algorithms.data.table import Table
from algorithms.regression.descent import Bowl
from algorithms.regression.findings import findings
from algorithms.regression.fit import least_squares
from gui.actions import Change
from gui.explain.explanation import Explanation
from gui.explain.regression.fit import explain_fit, steps_of
from gui.explain.regression.matrices import Cell, Worked
from gui.explain.regression.measuring import own_line_blocks
from gui.figures.regression.fit import WHOLE_PLOT_STEPS, FitFigure, Showing
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.i18n import tr
from gui.tabs.controls import Choice, Control, Toggle
from gui.tabs.regression.controls import fan_toggle
from gui.tabs.regression.hands import FIRST_OWN_LINE, OwnLine
from gui.tabs.regression.practice import fit_question
from gui.tabs.regression.settings import RegressionSettings
from gui.tabs.regression.study import At, Study, StudyTimeline, Unfitted
from gui.teaching.questions import Question

_NEVER_ELIDED = 3


def build_fit(table: Table, settings: RegressionSettings) -> StudyTimeline:
    study = Study(table, settings)
    return FitSteps(study) if len(study.data) else Unfitted(study)


class FitSteps(StudyTimeline):
    def __init__(self, study: Study) -> None:
        settings, data = study.settings, study.data
        fit = least_squares(data, settings.degree, settings.intercept)
        super().__init__(study, findings(fit))
        self.worked = Worked(fit)
        self.steps = steps_of(self.worked)
        self.figure = FitFigure(
            self.worked, study.cloud, study.fans([settings.degree])[0], study.truth
        )
        self.bowl = Bowl.of(data.attributes[0].values, data.y) if data.is_plane else None
        self.opening_step = -1 if settings.truth else 0

    def __len__(self) -> int:
        return len(self.steps)

    def place(self, step: int) -> str:
        return self.steps[step]

    def step_at(self, place: str) -> int | None:
        if place == "literal" and place not in self.steps:
            place = "theta"
        return self.steps.index(place) if place in self.steps else None

    def explain(self, at: At) -> Explanation:
        step = self.steps[at.step]
        explanation = explain_fit(self.worked, step, at.focus.cell)
        if (own := self._own_line(at)) and self.bowl:
            blocks = own_line_blocks(self.bowl, own.text, own.sse, compare=step == "sse")
            return replace(explanation, blocks=(*blocks, *explanation.blocks))
        return explanation

    def draw(self, scene: Scene, at: At) -> None:
        own = self._own_line(at)
        trace, sse = (own.trace, own.sse) if own else (None, 0)
        showing = Showing(self.steps[at.step], at.focus.cell, at.practising, trace, sse, _cell_spot)
        picture = self.figure.draw(scene, showing)
        # The first step shows no fit, so an edit there goes on to where its effect is seen.
        self.attach(picture, at, step=-1 if not (at.step or own or at.practising) else None)
        if own:
            own.add_handles(picture)

    def controls(self, at: At) -> Sequence[Control]:
        settings, is_plane = self.study.settings, self.study.data.is_plane
        controls = [*self._cell_choices(at), *self.hand_controls()]
        if not is_plane or at.practising:
            return controls
        step = None if self.steps[at.step] in WHOLE_PLOT_STEPS else 0
        own = Toggle(
            "own_line", tr("Your line"), bool(at.focus.own_line),
            lambda on: Change({"own_line": FIRST_OWN_LINE if on else ()}, step if on else None),
            tip=tr("Fit a line by eye, then go to the last step to compare it with the best."),
            over_figure=True,
        )  # fmt: skip
        is_solved = at.step >= self.steps.index("theta")
        return [own, fan_toggle(settings, None if is_solved or settings.fan else -1), *controls]

    def lit_rows(self, at: At) -> Ints:
        step, rows = self.steps[at.step], self.worked.head.rows
        if at.focus.row is not None or step not in ("model", "predictions", "residuals"):
            return super().lit_rows(at)
        cell = self.worked.products["predictions"].cell(at.focus.cell) or (0, 0)
        row = rows[cell[0] : cell[0] + 1]
        return row[row < len(self.study.table)]

    def question(self, at: At) -> Question | None:
        return fit_question(self.worked, self.steps[at.step])

    def facts(self, at: At) -> Mapping[str, Any]:
        fit, first = self.worked.fit, self.study.data.attributes[0].values
        farthest = fit.data.take(np.array([first.argmax()]))
        return {
            "rows": len(fit.data),
            "terms": fit.rank,
            "degree": self.study.settings.degree,
            "function": self.worked.function(3),
            "sse": fit.sse,
            "rmse": fit.rmse,
            "r2": fit.r2,
            "largest_x": float(first.max()),
            "prediction_at_largest_x": float(fit.model.predict(farthest)[0]),
            "rows_in_upper_half": int(np.count_nonzero(first > first.min() / 2 + first.max() / 2)),
        } | {f"theta{index}": float(value) for index, value in enumerate(fit.theta)}

    def _cell_choices(self, at: At) -> list[Control]:
        """A way to the cells of XᵀX and XᵀY that are elided."""
        step, names = self.steps[at.step], tuple(enumerate(self.worked.names))
        if step not in ("xtx", "xty") or len(names) <= _NEVER_ELIDED:
            return []
        row, column = self.worked.products[step].cell(at.focus.cell) or (0, 0)
        rows = Choice("row", tr("Row"), row, names, lambda i: Change({"cell": (i, column)}))
        columns = Choice(
            "column", tr("Column"), column, names, lambda j: Change({"cell": (row, j)})
        )
        return [rows, columns] if step == "xtx" else [rows]

    def _own_line(self, at: At) -> OwnLine | None:
        if self.bowl and at.focus.own_line and self.steps[at.step] in WHOLE_PLOT_STEPS:
            return OwnLine(self.study.cloud, self.bowl, at.focus.own_line)
        return None


def _cell_spot(cell: Cell) -> Spot:
    return Spot(click=Change({"cell": cell}), hover=Change({"cell": cell}))
