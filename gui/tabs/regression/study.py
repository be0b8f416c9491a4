"""The data as the settings and the experiment leave it, and what all four views do with it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from algorithms.arrays import Floats, Ints
from algorithms.data.roles import choose_roles
from algorithms.data.table import Table, make_table
from algorithms.problems import Notice
from algorithms.regression.dataset import Dataset, complete_rows
from algorithms.regression.experiments import carry_out
from algorithms.regression.generated import FUNCTIONS
from algorithms.regression.terms import list_terms
from algorithms.regression.validation import resampled_models
from gui.actions import Action, Change, OpenTable
from gui.explain.explanation import Explanation, Paragraph
from gui.explain.messages import sentence
from gui.explain.numbers import number
from gui.explain.regression.terms import value_text
from gui.figures.regression.cloud import MOST_POINTS, Cloud, Frame
from gui.figures.regression.picture import Picture, headline
from gui.figures.scene import Scene
from gui.i18n import tr
from gui.tabs.controls import Button, Control
from gui.tabs.regression.controls import experiment_controls
from gui.tabs.regression.hands import make_editable
from gui.tabs.regression.settings import RegressionFocus, RegressionSettings
from gui.tabs.timeline import Moment, Timeline

At = Moment[RegressionFocus]

_RESAMPLES = 20


class Study:
    def __init__(self, table: Table, settings: RegressionSettings) -> None:
        self.table, self.settings = table, settings
        data, self.notices, frame = _framed(table, settings.target, settings.features)
        self.points = carry_out(settings.experiment, data, table.ids)
        self.data = self.points.training
        self.cloud = Cloud.of(self.points, frame)

    @property
    def truth(self) -> Floats | None:
        """The curve of the function that the table was generated from."""
        function = FUNCTIONS.get(self.settings.truth)
        is_as_made = self.data.is_plane and self.data.attributes[0].name == "x"
        return function(self.cloud.grid) if function and is_as_made else None

    def fans(self, degrees: Sequence[int]) -> list[list[Floats]]:
        """For each degree, its curves on resampled rows, if they are wanted."""
        if not (self.settings.fan and self.data.is_plane):
            return [[] for _ in degrees]
        refits = resampled_models(self.data, degrees, self.settings.intercept, _RESAMPLES)
        return [[self.cloud.curve(model) for model in models] for models in refits]

    def altered_cells(self) -> dict[tuple[int, str], str]:
        points, altered = self.points, {}
        data, target = points.data, points.data.target
        moved = np.isin(points.ids, [id_ for id_, _, _ in self.settings.placed]) & data.is_plane
        for index in np.flatnonzero(moved | points.left_out | points.removed):
            row = int(data.rows[index])
            if moved[index]:
                attribute = data.attributes[0]
                altered[row, attribute.name] = value_text(attribute, attribute.values[index])
                altered[row, target] = number(data.y[index], 15)
            if points.left_out[index] or points.removed[index]:
                altered[row, target] = "—"
        return {cell: text for cell, text in altered.items() if cell[0] < len(self.table)}


class StudyTimeline(Timeline[RegressionFocus]):
    """Links the points with the table's rows, and lets the user experiment on them."""

    def __init__(self, study: Study, notices: Sequence[Notice] = ()) -> None:
        self.study, self.notices = study, (*study.notices, *notices)
        self._altered = study.altered_cells()

    def attach(self, picture: Picture, at: At, moves: bool = True, step: int | None = None) -> None:
        """Without `moves`, the points are not where their values put them."""
        picture.ring(at.focus.row)
        make_editable(picture, self.study.settings.experiment, moves, step)

    def controls(self, at: At) -> Sequence[Control]:
        return self.hand_controls()

    def hand_controls(self, moves: bool = True) -> list[Control]:
        data, settings = self.study.data, self.study.settings
        controls = experiment_controls(settings, moves and data.is_plane)
        has_added = any(point < 0 for point, _, _ in settings.placed)
        if data.is_plane and has_added and 0 < len(data) <= MOST_POINTS:
            (x,) = data.attributes
            table = make_table(tr("My points"), {x.name: x.values, data.target: data.y})
            kept = {"degree": settings.degree, "intercept": settings.intercept}
            words, action = tr("Make a table of these points"), OpenTable(table, "regress", kept)
            controls.append(Button("tabulate", words, action, "table"))
        return controls

    def lit_rows(self, at: At) -> Ints:
        row = at.focus.row
        return np.array([row] if row is not None and row < len(self.study.table) else [], np.intp)

    def altered_cells(self) -> Mapping[tuple[int, str], str]:
        return self._altered

    def row_clicked(self, row: int, at: At) -> Action:
        return Change({"row": None if row == at.focus.row else row})


class Unfitted(StudyTimeline):
    """Too few points to fit, on a canvas that takes more."""

    opening_step = -1

    def __init__(self, study: Study, reason: Notice | None = None) -> None:
        super().__init__(study)
        self._reason = reason or Notice("regression.no_rows")

    def __len__(self) -> int:
        return 1

    def explain(self, at: At) -> Explanation:
        hint = tr("Click to add points, or generate some. Two points fix a line.")
        return Explanation(sentence(self._reason), (Paragraph(hint),) * self.study.data.is_plane)

    def draw(self, scene: Scene, at: At) -> None:
        is_plane = self.study.data.is_plane
        words = tr("Click anywhere to add a point") if is_plane else sentence(self._reason)
        picture = Picture(scene, headline(scene, scene.box, words), self.study.cloud)
        picture.points()
        self.attach(picture, at)


@lru_cache(maxsize=1)
def _framed(
    table: Table, target: str | None, features: tuple[str, ...] | None
) -> tuple[Dataset, list[Notice], Frame]:
    data, notices = complete_rows(table, choose_roles(table, target, features))
    list_terms(data, 1, intercept=True)  # refuses a design that is too large before any work
    return data, notices, Frame.around(data)
