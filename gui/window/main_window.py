"""The window's shell. It needs only Qt, so it is on screen while the rest is still loading."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QMainWindow

from gui.preferences import recall, remember
from gui.theme import Appearance
from resources import resource

_WIDTH, _HEIGHT, _LEAST_WIDTH, _TITLE_BAR = 1366, 768, 1024, 50


class MainWindow(QMainWindow):
    file_dropped = Signal(str)
    closing = Signal()

    def __init__(self, language: str | None = None) -> None:
        super().__init__()
        self.appearance = Appearance(self, language)
        self.may_close: Callable[[], bool] = lambda: True
        self.setWindowTitle("Chalkstep")
        self.setWindowIcon(QIcon(str(resource("icons", "chalkstep.svg"))))
        self.setAcceptDrops(True)
        if not self.restoreGeometry(QByteArray.fromBase64(recall("geometry", "").encode())):
            self.fit_into(self.screen().availableSize())

    def fit_into(self, room: QSize) -> None:
        self.resize(max(_LEAST_WIDTH, min(_WIDTH, room.width())), min(_HEIGHT, room.height()))
        # On a laptop or a projector, the title bar would push the player off the screen.
        if room.height() < _HEIGHT + _TITLE_BAR and room.width() >= _LEAST_WIDTH:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if paths:
            event.acceptProposedAction()
            self.file_dropped.emit(paths[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.may_close():
            event.ignore()
            return
        self.closing.emit()
        remember("geometry", self.saveGeometry().toBase64().toStdString())
        super().closeEvent(event)
