"""A table that fits a narrow panel, and repaints in a moment whatever its size."""

from collections.abc import Collection, Mapping

import numpy as np
from PySide6.QtCore import QEvent, QModelIndex, QPoint
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QHelpEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QTableView, QToolTip

from algorithms.arrays import Ints
from algorithms.data.table import Column, Table
from gui.theme import Appearance
from gui.widgets.basics import tooltip
from gui.widgets.data.cell_painting import LONGEST_TEXT, paint_cells
from gui.widgets.data.headers import PADDING, ColumnHeader, RowHeader, bold
from gui.widgets.data.table_model import TableModel

_WIDEST_CELL_EMS, _WIDEST_NAME_EMS = 11, 17
_CELLS_MEASURED = 4000


class TableView(QTableView):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.appearance = appearance
        self.cells = TableModel(self)
        self.row_height = self.narrowest = 20
        self.cell_font, self.name_font = QFont(), QFont()
        self.typing = False  # while it is, nothing scrolls by itself or covers a cell
        self._widths: list[int] = []
        self.header = ColumnHeader(self)
        self.setHorizontalHeader(self.header)
        self.setVerticalHeader(RowHeader(self))
        self.setModel(self.cells)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.header.sectionResized.connect(self.redraw)
        appearance.changed.connect(self._measure)

    def show_table(self, table: Table | None) -> None:
        self.cells.show_table(table)
        self._measure()

    def show_roles(self, target: str | None, unused: Collection[str]) -> None:
        self.cells.target, self.cells.unused = target, unused
        self._measure()

    def light(self, rows: Ints, altered: Mapping[tuple[int, str], str]) -> None:
        """Scrolls only if none of the rows is in view."""
        model = self.cells
        if altered == model.altered and np.array_equal(rows, model.lit):
            return
        before = self._marks_in_view()
        model.lit, model.altered = np.asarray(rows), altered
        top, whole_rows = self.rows_in_view().start, self.viewport().height() // self.row_height
        if len(rows) and not self.typing and not model.lit_between(top, top + whole_rows - 1):
            self.verticalScrollBar().setValue(int(model.lit.min()) - whole_rows // 4)
        if self._marks_in_view() != before:
            self.viewport().update()
            self.verticalHeader().viewport().update()

    def redraw(self) -> None:
        for view in (self, self.header, self.verticalHeader()):
            view.viewport().update()

    def rows_in_view(self) -> range:
        first = max(0, self.rowAt(0))
        count = self.viewport().height() // self.row_height + 1
        return range(first, min(self.cells.rowCount(), first + count))

    def columns_in_view(self) -> list[tuple[int, int, int]]:
        """Each with its x and its width. The last is narrowed, so that no letter is cut in two."""
        pinned, shown = self._pinned(), []
        room = self.viewport().width() - (0 if pinned is None else self.columnWidth(pinned))
        for at in range(max(0, self.columnAt(0)), len(self.cells.columns)):
            if (x := self.columnViewportPosition(at)) >= room:
                break
            shown.append((at, x, min(self.columnWidth(at), room - x)))
        if pinned is not None:
            shown.append((pinned, room, self.columnWidth(pinned)))
        return shown

    def selected_blocks(self) -> list[tuple[range, range]]:
        """As ranges of rows and of columns: Qt's list of selected cells could run into millions."""
        selection = self.selectionModel().selection()
        spans = (selection.at(index) for index in range(selection.count()))
        return [(range(s.top(), s.bottom() + 1), range(s.left(), s.right() + 1)) for s in spans]

    def column_under(self, x: int) -> int:
        hits = [at for at, left, width in self.columns_in_view() if left <= x < left + width]
        return hits[-1] if hits else self.columnAt(x)

    def indexAt(self, point: QPoint) -> QModelIndex:
        return self.cells.index(self.rowAt(point.y()), self.column_under(point.x()))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if dx:
            self.redraw()  # the pinned target must not move along

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._share_out_width()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (cell := self.indexAt(event.pos())).isValid():
            text = self.cells.text(cell.row(), cell.column())[:LONGEST_TEXT]
            widths = {at: width for at, _, width in self.columns_in_view()}
            room = widths.get(cell.column(), 0) - 2 * PADDING
            is_cut = QFontMetrics(self.cell_font).horizontalAdvance(text) > room
            QToolTip.showText(event.globalPos(), tooltip(text if is_cut else ""), self)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            paint_cells(painter, self)

    def _marks_in_view(self) -> object:
        model, rows = self.cells, self.rows_in_view()
        names = [model.columns[at].name for at, _, _ in self.columns_in_view()]
        altered = [model.altered.get((row, name)) for row in rows for name in names]
        return rows, model.lit_between(rows.start, rows.stop), altered

    def _pinned(self) -> int | None:
        """The target, if it has to be held in view at the right edge."""
        table, target = self.cells.table, self.cells.target
        if self.typing or table is None or target not in table.names:
            return None
        at, room = table.names.index(target), self.viewport().width()
        is_cut = self.columnViewportPosition(at) + self.columnWidth(at) > room
        return at if is_cut and 2 * self.columnWidth(at) < room else None

    def _measure(self) -> None:
        self.ensurePolished()
        em = self.appearance.text_pixels
        self.row_height, self.narrowest = round(1.62 * em), em
        self.cell_font, self.name_font = QFont(self.font()), QFont(self.font())
        self.cell_font.setPixelSize(em - 1)
        self.name_font.setPixelSize(em - 2)
        self.verticalHeader().setMinimumSectionSize(1)
        if self.verticalHeader().defaultSectionSize() != self.row_height:
            self.verticalHeader().setDefaultSectionSize(self.row_height)
        columns = self.cells.columns
        count = min(len(self.cells.table or ()), 3 + _CELLS_MEASURED // max(20, len(columns)))
        rows = np.linspace(0, len(self.cells.table or ()) - 1, count).astype(int).tolist()
        self._widths = [self._natural_width(column, rows) for column in columns]
        self.updateGeometries()
        self._share_out_width()
        self.redraw()

    def _natural_width(self, column: Column, rows: list[int]) -> int:
        em, metrics = self.appearance.text_pixels, QFontMetrics(self.cell_font)
        longest = sorted({column.text(row).strip()[:40] for row in rows}, key=len)[-6:]
        cells = max(map(metrics.horizontalAdvance, longest), default=0)
        font = bold(self.name_font) if column.name == self.cells.target else self.name_font
        name = QFontMetrics(font).horizontalAdvance(column.name[:60])
        widest = max(min(cells, _WIDEST_CELL_EMS * em), min(name, _WIDEST_NAME_EMS * em), 2 * em)
        return widest + 2 * PADDING + 1

    def _share_out_width(self) -> None:
        spare = max(0, self.viewport().width() - sum(self._widths))
        for at, width in enumerate(self._widths):
            self.setColumnWidth(at, width + spare // len(self._widths))
