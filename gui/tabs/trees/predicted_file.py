"""A file's rows with the tree's answer for each."""

from dataclasses import replace
from pathlib import Path

from algorithms.data.reading import read_like
from algorithms.data.table import Column, Labels, Table
from algorithms.trees.predict import missed_branches, predict
from algorithms.trees.tree import Tree
from gui.explain.explanation import Grid
from gui.explain.trees.names import outcome_text
from gui.i18n import tr, trn

_PREVIEW_ROWS, _PREVIEW_COLUMNS = 14, 4


class PredictedFile:
    def __init__(self, tree: Tree, path: str) -> None:
        self._data = tree.data
        self.table = read_like(path, tree.data.table, [c.name for c in tree.data.features])
        self._predictions = predict(tree, self.table)
        self.notices = (*self.table.notices, *missed_branches(tree, self.table))
        self.rows = len(self.table)
        self.name = f"{Path(path).stem}_predicted.csv"

    def answered(self) -> Table:
        data = self._data
        values = self._predictions if data.regression else Labels(self._predictions, data.classes)
        return replace(self.table, columns=(*self.table.columns, Column(self._title(), values)))

    def heading(self) -> str:
        return trn(
            "{file}: {count} row predicted",
            "{file}: {count} rows predicted",
            self.rows,
            file=self.table.name,
        )

    def preview(self) -> Grid:
        columns = self.table.columns[:_PREVIEW_COLUMNS]
        rows = tuple(
            (str(row + 1), outcome_text(self._data, answer), *(c.text(row) for c in columns))
            for row, answer in enumerate(self._predictions[:_PREVIEW_ROWS].tolist())
        )
        header = ("#", self._title(), *(column.name for column in columns))
        return Grid(header, rows, text_columns=len(header))

    def _title(self) -> str:
        return tr("Predicted {target}", target=self._data.target.name)
