"""The worked solution printed on A4. A section starts a new page rather than be split."""

import sys
from functools import cache

from PySide6.QtCore import QBuffer, QCoreApplication, QMarginsF, QPointF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QGuiApplication,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
)

from gui.export import preamble
from gui.export.pictures import qt_image
from gui.export.snapshot import Snapshot
from gui.export.solution import FIGURE_SOURCE, STYLE, TEXT_PIXELS, WIDTH, Section, sections
from gui.palette import LIGHT
from gui.theme import load_fonts, text_font

_MARGINS = QMarginsF(13, 13, 13, 9)  # millimetres
_GAP, _FOOTER = 24, 30  # pixels of the document


def pdf(snapshot: Snapshot) -> bytes:
    _application()
    load_fonts()
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setTitle(preamble.title(snapshot))
    writer.setCreator("Chalkstep")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
    with QPainter(writer) as painter:
        pages = _Pages(writer, painter)
        for section in sections(snapshot):
            pages.add(_document(section))
    return bytes(file.data().data())


class _Pages:
    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self._painter = writer, painter
        scale = writer.width() / WIDTH
        self._height = writer.height() / scale - _FOOTER
        self._number, self._used = 1, 0.0
        painter.scale(scale, scale)
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        self._print_footer()

    def add(self, document: QTextDocument) -> None:
        document.setTextWidth(WIDTH)
        height = document.size().height()
        if self._used and self._used + _GAP + height > self._height:
            self._turn()
        elif self._used:
            rule = self._used + _GAP / 2
            self._painter.setPen(QColor(LIGHT.line))
            self._painter.drawLine(QPointF(0, rule), QPointF(WIDTH, rule))
            self._used += _GAP
        if height <= self._height:
            self._print(document, 0, height)
            return
        document.setPageSize(QSizeF(WIDTH, self._height))  # Qt breaks it between lines
        for page in range(document.pageCount()):
            if page:
                self._turn()
            self._print(document, page * self._height, self._height)

    def _print(self, document: QTextDocument, top: float, height: float) -> None:
        context = QAbstractTextDocumentLayout.PaintContext()
        context.clip = QRectF(0, top, WIDTH, height)
        context.palette.setColor(QPalette.ColorRole.Text, QColor(LIGHT.ink))
        self._painter.save()
        self._painter.translate(0, self._used - top)
        self._painter.setClipRect(context.clip)
        document.documentLayout().draw(self._painter, context)
        self._painter.restore()
        self._used += height

    def _turn(self) -> None:
        self._writer.newPage()
        self._number, self._used = self._number + 1, 0
        self._print_footer()

    def _print_footer(self) -> None:
        self._painter.setFont(_font())
        self._painter.setPen(QColor(LIGHT.muted))
        place = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
        self._painter.drawText(QRectF(0, self._height, WIDTH, _FOOTER), place, str(self._number))


def _document(section: Section) -> QTextDocument:
    document = QTextDocument()
    document.setDocumentMargin(0)
    document.setUseDesignMetrics(True)
    document.setDefaultFont(_font())
    document.setDefaultStyleSheet(STYLE)
    document.setHtml(section.html)
    if section.figure:
        image = qt_image(section.figure)
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(FIGURE_SOURCE), image)
    return document


def _font() -> QFont:
    font = text_font(TEXT_PIXELS)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@cache
def _application() -> QCoreApplication:
    """Qt's text needs an application, which on Linux would otherwise look for a screen."""
    screenless = ["-platform", "offscreen"] if sys.platform == "linux" else []
    return QGuiApplication.instance() or QGuiApplication(["chalkstep", *screenless])
