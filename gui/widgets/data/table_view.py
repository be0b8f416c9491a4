"""A table that fits a narrow panel, and repaints in a moment whatever its size."""

from collections.abc import Mapping

import numpy as np
from PySide6.QtCore import QEvent, QModelIndex, QPoint, QRect, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QHelpEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QTableView, QToolTip

from algorithms.arrays import Ints
from algorithms.data.table import Column, Table
from gui.theme import Appearance
from gui.widgets.basics import tooltip
from gui.widgets.data.headers import PADDING, ColumnHeader, RowHeader, alignment, bold
from gui.widgets.data.table_model import TableModel

_WIDEST_CELL_EMS, _WIDEST_NAME_EMS = 11, 17
_CELLS_MEASURED = 4000
_LONGEST_TEXT = 300


class TableView(QTableView):
    """It paints its own cells: Qt's delegates would call into Python seven times for each."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.appearance = appearance
        self.cells = TableModel(self)
        self.row_height = 20
        self.pins_target = True  # keeps the target in view, at the right edge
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

    def light(self, rows: Ints, altered: Mapping[tuple[int, str], str]) -> None:
        """Scrolls only if none of the rows is in view."""
        model = self.cells
        if altered == model.altered and np.array_equal(rows, model.lit):
            return
        model.lit, model.altered = np.asarray(rows), altered
        top, whole_rows = self.rows_in_view().start, self.viewport().height() // self.row_height
        is_typing = self.state() == QTableView.State.EditingState or not self.pins_target
        if len(rows) and not is_typing and not model.lit_between(top, top + whole_rows - 1):
            self.verticalScrollBar().setValue(int(model.lit.min()) - whole_rows // 4)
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
        """Each with its x and its width. A pinned target comes last, as it covers the others."""
        room, shown = self.viewport().width(), []
        for at in range(max(0, self.columnAt(0)), len(self.cells.columns)):
            if (x := self.columnViewportPosition(at)) >= room:
                break
            shown.append((at, x, self.columnWidth(at)))
        if (pinned := self._pinned()) is not None:
            shown.append((pinned, room - self.columnWidth(pinned), self.columnWidth(pinned)))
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
            text = self.cells.text(cell.row(), cell.column())[:_LONGEST_TEXT]
            room = self.columnWidth(cell.column()) - 2 * PADDING
            is_cut = self.fontMetrics().horizontalAdvance(text) > room
            QToolTip.showText(event.globalPos(), tooltip(text if is_cut else ""), self)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        rows, columns = self.rows_in_view(), self.columns_in_view()
        lit = self.cells.lit_between(rows.start, rows.stop)
        with QPainter(self.viewport()) as painter:
            for at, x, width in columns:
                strip = QRect(x, self.rowViewportPosition(rows.start), width, self.row_height)
                self._paint_fills(painter, at, strip, rows, lit)
                self._paint_texts(painter, at, strip, rows)

    def _paint_fills(
        self, painter: QPainter, at: int, first: QRect, rows: range, lit: set[int]
    ) -> None:
        palette, is_target = (
            self.appearance.palette,
            self.cells.columns[at].name == self.cells.target,
        )
        whole = QRect(first.x(), first.y(), first.width(), first.height() * len(rows))
        painter.fillRect(whole, QColor(palette.tint(palette.blue, 0.06 if is_target else 0)))
        blocks = self.selected_blocks() if self.hasFocus() or not self.pins_target else []
        chosen = [block_rows for block_rows, block_columns in blocks if at in block_columns]
        rule, glow = QColor(palette.grid), QColor(palette.lit)
        x, y, width, height = first.x(), first.y(), first.width(), first.height()
        for row in rows:
            if row in lit:
                painter.fillRect(x, y, width, height, glow)
            if chosen and any(row in span for span in chosen):
                painter.fillRect(x, y, width, height, QColor(palette.tint(palette.blue, 0.2)))
            painter.fillRect(x, y + height - 1, width, 1, rule)
            y += height
        edge = QColor(palette.line) if is_target else rule
        painter.fillRect(x, first.y(), 1, whole.height(), edge)
        if self.hasFocus() and self.currentIndex().column() == at:
            painter.setPen(QPen(QColor(palette.blue), 2))
            down = (self.currentIndex().row() - rows.start) * height
            painter.drawRect(first.adjusted(1, down + 1, -1, down - 1))

    def _paint_texts(self, painter: QPainter, at: int, first: QRect, rows: range) -> None:
        model, palette, font = self.cells, self.appearance.palette, self.font()
        column, metrics = model.columns[at], self.fontMetrics()
        faint = QColor(palette.tint(palette.muted, 0.7))
        usual = faint if column.name in model.unused else QColor(palette.ink)
        box, flags = first.adjusted(PADDING, 0, -PADDING, 0), alignment(column).value
        missing = column.missing[rows.start : rows.stop].tolist()
        painter.setPen(usual)
        for place, row in enumerate(rows):
            text = model.text(row, at)[:_LONGEST_TEXT].strip().replace("\n", " ")
            if len(text) * self.appearance.text_pixels > box.width():
                text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
            is_altered = (row, column.name) in model.altered
            if is_altered or (place < len(missing) and missing[place]):
                painter.save()
                font.setUnderline(is_altered)
                font.setItalic(True)
                painter.setFont(font)
                painter.setPen(QColor(palette.bad) if is_altered else faint)
                painter.drawText(box, flags, text)
                painter.restore()
            else:
                painter.drawText(box, flags, text)
            box.translate(0, self.row_height)

    def _pinned(self) -> int | None:
        table, target = self.cells.table, self.cells.target
        if not self.pins_target or table is None or target not in table.names:
            return None
        at, room = table.names.index(target), self.viewport().width()
        is_cut = self.columnViewportPosition(at) + self.columnWidth(at) > room
        return at if is_cut and 2 * self.columnWidth(at) < room else None

    def _measure(self) -> None:
        self.ensurePolished()
        self.row_height = round(1.62 * self.appearance.text_pixels)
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
        em, metrics = self.appearance.text_pixels, self.fontMetrics()
        longest = sorted({column.text(row).strip()[:40] for row in rows}, key=len)[-6:]
        cells = max(map(metrics.horizontalAdvance, longest), default=0)
        name = QFontMetrics(bold(self.font())).horizontalAdvance(column.name[:60])
        widest = max(min(cells, _WIDEST_CELL_EMS * em), min(name, _WIDEST_NAME_EMS * em), 2 * em)
        return widest + 2 * PADDING + 2

    def _share_out_width(self) -> None:
        spare = max(0, self.viewport().width() - sum(self._widths))
        for at, width in enumerate(self._widths):
            self.setColumnWidth(at, width + spare // len(self._widths))
