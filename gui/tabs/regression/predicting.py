"""Predictions for typed values and for a file, with their controls."""

from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.data.reading import instance_like, read_like
from algorithms.data.table import Column, Labels, Table, make_table
from algorithms.problems import Notice, Refusal
from algorithms.regression.dataset import Attribute
from algorithms.regression.fit import Fit
from algorithms.regression.prediction import NOWHERE, Predictions, Predictor, typical_row
from gui.actions import Action, AskFile, Change, SaveTable
from gui.explain.regression.terms import value_text
from gui.i18n import tr
from gui.tabs.controls import Button, Choice, Control, Entry
from gui.tabs.regression.settings import RegressionFocus
from gui.tabs.regression.study import Study

_MOST_ENTRIES = 20


class Predicting:
    def __init__(self, study: Study, fit: Fit) -> None:
        self._table = study.table
        self.predictor, self.typical = Predictor(fit.model, fit.data), typical_row(fit.data)
        self.from_file: Predictions | None = None
        self.notices: list[Notice] = []
        if path := study.settings.predict_file:
            try:
                self._new = read_like(path, study.table, [a.name for a in fit.data.attributes])
            except Refusal as refusal:  # the fit itself is still good
                self.notices = [refusal.notice]
            else:
                self.from_file = self.predictor.predict(self._new)
                self.notices = [*self._new.notices, *self.from_file.notices]

    def typed(self, focus: RegressionFocus) -> tuple[Predictions, list[str]]:
        """The prediction, and the attributes whose text is not a number."""
        texts, unreadable = dict(focus.typed), []
        cells: dict[str, Floats | list[str]] = {}
        for attribute in self.typical.attributes:
            name, text = attribute.name, texts.get(attribute.name, "").strip()
            if attribute.levels is not None:
                cells[name] = [
                    text if text in attribute.levels else attribute.levels[attribute.values[0]]
                ]
            elif (number := self._number(name, text)) is not None:
                cells[name] = number
            else:
                cells[name] = attribute.values
                unreadable += [name] * bool(text)
        return self.predictor.predict(make_table("", cells)), unreadable

    def controls(self, focus: RegressionFocus, along: int) -> list[Control]:
        """Of very many attributes, only the one that is plotted gets a box."""
        attributes = self.typical.attributes
        boxed = attributes if len(attributes) <= _MOST_ENTRIES else attributes[along : along + 1]
        controls = [_box(attribute, dict(focus.typed)) for attribute in boxed]
        if not self.from_file:
            ask = AskFile("predict_file")
            return [
                *controls,
                Button("predict_file", tr("Predict a file…"), ask, "folder-open", over_figure=True),
            ]
        save = SaveTable(tr("Predictions"), partial(_with_predictions, self._new, self.from_file))
        return [
            Button("save_predictions", tr("Save the predictions…"), save, "save"),
            Button("close_file", tr("Back to typed values"), Change({"predict_file": ""}), "x"),
        ]

    def _number(self, name: str, text: str) -> Floats | None:
        if not text:
            return None
        try:
            number = instance_like({name: text}, self._table).column(name).numbers
        except Refusal:
            return None
        return number if np.isfinite(number).all() else None


def _box(attribute: Attribute, texts: dict[str, str]) -> Control:
    name, typical = attribute.name, value_text(attribute, attribute.values[0])

    def act(text: str) -> Action:
        return Change({"typed": tuple((texts | {name: text}).items())})

    text = texts.get(name, "")
    if attribute.levels is None:
        return Entry(f"value {name}", name, text, act, typical)
    options = tuple((level, level) for level in attribute.levels)
    return Choice(
        f"value {name}", name, text if text in attribute.levels else typical, options, act
    )


def _with_predictions(table: Table, predictions: Predictions) -> Table:
    flags = Labels((predictions.outside != NOWHERE).astype(np.int32), (tr("no"), tr("yes")))
    added = (
        Column(tr("Predicted {target}", target=predictions.inputs.target), predictions.values),
        Column(tr("Extrapolation"), flags),
    )
    return replace(table, columns=(*table.columns, *added))
