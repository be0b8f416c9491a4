"""A Table for Qt's views, with the step's rows lit."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from algorithms.arrays import Ints
from algorithms.data.table import Table
from gui.theme import Appearance

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_TEXT, _FILL = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.BackgroundRole


class TableModel(QAbstractTableModel):
    def __init__(self, parent: QObject, appearance: Appearance) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self.table: Table | None = None
        self.lit = np.zeros(0, np.bool_)
        self._altered: Mapping[tuple[int, str], str] = {}

    def show_table(self, table: Table | None) -> None:
        self.beginResetModel()
        self.table, self.lit = table, np.zeros(len(table or ()), np.bool_)
        self.endResetModel()

    def light(self, rows: Ints, altered: Mapping[tuple[int, str], str]) -> None:
        self.lit[:], self._altered = False, altered
        self.lit[rows] = True

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.lit)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.table.columns) if self.table else 0

    def data(self, index: Index, role: int = _TEXT) -> Any:
        if role == _TEXT and self.table:
            column = self.table.columns[index.column()]
            return self._altered.get((index.row(), column.name), column.text(index.row()))
        if role == _FILL and self.lit[index.row()]:
            return QColor(self._appearance.palette.lit)
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> Any:
        if role != _TEXT or not self.table:
            return None
        return (
            self.table.names[section] if orientation == Qt.Orientation.Horizontal else section + 1
        )
