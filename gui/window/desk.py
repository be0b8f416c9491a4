"""Fills the main window, and connects its parts."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from gui.actions import Action, AskFile, Change, CopyText, OpenTable, SaveTable
from gui.jobs import Runner
from gui.preferences import recall
from gui.window.course import Course
from gui.window.exports import Exports
from gui.window.files.opening import Files
from gui.window.help import Help
from gui.window.keys import Keys
from gui.window.lecture_samples import LectureSamples
from gui.window.main_window import MainWindow
from gui.window.menus import Menus
from gui.window.modes import Modes
from gui.window.workspace import Workspace


class Desk(QObject):
    def __init__(
        self, window: MainWindow, source: str | None = None, tab: str | None = None
    ) -> None:
        super().__init__(window)
        self.window = window
        self.workspace = Workspace(window.appearance)
        self.files = Files(self.workspace)
        self.exports = Exports(self.workspace)
        self.course = Course(self.workspace, self.files)
        self.modes = Modes(window, self.workspace, self.course)
        self.help = Help(self.workspace)
        Menus(window, self.files, self.course, self.modes, self.exports, self.help)
        Keys(self.workspace)
        self._copier = Runner(self)
        window.setCentralWidget(self.workspace)
        window.may_close = self.files.may_close
        window.closing.connect(self.workspace.stop)
        window.file_dropped.connect(self.files.open)
        self.workspace.shown.connect(self._show_title)
        for page in self.workspace.pages.values():
            page.requested.connect(self._perform)
        first = tab or recall("tab", "")
        self.workspace.show_tab(
            first if first in self.workspace.pages else "concept"
        ).canvas.setFocus()
        LectureSamples(self.workspace)
        if source:
            self.files.open(source, tab)

    def _perform(self, action: Action) -> None:
        match action:
            case AskFile():
                if path := self.files.ask_path():
                    self.workspace.page.perform(Change({action.field: path}))
            case SaveTable():
                self.files.save(action)
            case CopyText():
                self._copier.submit(action.make, QApplication.clipboard().setText)
            case OpenTable():
                self.files.show(action.table, action.tab, action.fields)

    def _show_title(self) -> None:
        table = self.workspace.page.document.table
        self.window.setWindowTitle("Chalkstep" if table is None else f"{table.name} — Chalkstep")
