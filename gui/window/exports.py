"""The Export menu."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QMenu

from gui.i18n import tr
from gui.window.workspace import Workspace


class Exports(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace

    def fill_menu(self, menu: QMenu) -> None:
        menu.addAction(tr("Copy the figure"), self._copy_figure)

    def _copy_figure(self) -> None:
        QApplication.clipboard().setPixmap(self._workspace.page.canvas.grab())
