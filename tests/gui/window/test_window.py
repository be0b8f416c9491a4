import sys

import pytest
from PySide6.QtCore import QSettings, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QScrollBar,
    QTabWidget,
    QWidget,
)

from gui.tabs.tab import TABS, tab_named
from gui.window.crash_log import log_path, report_crashes
from tests.driver import Driver

VIEWS = [(tab, view.key) for tab in TABS for view in tab_named(tab).views]


def test_the_fixed_names_exist_once(app):
    assert app.window.findChild(QTabWidget, "tabs").count() == 3
    for name in ("first", "back", "play", "next", "last"):
        assert len(app.window.findChildren(QAction, name)) == 1


@pytest.mark.parametrize(("tab", "view"), VIEWS)
def test_a_view_plays_to_its_end_with_named_controls(app, qtbot, tab, view):
    app.show(tab, view)
    app.press("first")
    app.workspace.player.set_speed(2000)
    app.press("play")
    qtbot.waitUntil(lambda: not app.workspace.player.playing, timeout=30_000)
    assert app.session.step == len(app.session.timeline) - 1
    assert app.caption
    assert app.page.canvas.width() >= app.window.width() / 2
    assert (app.window.width(), app.window.height()) == (1366, 768)
    inputs = QAbstractSlider | QAbstractSpinBox | QComboBox | QLineEdit | QAbstractButton
    for widget in app.window.findChildren(QWidget):
        is_ours = widget.objectName() and not widget.objectName().startswith("qt_")
        if is_ours and widget.isVisible() and isinstance(widget, inputs):
            words = isinstance(widget, QAbstractButton) and widget.text()
            assert widget.accessibleName() or words or isinstance(widget, QScrollBar), widget
            assert widget.focusPolicy() & Qt.FocusPolicy.TabFocus, widget


def test_theme_and_language_switch_live_and_keep_the_step(app):
    app.press("next")
    light, english = app.page.canvas.grab().toImage().pixelColor(1, 1), app.caption
    app.menu("View", "Theme", "Dark")
    app.menu("View", "Language · 언어", "한국어")
    assert app.page.canvas.grab().toImage().pixelColor(1, 1).lightness() < light.lightness() / 4
    assert app.workspace.tabs.tabText(0) == "개념 학습"
    assert app.caption != english
    assert app.session.step == 1


def test_the_window_comes_back_as_it_was_left(app):
    app.menu("View", "Theme", "Dark")
    app.show("regress")
    app.window.close()
    again = Driver()
    assert (again.page.tab, again.window.appearance.look.theme) == ("regress", "dark")
    again.close()


@pytest.mark.parametrize(("screen", "fills_it"), [((1366, 768), True), ((1920, 1040), False)])
def test_a_small_screen_is_filled_so_that_the_player_stays_on_it(app, screen, fills_it):
    app.window.fit_into(QSize(*screen))
    assert app.window.isMaximized() == fills_it


@pytest.mark.parametrize("junk", ["", "{", '"?"', "[1, -5, 1e99]", "-7", "null", '[["x"]]'])
def test_damaged_settings_do_not_stop_the_start(qtbot, junk):
    store = QSettings(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, "chalkstep", "chalkstep"
    )
    for key in ("theme", "text_scale", "geometry", "tab", "recent", "panels/tree", "welcomed"):
        store.setValue(key, junk)
    app = Driver()
    assert app.caption
    app.close()


def test_an_unwritable_settings_folder_does_not_stop_the_start(qtbot, tmp_path):
    (tmp_path / "file").touch()
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "file"))
    app = Driver()
    assert app.caption
    app.close()


def test_an_unexpected_exception_gets_a_message_and_a_log(app, monkeypatch, tmp_path):
    monkeypatch.setattr("gui.window.crash_log.log_path", lambda: tmp_path / log_path().name)
    monkeypatch.setattr(sys, "excepthook", lambda *_: None)
    report_crashes(app.page.tell)
    app.session.runner.submit(lambda: 1 / 0, print)
    app.settle()
    assert "ZeroDivisionError" in app.messages[0]
    assert "1 / 0" in (tmp_path / "errors.log").read_text()


def test_presentation_leaves_only_figure_working_and_caption(app):
    app.key(Qt.Key.Key_F5)
    assert app.window.isFullScreen()
    assert not app.widgets("target")
    assert app.page.explanation.isVisible()
    assert app.window.appearance.text_pixels > 16
    app.key(Qt.Key.Key_PageDown)
    assert app.session.step == 1
    app.key(Qt.Key.Key_Escape)
    assert app.widgets("target")


def test_a_control_reached_by_tab_keeps_its_keys(app):
    app.workspace.tabs.tabBar().setFocus(Qt.FocusReason.TabFocusReason)
    app.key(Qt.Key.Key_Right)
    assert (app.page.tab, app.workspace.pages["concept"].session.step) == ("tree", 0)


def test_changes_are_eased_unless_motion_is_reduced(app):
    easing = app.page.canvas.easing
    app.workspace.player.seek(1)
    assert easing.state() == easing.State.Stopped
    app.menu("View", "Reduce motion")
    app.workspace.player.seek(2)
    assert easing.state() == easing.State.Running


def test_the_glossary_opens_beside_the_figure(app):
    app.menu("Help", "Glossary")
    assert "Version space" in app.desk.help.text.text()
    app.use("close_guide")
    assert app.widgets("target")
