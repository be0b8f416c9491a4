"""Diagnostics: the coefficients, the residuals, the fit along an attribute, and predictions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from algorithms.data.table import Table
from algorithms.regression.findings import findings
from algorithms.regression.fit import least_squares
from algorithms.regression.prediction import sways
from gui.actions import Change, CopyText, sets
from gui.explain.explanation import Explanation
from gui.explain.regression import diagnostics as words
from gui.explain.regression.matrices import Worked
from gui.figures.box import Box
from gui.figures.regression.cloud import FEW_POINTS
from gui.figures.regression.diagnostics import (
    draw_agreement,
    draw_along,
    draw_residuals,
    paged_table,
)
from gui.figures.regression.picture import Picture, headline, sample_note
from gui.figures.scene import Scene
from gui.i18n import later, tr
from gui.tabs.controls import Button, Choice, Control
from gui.tabs.regression.predicting import Predicting
from gui.tabs.regression.settings import RegressionSettings
from gui.tabs.regression.study import At, Study, StudyTimeline, Unfitted

_TITLES = {
    "coefficients": later("Coefficients"),
    "agreement": later("Predicted against actual"),
    "residuals": later("Residuals"),
    "along": later("Along one attribute"),
    "predict": later("Predict"),
}
_STEPS = tuple(_TITLES)
_LEAST_PLOT = 220


def build_diagnostics(table: Table, settings: RegressionSettings) -> StudyTimeline:
    study = Study(table, settings)
    return Checks(study) if len(study.data) else Unfitted(study)


class Checks(StudyTimeline):
    def __init__(self, study: Study) -> None:
        fit = least_squares(study.data, study.settings.degree, study.settings.intercept)
        shown = study.cloud.data
        self.predicting = Predicting(study, fit)
        super().__init__(study, [*findings(fit), *self.predicting.notices])
        self.worked, self.trace = Worked(fit), study.cloud.trace(fit.model)
        self.names = [attribute.name for attribute in shown.attributes]
        self.sways = sways(fit.model, shown.take(~study.cloud.left_out))

    def __len__(self) -> int:
        return len(_STEPS)

    def place(self, step: int) -> str:
        return _STEPS[step]

    def step_at(self, place: str) -> int | None:
        return _STEPS.index(place) if place in _STEPS else None

    def explain(self, at: At) -> Explanation:
        match _STEPS[at.step]:
            case "coefficients":
                return words.explain_coefficients(self.worked, self.sways)
            case "agreement":
                return words.explain_agreement(self.worked)
            case "residuals":
                return words.explain_residuals(self.worked)
            case "along":
                return words.explain_along(self.worked, self.names[self._along(at)])
        if self.predicting.from_file:
            return words.explain_file(self.worked, self.predicting.from_file)
        typed, unreadable = self.predicting.typed(at.focus)
        return words.explain_prediction(self.worked, self.predicting.predictor, typed, unreadable)

    def draw(self, scene: Scene, at: At) -> None:
        step, cloud = _STEPS[at.step], self.study.cloud
        box = headline(scene, sample_note(scene, scene.box, cloud), tr(_TITLES[step]))
        picture = None
        if step == "agreement":
            picture = draw_agreement(scene, box, cloud, self.trace)
        elif step == "residuals":
            name = at.focus.residuals_along
            along = self.names.index(name) if name in self.names else None
            picture = draw_residuals(scene, box, cloud, self.trace, along)
        elif (box := self._draw_table(scene, box, at)).height >= _LEAST_PLOT or step == "along":
            picture = self._draw_along(scene, box, at)
        if picture:
            self.attach(picture, at, moves=False)

    def controls(self, at: At) -> Sequence[Control]:
        step, names = _STEPS[at.step], tuple((name, name) for name in self.names)
        steps = tuple((name, tr(title)) for name, title in _TITLES.items())
        controls: list[Control] = [
            Choice(
                "show", tr("Show"), step, steps, lambda place: Change(step=place), over_figure=True
            )
        ]
        if step == "residuals":
            name = at.focus.residuals_along if at.focus.residuals_along in self.names else ""
            options = (("", tr("Predicted")), *names)
            controls.append(
                Choice(
                    "residuals_along", tr("Plot against"), name, options, sets("residuals_along")
                )
            )
        elif step == "coefficients":
            copy = CopyText(partial(words.coefficients_text, self.worked))
            controls.append(
                Button("copy_theta", tr("Copy with all digits"), copy, "copy", over_figure=True)
            )
        elif step != "agreement" and len(names) > 1:
            name = self.names[self._along(at)]
            controls.append(Choice("along", tr("Plot against"), name, names, sets("along")))
        if step == "predict":
            controls += self.predicting.controls(at.focus, self._along(at))
        return [*controls, *self.hand_controls(moves=False)]

    def facts(self, at: At) -> Mapping[str, Any]:
        fit = self.worked.fit
        return {
            "rows": len(fit.data),
            "attributes": len(self.names),
            "r2": fit.r2,
            "rmse": fit.rmse,
        }

    def _along(self, at: At) -> int:
        """The chosen attribute, or else the one that moves the prediction most."""
        name = (
            at.focus.along
            if at.focus.along in self.names
            else max(self.sways, key=self.sways.__getitem__)
        )
        return self.names.index(name)

    def _draw_table(self, scene: Scene, box: Box, at: At) -> Box:
        """The step's table, if it has one. Returns the room that is left."""
        from_file = self.predicting.from_file
        if _STEPS[at.step] == "coefficients":
            length, grid_of = (
                len(self.worked.fit.terms),
                partial(words.coefficients_grid, self.worked),
            )
        elif _STEPS[at.step] == "predict" and from_file:
            length, grid_of = len(from_file.values), partial(words.predictions_grid, from_file)
        else:
            return box
        return box.trimmed(
            top=paged_table(scene, box, length, grid_of, at.focus.page, sets("page")) + 12
        )

    def _draw_along(self, scene: Scene, box: Box, at: At) -> Picture:
        along, predicting = self._along(at), self.predicting
        draw = partial(draw_along, scene, box, self.study.cloud, self.worked.fit.model, self.trace)
        if _STEPS[at.step] != "predict":
            return draw(predicting.typical, along)
        predictions = predicting.from_file or predicting.typed(at.focus)[0]
        row = predicting.typical if predicting.from_file else predictions.inputs
        marked = replace(predictions.inputs, y=predictions.values).take(slice(FEW_POINTS))
        marked = marked.take(np.isfinite(marked.y))
        return draw(row, along, predicting.predictor.ranges.get(along), marked)
