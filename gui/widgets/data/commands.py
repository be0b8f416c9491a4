"""What the Edit menu, the table's own menu and its keys do to the selected cells."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QItemSelection, QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QApplication, QMenu

from algorithms.arrays import Ints
from algorithms.data import editing
from algorithms.data.options import ReadAs
from algorithms.data.table import Table
from algorithms.data.writing import copied_text
from gui.actions import Change, CopyText
from gui.explain.data.summaries import KIND_WORDS, read_as
from gui.i18n import later, tr
from gui.widgets.basics import menu_entry
from gui.widgets.data.document import Document
from gui.widgets.data.editor import TableEditor


class Commands(QObject):
    acted = Signal(object)

    def __init__(self, document: Document, grid: TableEditor) -> None:
        super().__init__(grid)
        self._document, self._grid = document, grid
        grid.cells.typed.connect(self._type)
        grid.renamed.connect(self._rename)
        grid.clear_asked.connect(self.clear)
        grid.copy_asked.connect(self.copy)
        for part in (grid, grid.header, grid.verticalHeader()):
            part.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        grid.customContextMenuRequested.connect(self._show_cell_menu)
        grid.verticalHeader().customContextMenuRequested.connect(self._show_row_menu)
        grid.header.customContextMenuRequested.connect(self._show_column_menu)

    def copy(self) -> None:
        table, rows, columns = self._document.table, self._rows(), self._columns()
        if table is not None and len(rows):
            chosen = [table.columns[at] for at in columns]
            self.acted.emit(CopyText(partial(copied_text, chosen, rows)))

    def paste(self) -> None:
        if text := QApplication.clipboard().text().rstrip("\r\n"):
            blocks = self._blocks()
            row = min((rows.start for rows, _ in blocks), default=0)
            column = min((columns.start for _, columns in blocks), default=0)
            self._edit(later("Paste"), editing.with_pasted, row, column, text)

    def clear(self) -> None:
        if len(self._rows()):
            self._edit(later("Clear cells"), editing.with_blanks, self._blocks())

    def insert_row(self, below: bool) -> None:
        rows = self._rows()
        place = self._grid.cells.rows
        if len(rows):
            place = int(rows[-1]) + 1 if below else int(rows[0])
        self._edit(later("Insert row"), editing.with_new_row, place)
        self._grid.set_typing(True)
        self._grid.go_to(place, 0)

    def delete_rows(self) -> None:
        if len(rows := self._rows()):
            self._edit(later("Delete rows"), editing.without_rows, rows)

    def move_rows(self, by: int) -> None:
        rows, model = self._rows(), self._grid.cells
        if len(rows) and 0 <= (to := int(rows[0]) + by) <= model.rows - len(rows):
            self._edit(later("Move rows"), editing.with_rows_moved, rows, to)
            columns, selection = self._columns(), self._grid.selectionModel()
            self._grid.go_to(to, columns[0])
            corners = model.index(to, columns[0]), model.index(to + len(rows) - 1, columns[-1])
            selection.select(QItemSelection(*corners), selection.SelectionFlag.ClearAndSelect)

    def reverse_rows(self) -> None:
        self._edit(later("Reverse rows"), lambda t: editing.with_rows(t, np.arange(len(t))[::-1]))

    def shuffle_rows(self) -> None:
        order = np.random.default_rng().permutation
        self._edit(later("Shuffle rows"), lambda table: editing.with_rows(table, order(len(table))))

    def insert_column(self, to_the_right: bool) -> None:
        self._edit(later("Insert column"), editing.with_new_column, self._column() + to_the_right)

    def delete_columns(self) -> None:
        if columns := self._columns():
            self._edit(later("Delete columns"), editing.without_columns, columns)

    def rename_column(self) -> None:
        self._grid.rename(self._column())

    def sort_rows(self, descending: bool) -> None:
        self._edit(later("Sort rows"), editing.sorted_by, self._column(), descending)

    def set_kind(self, name: str, kind: ReadAs) -> None:
        self.reread(lambda table: {"kinds": {**table.origin.options.kinds, name: kind}})

    def reread(self, changes: Callable[[Table], dict[str, Any]]) -> None:
        """Read the same cells with other options."""
        words = later("Change how cells are read")
        self._document.edit(words, lambda table: editing.reread(table, **changes(table)), False)

    def _edit(self, words: str, change: Callable[..., Table], *arguments: Any) -> None:
        self._document.edit(words, lambda table: change(table, *arguments))

    def _type(self, row: int, column: int, text: str) -> None:
        self._edit(later("Type in a cell"), editing.with_cells, row, column, [[text]])

    def _rename(self, column: int, title: str) -> None:
        self._edit(later("Rename column"), editing.with_title, column, title)

    def _blocks(self) -> list[tuple[range, range]]:
        self._grid.commit()  # a command applies to what has been typed, too
        return self._grid.selected_blocks()

    def _rows(self) -> Ints:
        blocks = self._blocks()
        chosen = np.zeros(self._grid.cells.rows, np.bool_)
        for rows, _ in blocks:
            chosen[rows.start : rows.stop] = True
        return np.flatnonzero(chosen)

    def _columns(self) -> list[int]:
        return sorted({at for _, columns in self._blocks() for at in columns})

    def _column(self) -> int:
        """The one with the cursor, or else the last."""
        self._grid.commit()
        return self._grid.currentIndex().column() % self._grid.cells.columnCount()

    def _show_cell_menu(self, point: QPoint) -> None:
        menu = self._menu()
        menu_entry(menu, tr("Copy"), self.copy)
        menu_entry(menu, tr("Paste"), self.paste)
        menu.addSeparator()
        fill_row_menu(menu, lambda: self)
        fill_column_menu(menu.addMenu(tr("Column")), lambda: self)
        menu.popup(self._grid.viewport().mapToGlobal(point))

    def _show_row_menu(self, point: QPoint) -> None:
        if (row := self._grid.rowAt(point.y())) not in self._rows():
            self._grid.selectRow(row)
        menu = self._menu()
        fill_row_menu(menu, lambda: self)
        menu.popup(self._grid.verticalHeader().mapToGlobal(point))

    def _show_column_menu(self, point: QPoint) -> None:
        if (at := self._grid.column_under(point.x())) < 0:
            return
        self._grid.go_to(self._grid.rows_in_view().start, at)
        menu, column = self._menu(), self._grid.cells.columns[at]
        make_target = partial(self.acted.emit, Change({"target": column.name}))
        menu_entry(menu, tr("Make it the target"), make_target)
        kinds = menu.addMenu(tr("Read as"))
        for kind, words in KIND_WORDS.items():
            entry = menu_entry(kinds, tr(words), partial(self.set_kind, column.name, kind))
            entry.setCheckable(True)
            entry.setChecked(kind == read_as(column))
        menu.addSeparator()
        fill_column_menu(menu, lambda: self)
        menu.popup(self._grid.header.mapToGlobal(point))

    def _menu(self) -> QMenu:
        self._grid.setFocus()
        menu = QMenu(self._grid)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return menu


def fill_row_menu(menu: QMenu, current: Callable[[], Commands]) -> None:
    """`current` gives the commands of the table on screen when an entry is chosen."""
    menu_entry(menu, tr("Insert row above"), lambda: current().insert_row(below=False))
    menu_entry(
        menu, tr("Insert row below"), lambda: current().insert_row(below=True), "Ctrl+Return"
    )
    menu_entry(menu, tr("Delete rows"), lambda: current().delete_rows(), "Ctrl+Del")
    menu.addSeparator()
    menu_entry(menu, tr("Move rows up"), lambda: current().move_rows(-1), "Alt+Up")
    menu_entry(menu, tr("Move rows down"), lambda: current().move_rows(1), "Alt+Down")
    menu_entry(menu, tr("Reverse rows"), lambda: current().reverse_rows())
    menu_entry(menu, tr("Shuffle rows"), lambda: current().shuffle_rows())
    menu.addSeparator()


def fill_column_menu(menu: QMenu, current: Callable[[], Commands]) -> None:
    menu_entry(menu, tr("Rename column"), lambda: current().rename_column())
    menu_entry(menu, tr("Insert column to the left"), lambda: current().insert_column(False))
    menu_entry(menu, tr("Insert column to the right"), lambda: current().insert_column(True))
    menu_entry(menu, tr("Delete columns"), lambda: current().delete_columns())
    menu.addSeparator()
    menu_entry(menu, tr("Sort ascending"), lambda: current().sort_rows(descending=False))
    menu_entry(menu, tr("Sort descending"), lambda: current().sort_rows(descending=True))
