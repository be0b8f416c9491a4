"""A Table for Qt's views, with the step's rows lit."""

from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from algorithms.arrays import Ints
from algorithms.data.table import Column, Table

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_SHOWN, _TYPED = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable


class TableModel(QAbstractTableModel):
    """It grows and shrinks without a reset, so that an edit keeps the cursor and an open editor."""

    typed = Signal(int, int, str)  # row, column, text

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table: Table | None = None
        self.columns: tuple[Column, ...] = ()
        self.rows = 0  # without the spare one
        self.lit: Ints = np.empty(0, np.intp)
        self.altered: Mapping[tuple[int, str], str] = {}
        self.target: str | None = None
        self.unused: Collection[str] = ()
        self._has_spare_row = False
        self._pending: dict[tuple[int, int], str] = {}  # typed, but not in the table yet
        self._shape = [0, 0]

    def show_table(self, table: Table | None) -> None:
        self.table, self.columns = table, () if table is None else table.columns
        self.lit, self.altered = self.lit[:0], {}
        self._fit_shape()

    def offer_spare_row(self, offered: bool) -> None:
        """An empty row at the end, which joins the table when something is typed into it."""
        self._has_spare_row = offered
        self._fit_shape()

    def forget_pending(self) -> None:
        self._pending.clear()
        self._fit_shape()

    def text(self, row: int, column: int, role: int = _SHOWN) -> str:
        if (row, column) in self._pending:
            return self._pending[row, column]
        if self.table is None or row >= len(self.table):
            return ""
        if role == _SHOWN and (row, self.columns[column].name) in self.altered:
            return self.altered[row, self.columns[column].name]
        return self.columns[column].text(row)

    def lit_between(self, first: int, last: int) -> set[int]:
        return set(self.lit[(self.lit >= first) & (self.lit <= last)].tolist())

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._shape[0]

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._shape[1]

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS

    def data(self, index: Index, role: int = _SHOWN) -> Any:
        if role in (_SHOWN, _TYPED) and 0 <= index.column() < len(self.columns):
            return self.text(index.row(), index.column(), role)
        return None

    def setData(self, index: Index, value: Any, role: int = _TYPED) -> bool:
        if role != _TYPED or not index.isValid():
            return False
        row, column, text = index.row(), index.column(), str(value)
        if text != self.text(row, column, _TYPED):
            self._pending[row, column] = text
            self._fit_shape()
            self.typed.emit(row, column, text)
        return True

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _SHOWN) -> Any:
        if role != _SHOWN:
            return None
        if orientation == Qt.Orientation.Vertical:
            return section + 1
        return self.columns[section].name if section < len(self.columns) else None

    def _fit_shape(self) -> None:
        self.rows = max([len(self.table or ()), *(row + 1 for row, _ in self._pending)])
        rows = (self.beginInsertRows, self.endInsertRows, self.beginRemoveRows, self.endRemoveRows)
        columns = (
            self.beginInsertColumns,
            self.endInsertColumns,
            self.beginRemoveColumns,
            self.endRemoveColumns,
        )
        sizes = (self.rows + self._has_spare_row, len(self.columns))
        for axis, (new, calls) in enumerate(zip(sizes, (rows, columns), strict=True)):
            if (old := self._shape[axis]) != new:
                begin, end = calls[:2] if new > old else calls[2:]
                begin(_ROOT, min(old, new), max(old, new) - 1)
                self._shape[axis] = new
                end()
