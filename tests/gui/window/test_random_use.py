"""Drives the real window at random. For a long run: RANDOM_SEEDS=40 RANDOM_MOVES=1000."""

import os
import random

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QSlider,
    QSpinBox,
    QWidget,
)

from algorithms.data.samples import samples
from gui.figures.scene import Scene
from gui.tabs.tab import TABS
from gui.widgets.picker import Picker

FIRST_SEED = int(os.environ.get("RANDOM_FIRST_SEED", "0"))
SEEDS = range(FIRST_SEED, FIRST_SEED + int(os.environ.get("RANDOM_SEEDS", "3")))
MOVES = int(os.environ.get("RANDOM_MOVES", "200"))
TYPED = ["", "?", "0", "-1.5", "7", "1e300", "Yes", "맑음", "<b>$x$ & y", "=1+1", "a,b", "3/5"]
FILES = {
    "한글.csv": "날씨,기온,운동\n맑음,21,예\n비,?,아니오\n흐림,18.5,예\n맑음,30,아니오\n",
    "points.csv": "x,y\n1,2\n2,3\n4,9\n",
    "one row.csv": "a,b\n1,2\n",
    "one column.csv": "a\n1\n2\n",
    "constant.csv": "a,b,c\n1,x,5\n1,x,5\n1,x,5\n",
    "gaps.csv": "a,b,c\n?,x,1\n?,?,2\n?,y,?\n",
    "markup.csv": "<i>,$a$,R&D\n<=5,_x,+\n>5,$y$,-\n<=5,$y$,+\n",
    "ragged.csv": "a,b\n1,2\n3\n",
}


class User:
    def __init__(self, app, seed, folder):
        self.app, self.random = app, random.Random(seed)
        for name, text in FILES.items():
            (folder / name).write_text(text, encoding="utf-8")
        self.paths = [str(folder / name) for name in FILES]
        self.moves = {
            self.open: 3, self.tab: 2, self.view: 4, self.step: 8, self.scrub: 3, self.control: 14,
            self.click: 8, self.drag: 3, self.wheel: 1, self.context_menu: 2, self.menu: 4,
            self.edit: 3, self.click_row: 2, self.key: 3, self.cancel: 1, self.resize: 1,
        }  # fmt: skip

    def move(self):
        (move,) = self.random.choices(list(self.moves), list(self.moves.values()))
        move()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        while popup := QApplication.activePopupWidget():
            popup.close()
        for dialog in self.app.window.findChildren(QDialog):
            dialog.reject()

    def pick(self, options):
        return self.random.choice(list(options))

    def open(self):
        source = self.pick([*self.paths, *(sample.source for sample in samples().values())])
        self.app.desk.files.open(source, self.pick([None, *TABS]))

    def tab(self):
        self.app.workspace.show_tab(self.pick(TABS))

    def view(self):
        self.app.page.views.setCurrentIndex(self.random.randrange(self.app.page.views.count()))

    def step(self):
        self.pick(self.app.workspace.transport.moves.values()).trigger()

    def scrub(self):
        slider = self.app.workspace.transport.position
        slider.setValue(self.random.randint(0, slider.maximum()))

    def control(self):
        kinds = QAbstractButton | QComboBox | QDoubleSpinBox | QSpinBox | QSlider | QLineEdit
        widget = self.pick(
            widget
            for widget in self.app.window.findChildren(QWidget)
            if isinstance(widget, kinds) and widget.isVisible() and widget.isEnabled()
            if not (hasattr(widget, "menu") and widget.menu())
        )
        if isinstance(widget, Picker):
            if widget.list.count():
                widget.list.itemClicked.emit(
                    widget.list.item(self.pick(range(widget.list.count())))
                )
        elif isinstance(widget, QComboBox):
            widget.setCurrentIndex(self.random.randrange(max(1, widget.count())))
        elif isinstance(widget, QAbstractButton):
            widget.click()
        elif isinstance(widget, QLineEdit):
            widget.setText(self.pick(TYPED))
            QTest.keyClick(widget, Qt.Key.Key_Return)
        else:
            low, high = widget.minimum(), widget.maximum()
            near = widget.value() + self.random.randint(-3, 3) * widget.singleStep()
            widget.setValue(self.pick([low, high, near, near, near]))

    def point(self):
        canvas = self.app.page.canvas
        boxes = [region.box for region in canvas.scene.regions] or [canvas.scene.box]
        box = self.pick(boxes)
        x, y = (
            box.left + self.random.random() * box.width,
            box.top + self.random.random() * box.height,
        )
        return QPoint(round(x * canvas.scale), round(y * canvas.scale))

    def click(self):
        click = self.pick([QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick])
        point = self.point()
        QTest.mouseMove(self.app.page.canvas, point)
        click(self.app.page.canvas, Qt.MouseButton.LeftButton, pos=point)

    def drag(self):
        canvas = self.app.page.canvas
        QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=self.point())
        for _ in range(3):
            QTest.mouseMove(canvas, self.point())
            QApplication.processEvents()
        QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=self.point())

    def wheel(self):
        at, turn = QPointF(self.point()), QPoint(0, self.pick([-1200, -120, 360]))
        still = (
            Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier,
            Qt.ScrollPhase.NoScrollPhase,
        )
        QApplication.sendEvent(
            self.app.page.canvas, QWheelEvent(at, at, QPoint(), turn, *still, False)
        )

    def context_menu(self):
        point = self.point()
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point)
        QApplication.sendEvent(self.app.page.canvas, event)
        if (menu := QApplication.activePopupWidget()) and menu.actions():
            self.pick(menu.actions()).trigger()

    def menu(self):
        """Any entry but Quit: this is how undo, themes, languages and lessons get their turn."""
        menus = {menu.menuAction(): menu for menu in self.app.window.findChildren(QMenu)}
        action = self.pick(self.app.window.menuBar().actions())
        while menu := menus.get(action):
            menu.aboutToShow.emit()
            menus |= {each.menuAction(): each for each in menu.findChildren(QMenu)}
            action = self.pick(menu.actions() or [None])
        if action and action.shortcut().toString() != "Ctrl+Q":
            action.trigger()

    def cell(self):
        model = self.app.page.data.grid.model()
        rows, columns = max(1, model.rowCount()), max(1, model.columnCount())
        return model.index(self.random.randrange(rows), self.random.randrange(columns))

    def edit(self):
        if (cell := self.cell()).isValid():
            cell.model().setData(cell, self.pick(TYPED), Qt.ItemDataRole.EditRole)

    def click_row(self):
        if (cell := self.cell()).isValid():
            self.app.page.data.grid.setCurrentIndex(cell)
            self.app.page.data.grid.clicked.emit(cell)

    def key(self):
        keys = (
            Qt.Key.Key_Down,
            Qt.Key.Key_Up,
            Qt.Key.Key_Return,
            Qt.Key.Key_Right,
            Qt.Key.Key_Escape,
        )
        modifier = self.pick([Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier])
        QTest.keyClick(self.app.page.canvas, self.pick(keys), modifier)

    def cancel(self):
        self.control()
        self.app.page.busy.findChild(QAbstractButton, "cancel").click()

    def resize(self):
        self.app.window.resize(*self.pick([(1366, 768), (1024, 600), (1920, 1080)]))


def assert_nothing_is_stale(app):
    """What is on screen is what a fresh fit of the current data and settings would show."""
    app.workspace.player.pause()
    app.settle()
    session, shown = app.session, app.page.canvas.scene
    assert session.state.table is app.page.document.table
    if session.timeline is None:
        assert session.refusal
        return
    assert session.shown == session.state
    fresh = session.state.build()
    scene = Scene(shown.width, shown.height, shown.palette, app.page.canvas.cameras, is_live=True)
    fresh.draw(scene, session.moment)
    assert app.figure_text == [mark.text for mark in scene.marks if mark.text]
    assert app.caption == fresh.explain(session.moment).caption
    assert app.workspace.transport.position.value() == session.step


def assert_every_widget_has_a_parent(app):
    """Python's collector would delete an orphan at any moment, on any thread, and crash Qt."""
    orphans = {type(widget) for widget in QApplication.topLevelWidgets() if not widget.parent()}
    assert orphans == {type(app.window)}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_window_survives_anything(app, seed, tmp_path, monkeypatch):
    user = User(app, seed, tmp_path)
    answers = QMessageBox.StandardButton.Discard, QMessageBox.StandardButton.Cancel
    monkeypatch.setattr(
        QFileDialog, "getOpenFileName", lambda *_, **__: (user.pick(user.paths), "")
    )
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: ("", ""))
    monkeypatch.setattr(QMessageBox, "exec", lambda *_: user.pick(answers))
    for asks in ("question", "warning"):
        monkeypatch.setattr(QMessageBox, asks, lambda *_, **__: user.pick(answers))
    monkeypatch.setattr(QDialog, "exec", lambda *_: 0)
    app.workspace.player.set_speed(100)
    for move in range(MOVES):
        user.move()
        if move % 10 == 9:
            assert_nothing_is_stale(app)
            assert_every_widget_has_a_parent(app)
        elif user.random.random() < 0.6:
            app.settle()
    user.open()
    user.view()  # the fixture closes the window in the middle of this, and looks for leaked threads
