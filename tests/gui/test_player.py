import pytest
from PySide6.QtCore import Qt

from gui.tabs.tab import TABS


@pytest.mark.parametrize("tab", TABS)
def test_going_back_shows_exactly_what_was_there(app, tab):
    app.show(tab)
    app.press("first")
    seen = []
    for _ in range(min(40, len(app.session.timeline))):
        seen.append((app.caption, app.explanation, app.page.canvas.grab().toImage()))
        app.press("next")
    app.widget("position").setValue(len(seen) - 1)
    for caption, explanation, picture in reversed(seen):
        assert (app.caption, app.explanation) == (caption, explanation)
        assert app.page.canvas.grab().toImage() == picture
        app.press("back")


def test_keys_drive_the_player(app):
    last = len(app.session.timeline) - 1
    for key, step in [
        (Qt.Key.Key_Right, 1),
        (Qt.Key.Key_PageDown, 2),
        (Qt.Key.Key_PageUp, 1),
        (Qt.Key.Key_End, last),
        (Qt.Key.Key_Left, last - 1),
        (Qt.Key.Key_Home, 0),
    ]:
        app.key(key)
        assert app.session.step == app.widget("position").value() == step
    app.key(Qt.Key.Key_Space)
    assert app.workspace.player.playing


@pytest.mark.parametrize("interrupt", [lambda app: app.press("next"), lambda app: app.show("tree")])
def test_stepping_or_changing_tab_pauses(app, interrupt):
    app.press("play")
    interrupt(app)
    assert not app.workspace.player.playing
