"""The corner beside the tabs: the first lesson's offer, Practice and Present."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QToolButton

from gui.i18n import tr
from gui.preferences import recall, remember
from gui.teaching.lessons import bundled_lessons
from gui.widgets.basics import describe, icon, label, panel, push_button, row, tool_button, tooltip
from gui.window.course import Course
from gui.window.main_window import MainWindow
from gui.window.practice import Practice
from gui.window.workspace import Workspace


class Modes(QObject):
    def __init__(self, window: MainWindow, workspace: Workspace, course: Course) -> None:
        super().__init__(window)
        self._window, self._workspace, self._course = window, workspace, course
        self._state_before = window.windowState()
        self.practices = {n: Practice(p, window.appearance) for n, p in workspace.pages.items()}
        self.practise = self._switch("practise", "Ctrl+R", self._set_practising)
        self.present = self._switch("present", "F5", self._set_presenting)
        self._escape = QShortcut(QKeySequence("Esc"), window)
        self._escape.setEnabled(False)
        self._escape.activated.connect(self.present.toggle)
        self._leave = tool_button("leave_presentation", self.present.toggle)
        self._leave.hide()
        workspace.transport.add_at_end(self._leave)
        self._welcome = label(role="muted")
        self._accept = push_button(
            "first_lesson", lambda: course.start(bundled_lessons()[0]), "primary"
        )
        self._decline = tool_button("no_lesson", self._withdraw_offer)
        self._offer = panel(row(self._welcome, self._accept, self._decline, margins=(0, 0, 16, 0)))
        self._corner = panel(
            row(self._offer, _button(self.practise), _button(self.present), margins=(0, 0, 8, 2))
        )
        self._offer.setHidden(recall("welcomed", False))
        workspace.tabs.setCornerWidget(self._corner)
        course.started.connect(self._make_way_for_lesson)
        window.appearance.changed.connect(self._restyle)
        window.closing.connect(lambda: self.present.setChecked(False))
        self._restyle()

    def _switch(self, name: str, keys: str, on_toggle: Callable[[bool], None]) -> QAction:
        action = QAction(self._window)
        action.setObjectName(name)
        action.setCheckable(True)
        action.setShortcut(QKeySequence(keys))
        action.toggled.connect(on_toggle)
        self._window.addAction(action)
        return action

    def _set_practising(self, on: bool) -> None:
        self._workspace.player.pause()
        if on:
            self._course.close()  # a lesson's words would give answers away
        for practice in self.practices.values():
            practice.switch(on)

    def _set_presenting(self, on: bool) -> None:
        window = self._window
        if on:
            self._state_before = window.windowState()
        for part in (window.menuBar(), self._workspace.tabs.tabBar(), self._corner):
            part.setVisible(not on)
        self._leave.setVisible(on)
        self._escape.setEnabled(on)
        window.appearance.set_presenting(on)
        window.setWindowState(Qt.WindowState.WindowFullScreen if on else self._state_before)
        self._workspace.page.canvas.setFocus()

    def _make_way_for_lesson(self) -> None:
        self.practise.setChecked(False)
        self._withdraw_offer()

    def _withdraw_offer(self) -> None:
        self._offer.hide()
        remember("welcomed", True)

    def _restyle(self) -> None:
        palette = self._window.appearance.palette
        self._welcome.setText(tr("New here?"))
        self._accept.setText(tr("Start the first lesson"))
        describe(self._decline, tr("No, thanks"), icon("x", palette.muted))
        describe(self._leave, tr("Leave the presentation (Esc)"), icon("x", palette.muted))
        self.practise.setText(tr("Practice"))
        self.practise.setToolTip(tooltip(tr("Stop before each step and ask me (Ctrl+R)")))
        self.practise.setIcon(icon("pencil", palette.ink))
        self.present.setText(tr("Present"))
        self.present.setToolTip(tooltip(tr("Full screen with large type, for a projector (F5)")))
        self.present.setIcon(icon("presentation", palette.ink))


def _button(action: QAction) -> QToolButton:
    button = tool_button(f"{action.objectName()}_button")
    button.setDefaultAction(action)
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    action.setIconVisibleInMenu(False)
    return button
