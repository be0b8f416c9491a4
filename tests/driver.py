"""Uses the real window as a person would, for tests, benchmarks and screenshots."""

import time

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QMenu,
    QWidget,
)

from gui.actions import Change
from gui.tabs.tab import tab_named
from gui.widgets.picker import Picker
from gui.window.desk import Desk
from gui.window.main_window import MainWindow


class Driver:
    def __init__(self, source=None, tab=None, language="en", motion=False):
        self.window = MainWindow(language)
        self.window.appearance.change(reduced_motion=not motion)
        self.window.resize(1366, 768)
        self.desk = Desk(self.window, source, tab)
        self.workspace = self.desk.workspace
        self.window.show()
        self.window.activateWindow()
        self.settle()

    @property
    def page(self):
        return self.workspace.page

    @property
    def session(self):
        return self.page.session

    @property
    def caption(self):
        return self.workspace.transport.caption.text()

    @property
    def explanation(self):
        return self.page.explanation.toPlainText()

    @property
    def messages(self):
        return [message.text for message in self.page.messages.messages]

    @property
    def figure_text(self):
        return [mark.text for mark in self.page.canvas.scene.marks if mark.text]

    def settle(self, seconds=120):
        """Wait until no work is left and the figure has stopped moving."""
        deadline = time.monotonic() + seconds
        calm = 0
        while calm < 3:
            assert time.monotonic() < deadline, "the window is still busy"
            QApplication.processEvents()
            easing = self.page.canvas.easing
            busy = any(runner.busy for runner in self.workspace.runners())
            calm = 0 if busy or easing.state() == easing.State.Running else calm + 1
            if not calm:
                time.sleep(0.001)

    def open(self, source, tab=None):
        self.desk.files.open(str(source), tab)
        self.settle()

    def show(self, tab, view=None):
        self.workspace.show_tab(tab)
        if view:
            self.page.views.setCurrentIndex([v.key for v in tab_named(tab).views].index(view))
        self.settle()

    def change(self, step=None, **fields):
        """Set fields directly, where no control is under test."""
        self.page.perform(Change(fields, step))
        self.settle()

    def press(self, name):
        """One of the player's actions: first, back, play, next or last."""
        self.window.findChild(QAction, name).trigger()
        self.settle()

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.window.focusWidget() or self.window, key, modifier)
        self.settle()

    def menu(self, *path):
        """Trigger a menu entry, by the words of each level."""
        holder = self.window.menuBar()
        for words in path:
            (action,) = [a for a in holder.actions() if a.text().replace("&", "") == words]
            menus = [m for m in self.window.findChildren(QMenu) if m.menuAction() == action]
            if menus:
                holder = menus[0]
                holder.aboutToShow.emit()
        action.trigger()
        self.settle()

    def widgets(self, name):
        return [widget for widget in self.window.findChildren(QWidget, name) if widget.isVisible()]

    def widget(self, name):
        (found,) = self.widgets(name)
        return found

    def use(self, name, value=None):
        """Click a button, or give a control a value. A drop-down takes an option's words."""
        widget = self.widget(name)
        if isinstance(widget, Picker):
            widget.picked.emit(tuple(value))
        elif isinstance(widget, QComboBox):
            assert widget.findText(value) >= 0, f"no option {value!r}"
            widget.setCurrentText(value)
        elif isinstance(widget, QCheckBox):
            widget.setChecked(value)
        elif isinstance(widget, QAbstractButton):
            widget.click()
        elif isinstance(widget, QLineEdit):
            widget.setText(value)
            QTest.keyClick(widget, Qt.Key.Key_Return)
        else:
            widget.setValue(value)
        self.settle()

    def place_of(self, text):
        """A point inside the first text of the figure that reads so."""
        x, y = next(m for m in self.page.canvas.scene.marks if m.text == text).places[0]
        return x + 3, y - 4

    def click(self, x, y):
        QTest.mouseClick(self.page.canvas, Qt.MouseButton.LeftButton, pos=self._on_canvas(x, y))
        self.settle()

    def drag(self, start, end):
        canvas, button = self.page.canvas, Qt.MouseButton.LeftButton
        QTest.mousePress(canvas, button, pos=self._on_canvas(*start))
        QTest.mouseMove(canvas, self._on_canvas(*end))
        QTest.mouseRelease(canvas, button, pos=self._on_canvas(*end))
        self.settle()

    def screenshot(self, path):
        self.settle()
        self.window.grab().save(str(path))

    def close(self):
        self.window.may_close = lambda: True
        self.window.close()
        self.window.deleteLater()

    def _on_canvas(self, x, y):
        scale = self.page.canvas.scale
        return QPoint(round(x * scale), round(y * scale))
