"""The table's headers: each column's name over a small chart of its values, and row numbers."""

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QToolTip

from algorithms.data.summary import Summary, summarise
from algorithms.data.table import Column
from gui.explain.data.summaries import column_summary
from gui.i18n import tr
from gui.widgets.basics import tooltip

if TYPE_CHECKING:
    from gui.widgets.data.table_view import TableView

PADDING = 4
_CHART_HEIGHT, _BAR_WIDTH = 11, 9
_MIDDLE = Qt.AlignmentFlag.AlignVCenter
LEFT, RIGHT = _MIDDLE | Qt.AlignmentFlag.AlignLeft, _MIDDLE | Qt.AlignmentFlag.AlignRight


def bold(font: QFont) -> QFont:
    heavier = QFont(font)
    heavier.setBold(True)
    return heavier


def elided(text: str, metrics: QFontMetrics, width: int) -> str:
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width + 1)


def alignment(column: Column) -> Qt.AlignmentFlag:
    return RIGHT if column.kind == "number" else LEFT


class ColumnHeader(QHeaderView):
    def __init__(self, view: "TableView") -> None:
        super().__init__(Qt.Orientation.Horizontal, view)
        self._view = view
        self._summaries: WeakKeyDictionary[Column, Summary] = WeakKeyDictionary()
        self.setSectionsClickable(True)

    def sizeHint(self) -> QSize:
        return QSize(0, self._view.row_height + _CHART_HEIGHT + 3)

    def describe(self, column: Column) -> str:
        model = self._view.cells
        lines = [column.name, *column_summary(column, self._summary(column))]
        if column.name == model.target:
            lines.append(tr("The target"))
        elif column.name in model.unused:
            lines.append(tr("Not among the features"))
        return "\n".join(lines)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (at := self._view.column_under(event.x())) >= 0:
            words = tooltip(self.describe(self._view.cells.columns[at]))
            QToolTip.showText(event.globalPos(), words, self)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self._view.appearance.palette
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), QColor(palette.window))
            for at, x, width in self._view.columns_in_view():
                self._paint(
                    painter, self._view.cells.columns[at], QRect(x, 0, width, self.height())
                )

    def _summary(self, column: Column) -> Summary:
        if column not in self._summaries:
            self._summaries[column] = summarise(column)
        return self._summaries[column]

    def _paint(self, painter: QPainter, column: Column, box: QRect) -> None:
        palette, model = self._view.appearance.palette, self._view.cells
        is_target, is_unused = column.name == model.target, column.name in model.unused
        colour = palette.blue if is_target else palette.muted if is_unused else palette.ink
        painter.fillRect(box, QColor(palette.tint(palette.blue) if is_target else palette.window))
        rule = 2 if is_target else 1
        under = QRect(box.x(), box.height() - rule, box.width(), rule)
        painter.fillRect(under, QColor(palette.blue if is_target else palette.line))
        font = bold(self._view.name_font) if is_target else self._view.name_font
        room = QRect(box.x() + PADDING, 0, box.width() - 2 * PADDING, self._view.row_height)
        if room.width() < self._view.narrowest:
            return
        name = elided(column.name, QFontMetrics(font), room.width())
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(room, alignment(column), name)
        self._paint_chart(painter, column, room, palette.tint(colour, 0.25 if is_unused else 0.35))

    def _paint_chart(self, painter: QPainter, column: Column, under: QRect, colour: str) -> None:
        """A histogram of numbers, or a bar for each of the commonest labels."""
        bars = self._summary(column).bars
        if not bars:
            return
        is_number, base = column.kind == "number", under.height() + _CHART_HEIGHT - 1
        step = min(_BAR_WIDTH / (2 if is_number else 1), under.width() / len(bars))
        left = under.x() + (under.width() - step * len(bars) if is_number else 0)
        fill, tallest = QColor(colour), max(bars)
        for index, rows in enumerate(bars):
            height = max(1, _CHART_HEIGHT * rows / tallest) if rows else 0
            bar = QRectF(left + index * step, base - height, step - (not is_number), height)
            painter.fillRect(bar, fill)


class RowHeader(QHeaderView):
    """Painted here because Qt's own painting asks the model about every selected cell."""

    def __init__(self, view: "TableView") -> None:
        super().__init__(Qt.Orientation.Vertical, view)
        self._view = view
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def sizeHint(self) -> QSize:
        digits = "0" * len(str(self._view.cells.rows + 1))
        return QSize(QFontMetrics(bold(self._view.name_font)).horizontalAdvance(digits) + 8, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        view, palette = self._view, self._view.appearance.palette
        rows, font = view.rows_in_view(), view.name_font
        lit = view.cells.lit_between(rows.start, rows.stop)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), QColor(palette.paper))
            for row in rows:
                box = QRect(0, view.rowViewportPosition(row), self.width(), view.row_height)
                if row in lit:
                    painter.fillRect(box, QColor(palette.lit))
                    painter.fillRect(QRect(0, box.y(), 3, box.height()), QColor(palette.mark))
                painter.setFont(bold(font) if row in lit else font)
                painter.setPen(QColor(palette.ink if row in lit else palette.muted))
                number = str(row + 1) if row < view.cells.rows else "+"
                painter.drawText(box.adjusted(0, 0, -3, 0), RIGHT, number)
