"""Descent: reaching the same θ by walking downhill."""

from collections.abc import Mapping, Sequence
from typing import Any

from algorithms.data.table import Table
from algorithms.problems import Notice, Refusal
from algorithms.regression.descent import Bowl, descend
from gui.actions import Change, sets
from gui.explain.explanation import Explanation
from gui.explain.regression.descent import explain_descent
from gui.figures.regression.descent import draw_descent, reach
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.i18n import tr
from gui.tabs.controls import Choice, Control
from gui.tabs.regression.practice import move_question
from gui.tabs.regression.settings import RegressionSettings
from gui.tabs.regression.study import At, Study, StudyTimeline, Unfitted
from gui.teaching.questions import Question


def build_descent(table: Table, settings: RegressionSettings) -> StudyTimeline:
    study = Study(table, settings)
    data = study.data
    if not len(data):
        return Unfitted(study)
    numbers = {a.name: index for index, a in enumerate(data.attributes) if a.is_number}
    if not numbers:
        raise Refusal("regression.needs_number")
    varying = {
        name: i for name, i in numbers.items() if (v := data.attributes[i].values).min() < v.max()
    }
    if not varying:
        return Unfitted(study, Notice("regression.cannot_standardise", column=next(iter(numbers))))
    return Moves(study, varying)


class Moves(StudyTimeline):
    """The start, one step for each move, then the outcome."""

    def __init__(self, study: Study, choices: Mapping[str, int]) -> None:
        super().__init__(study)
        settings, self.choices = study.settings, choices
        self.name = settings.descend_on if settings.descend_on in choices else next(iter(choices))
        bowl = Bowl.of(study.data.attributes[choices[self.name]].values, study.data.y)
        start = (0.0, 0.0)
        if settings.start:
            across, up = (share * reach(bowl.best) for share in settings.start)
            start = (bowl.best[0] + across, bowl.best[1] + up)
        self.descent = descend(bowl, settings.rate, start)

    def __len__(self) -> int:
        return len(self.descent.path) + 1

    def explain(self, at: At) -> Explanation:
        return explain_descent(self.descent, self.name, at.step)

    def draw(self, scene: Scene, at: At) -> None:
        best, moves = self.descent.bowl.best, min(at.step, len(self) - 2)
        along = self.choices[self.name]
        contours, picture = draw_descent(scene, self.study.cloud, along, self.descent, moves)
        self.attach(picture, at)

        def starting(x: float, y: float) -> Change:
            offsets = zip(contours.data_at(x, y), best, strict=True)
            return Change({"start": tuple((a - b) / reach(best) for a, b in offsets)})

        tip = tr("Click to start from here")
        scene.spot(contours.area, lambda x, y: Spot(tip, starting(x, y), drag=starting))

    def controls(self, at: At) -> Sequence[Control]:
        controls = self.hand_controls()
        if len(self.choices) > 1:
            names = tuple((name, name) for name in self.choices)
            controls.insert(
                0, Choice("descend_on", tr("Attribute"), self.name, names, sets("descend_on"))
            )
        return controls

    def question(self, at: At) -> Question | None:
        return move_question(self.descent, at.step)

    def facts(self, at: At) -> Mapping[str, Any]:
        return {
            "moves": len(self) - 2,
            "rate": self.descent.rate,
            "sse": self.descent.bowl.least_sse,
        }
