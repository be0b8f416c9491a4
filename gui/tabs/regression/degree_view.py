"""Degree: is a higher degree really a better fit?"""

from collections.abc import Mapping, Sequence
from typing import Any

from algorithms.data.table import Table
from algorithms.regression.validation import sweep_degrees
from gui.actions import Change
from gui.explain.explanation import Explanation
from gui.explain.regression.degree import explain_best, explain_degree
from gui.figures.regression.degree import draw_curve, draw_errors
from gui.figures.regression.picture import sample_note
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.i18n import tr
from gui.tabs.controls import Control
from gui.tabs.regression.controls import fan_toggle
from gui.tabs.regression.practice import degree_question
from gui.tabs.regression.settings import RegressionSettings
from gui.tabs.regression.study import At, Study, StudyTimeline, Unfitted
from gui.teaching.questions import Question


def build_degree(table: Table, settings: RegressionSettings) -> StudyTimeline:
    study = Study(table, settings)
    return Degrees(study) if len(study.data) else Unfitted(study)


class Degrees(StudyTimeline):
    """One step for each degree, then the verdict. In practice, only that shows held-out errors."""

    def __init__(self, study: Study) -> None:
        settings = study.settings
        self.highest = settings.highest
        self.sweep = sweep_degrees(study.data, self.highest, settings.folds, settings.intercept)
        super().__init__(study, self.sweep.notices)
        self.traces = [study.cloud.trace(model) for model in self.sweep.models]
        self.fans = study.fans(range(1, self.highest + 1))

    def __len__(self) -> int:
        return self.highest + 1

    def place(self, step: int) -> str:
        return "best" if step == self.highest else f"degree {step + 1}"

    def step_at(self, place: str) -> int | None:
        return next((step for step in range(len(self)) if self.place(step) == place), self.highest)

    def explain(self, at: At) -> Explanation:
        degree, up_to, held_out = self._showing(at)
        if at.step == self.highest and degree == (self.sweep.best or 1):
            return explain_best(self.sweep)
        return explain_degree(self.sweep, len(self.study.data), degree, up_to, held_out)

    def draw(self, scene: Scene, at: At) -> None:
        study, (degree, up_to, held_out) = self.study, self._showing(at)
        upper, lower = sample_note(scene, scene.box, study.cloud).rows(4, 3, gap=6)
        trace, fan = self.traces[degree - 1], self.fans[degree - 1]
        self.attach(draw_curve(scene, upper, study.cloud, degree, trace, fan, study.truth), at)
        draw_errors(scene, lower, self.sweep, degree, up_to, held_out, _degree_spot)

    def controls(self, at: At) -> Sequence[Control]:
        settings, is_plane = self.study.settings, self.study.data.is_plane
        return [*[fan_toggle(settings)] * is_plane, *self.hand_controls()]

    def question(self, at: At) -> Question | None:
        return degree_question(self.sweep) if at.step == self.highest else None

    def facts(self, at: At) -> Mapping[str, Any]:
        sweep, rows = self.sweep, len(self.study.data)
        facts: dict[str, Any] = {"rows": rows, "highest": self.highest, "best": sweep.best}
        for index, (train, cv) in enumerate(zip(sweep.train_mse, sweep.cv_mse, strict=True)):
            names = [index + 1, *["_best"] * (index + 1 == sweep.best)]
            for name in names:
                facts |= {f"train{name}": train, f"cv{name}": cv, f"sse{name}": train * rows}
        return facts

    def _showing(self, at: At) -> tuple[int, int, bool]:
        """The degree on screen, the highest one reached, and whether held-out errors show."""
        is_verdict, up_to = at.step == self.highest, min(at.step + 1, self.highest)
        degree = (self.sweep.best or 1) if is_verdict else up_to
        return min(at.focus.degree_seen, up_to) or degree, up_to, is_verdict or not at.practising


def _degree_spot(degree: int) -> Spot:
    return Spot(
        tr("Show the fit of degree {degree}", degree=degree), Change({"degree_seen": degree})
    )
