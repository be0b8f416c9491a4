"""Takes the pictures in docs/pictures from the real window: `python -m scripts.pictures`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication, QLineEdit

from gui.export.formats import export
from gui.export.snapshot import Snapshot
from gui.teaching.lessons import bundled_lessons
from tests.driver import Driver

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"


def trees(app):
    app.show("tree")
    app.change(step="2/score:2")


def regression(app):
    app.window.appearance.change(theme="dark", language="ko")
    app.show("regress", "degree")
    app.change(step=8, fan=True)


def lesson(app):
    app.desk.course.start(bundled_lessons()[1])
    for _ in range(2):
        app.settle()
        app.desk.course.sheet.turned.emit(1)


def practice(app):
    app.show("tree")
    app.desk.modes.practise.toggle()
    app.press("last")
    app.desk.modes.practices["tree"].form.findChild(QLineEdit).setText("0.65")  # with ln for log₂
    app.use("check")


def presenting(app):
    app.show("regress")
    app.change(step="xtx")
    app.desk.modes.present.toggle()
    app.window.showNormal()  # a screenless run has no full screen of this size


def take_pictures():
    for set_up in (trees, regression, lesson, practice, presenting):
        with tempfile.TemporaryDirectory() as home:
            QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, home)
            app = Driver()
            set_up(app)
            app.screenshot(FOLDER / f"{set_up.__name__}.png")
            if set_up is lesson:
                app.show("concept", "version_space")
                export(Snapshot(app.session.state), FOLDER / "version-space.gif")
            app.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    FOLDER.mkdir(exist_ok=True)
    take_pictures()
