"""The table as a small spreadsheet, once the user has begun to type in it."""

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QLineEdit, QTableView, QWidget

from gui.i18n import tr
from gui.theme import Appearance
from gui.widgets.data.table_model import Index
from gui.widgets.data.table_view import TableView

_Key, _Hint, _Trigger = Qt.Key, QAbstractItemDelegate.EndEditHint, QTableView.EditTrigger
_MOVES = (_Key.Key_Left, _Key.Key_Right, _Key.Key_Home, _Key.Key_End)
_OWN_KEYS = (*_MOVES, _Key.Key_PageUp, _Key.Key_PageDown, _Key.Key_Space, _Key.Key_Escape)


class TableEditor(TableView):
    """A click leaves the keys with the player. Typing takes them, until Escape or a click away."""

    typing_changed = Signal(bool)
    renamed = Signal(int, str)
    clear_asked = Signal()
    copy_asked = Signal()

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance)
        self._row_start: int | None = None  # the column that Enter returns to after some Tabs
        self._title_editor = QLineEdit(self.header.viewport())
        self._title_editor.hide()
        self._title_editor.setObjectName("column_name")
        self._title_editor.editingFinished.connect(self._finish_renaming)
        self._renaming = -1
        self.setObjectName("data")
        self.setEditTriggers(
            _Trigger.DoubleClicked | _Trigger.EditKeyPressed | _Trigger.AnyKeyPressed
        )
        self.header.sectionDoubleClicked.connect(self._rename_under_pointer)

    def set_typing(self, typing: bool) -> None:
        if typing == self.typing:
            return
        self.commit()
        self.typing = typing
        self.setTabKeyNavigation(typing)
        self.cells.offer_spare_row(typing)
        if typing:
            if not self.currentIndex().isValid():
                self.go_to(self.rows_in_view().start, 0)
            self.setFocus()
        self.redraw()
        self.typing_changed.emit(typing)

    def commit(self) -> None:
        """Take what is in an open editor."""
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, _Hint.NoHint)
        self._finish_renaming()

    def go_to(self, row: int, column: int) -> None:
        row, column = min(row, self.cells.rowCount() - 1), min(column, self.cells.columnCount() - 1)
        cell, model = self.cells.index(max(0, row), column), self.selectionModel()
        model.setCurrentIndex(cell, model.SelectionFlag.ClearAndSelect)

    def rename(self, column: int) -> None:
        self.set_typing(True)
        self.go_to(self.currentIndex().row(), column)
        editor, x = self._title_editor, self.columnViewportPosition(column)
        self._renaming = column
        editor.setAccessibleName(tr("Column name"))
        editor.setText(self.cells.columns[column].name)
        editor.setGeometry(QRect(max(0, x), 0, self.columnWidth(column), self.header.height()))
        editor.selectAll()
        editor.show()
        editor.setFocus()

    def edit(  # type: ignore[override]
        self,
        index: Index,
        trigger: QTableView.EditTrigger = _Trigger.AllEditTriggers,
        event: QEvent | None = None,
    ) -> bool:
        if trigger & self.editTriggers() and (trigger != _Trigger.AnyKeyPressed or _types(event)):
            self.set_typing(True)
            self.scrollTo(index)
        return super().edit(index, trigger, event)  # type: ignore[arg-type]

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, _Hint.NoHint)
        if hint == _Hint.SubmitModelCache:
            self._go_down()
        elif hint in (_Hint.EditNextItem, _Hint.EditPreviousItem):
            self.focusNextPrevChild(hint == _Hint.EditNextItem)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        if not self.typing:
            return super().focusNextPrevChild(forwards)
        cell, width = self.currentIndex(), self.cells.columnCount()
        if self._renaming >= 0:
            following = self._renaming + (1 if forwards else -1)
            self._finish_renaming()
            if 0 <= following < width:
                self.rename(following)
            return True
        start = cell.column() if self._row_start is None else self._row_start
        row, column = divmod(max(0, cell.row() * width + cell.column() + 2 * forwards - 1), width)
        self.go_to(row, column)
        self._row_start = start if row == cell.row() else None
        return True

    def scrollTo(
        self, index: Index, hint: QTableView.ScrollHint = QTableView.ScrollHint.EnsureVisible
    ) -> None:
        """Only the spreadsheet's cursor is worth scrolling sideways for."""
        across = self.horizontalScrollBar().value()
        super().scrollTo(index, hint)
        if not self.typing:
            self.horizontalScrollBar().setValue(across)

    def event(self, event: QEvent) -> bool:
        is_offered = event.type() == QEvent.Type.ShortcutOverride and self.typing
        if is_offered and isinstance(event, QKeyEvent) and event.key() in _OWN_KEYS:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_open = event.key(), self.state() == QTableView.State.EditingState
        if self._renaming >= 0 or self._title_editor.hasFocus():
            self._finish_renaming(keep=key != _Key.Key_Escape)
        elif key in (_Key.Key_Return, _Key.Key_Enter) and not is_open:
            if self.typing:
                self._go_down()
            self.set_typing(True)
        elif key == _Key.Key_Escape and self.typing:
            self.set_typing(False)
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            self.clear_asked.emit()
        elif event.matches(QKeySequence.StandardKey.Copy):
            self.copy_asked.emit()
        else:
            if key in (*_MOVES, _Key.Key_Up, _Key.Key_Down):
                self._row_start = None
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._row_start = None
        super().mousePressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.redraw()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.redraw()

    def follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        """Menus and other windows leave the typing as it is."""
        if new and new is not self and new.window() is self.window() and not self.isAncestorOf(new):
            self.set_typing(False)

    def _go_down(self) -> None:
        cell = self.currentIndex()
        self.go_to(cell.row() + 1, cell.column() if self._row_start is None else self._row_start)
        self._row_start = None

    def _rename_under_pointer(self, section: int) -> None:
        x = self.header.mapFromGlobal(self.cursor().pos()).x()
        self.rename(self.column_under(x) if self.columnAt(x) == section else section)

    def _finish_renaming(self, keep: bool = True) -> None:
        column, self._renaming = self._renaming, -1
        if column >= 0:
            if self._title_editor.hasFocus():
                self.setFocus()
            self._title_editor.hide()
            names = [each.name for each in self.cells.columns]
            if keep and column < len(names) and self._title_editor.text() != names[column]:
                self.renamed.emit(column, self._title_editor.text())


def _types(event: QEvent | None) -> bool:
    """Whether it puts a character into a cell. Any event but a key's comes from an input method."""
    if not isinstance(event, QKeyEvent):
        return True
    held = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    return bool(event.text()) and event.text().isprintable() and not event.modifiers() & held
