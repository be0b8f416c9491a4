"""Paints the cells in view. Qt's delegates would call into Python seven times for each."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen

from gui.widgets.data.headers import PADDING, alignment, elided

if TYPE_CHECKING:
    from gui.widgets.data.table_view import TableView

LONGEST_TEXT = 300


def paint_cells(painter: QPainter, view: "TableView") -> None:
    rows, columns = view.rows_in_view(), view.columns_in_view()
    if not rows or not columns:
        return
    top, height = view.rowViewportPosition(rows.start), view.row_height
    strips = {at: QRect(x, top, width, height * len(rows)) for at, x, width in columns}
    _paint_ground(painter, view, strips, rows)
    if view.hasFocus() or view.typing:
        _paint_selection(painter, view, strips, rows)
    painter.setFont(view.cell_font)
    for at, strip in strips.items():
        box = QRect(strip.x() + PADDING, top, strip.width() - 2 * PADDING, height)
        if box.width() >= view.narrowest:
            _paint_texts(painter, view, at, box, rows)


def _paint_ground(
    painter: QPainter, view: "TableView", strips: dict[int, QRect], rows: range
) -> None:
    palette, model, height = view.appearance.palette, view.cells, view.row_height
    top, width = view.rowViewportPosition(rows.start), max(s.right() for s in strips.values()) + 1
    targets = [strip for at, strip in strips.items() if model.columns[at].name == model.target]
    for strip in targets:
        painter.fillRect(strip, QColor(palette.tint(palette.blue, 0.06)))
    lit, rule, glow = (
        model.lit_between(rows.start, rows.stop),
        *map(QColor, (palette.grid, palette.lit)),
    )
    for place, row in enumerate(rows):
        if row in lit:
            painter.fillRect(0, top + place * height, width, height, glow)
        painter.fillRect(0, top + (place + 1) * height - 1, width, 1, rule)
    for strip in strips.values():
        edge = QColor(palette.line) if strip in targets else rule
        painter.fillRect(strip.x(), top, 1, strip.height(), edge)


def _paint_selection(
    painter: QPainter, view: "TableView", strips: dict[int, QRect], rows: range
) -> None:
    def area(at: int, span: range) -> QRect:
        first, stop = max(span.start, rows.start), min(span.stop, rows.stop)
        top = strips[at].y() + (first - rows.start) * view.row_height
        return QRect(
            strips[at].x(), top, strips[at].width(), max(0, stop - first) * view.row_height
        )

    blue, cursor = QColor(view.appearance.palette.blue), view.currentIndex()
    wash = QColor(blue.red(), blue.green(), blue.blue(), 45)
    for span, columns in view.selected_blocks():
        for at in strips:
            if at in columns:
                painter.fillRect(area(at, span), wash)
    if cursor.column() in strips and cursor.row() in rows:
        painter.setPen(QPen(blue, 2 if view.typing else 1))
        cell = area(cursor.column(), range(cursor.row(), cursor.row() + 1))
        painter.drawRect(cell.adjusted(1, 1, -1, -1))


def _paint_texts(painter: QPainter, view: "TableView", at: int, box: QRect, rows: range) -> None:
    """Unused columns and missing cells are faint, and what an experiment altered stands out."""
    model, palette = view.cells, view.appearance.palette
    column, metrics = model.columns[at], QFontMetrics(view.cell_font)
    faint = QColor(palette.tint(palette.muted, 0.75))
    flags, width = alignment(column).value, box.width()
    missing = column.missing[rows.start : rows.stop].tolist()
    painter.setPen(faint if column.name in model.unused else QColor(palette.ink))
    for place, row in enumerate(rows):
        text = model.text(row, at)[:LONGEST_TEXT].strip().replace("\n", " ")
        if len(text) * view.appearance.text_pixels > width:
            text = elided(text, metrics, width)
        is_altered = (row, column.name) in model.altered
        if is_altered or (place < len(missing) and missing[place]):
            font = QFont(view.cell_font)
            font.setItalic(True)
            font.setUnderline(is_altered)
            painter.save()
            painter.setFont(font)
            painter.setPen(QColor(palette.bad) if is_altered else faint)
            painter.drawText(box, flags, text)
            painter.restore()
        else:
            painter.drawText(box, flags, text)
        box.translate(0, view.row_height)
