"""The menu bar, which is built again when the language changes."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from gui.explain.numbers import percent
from gui.i18n import LANGUAGES, tr
from gui.theme import TEXT_SCALES
from gui.widgets.basics import menu_entry
from gui.window.course import Course
from gui.window.exports import Exports
from gui.window.files.opening import Files
from gui.window.help import Help
from gui.window.main_window import MainWindow
from gui.window.modes import Modes


class Menus(QObject):
    def __init__(
        self,
        window: MainWindow,
        files: Files,
        course: Course,
        modes: Modes,
        exports: Exports,
        help: Help,
    ) -> None:
        super().__init__(window)
        self._window, self._files, self._course = window, files, course
        self._modes, self._exports, self._help = modes, exports, help
        self._menus: list[QMenu] = []
        # Queued, because the change may come from an entry of the menus that are replaced.
        window.appearance.changed.connect(self._build, Qt.ConnectionType.QueuedConnection)
        self._build()

    def _build(self) -> None:
        self._window.menuBar().clear()
        for menu in self._menus:
            menu.deleteLater()
        self._menus = []
        file = self._add(tr("&File"))
        self._files.fill_file_menu(file)
        file.addSeparator()
        menu_entry(file, tr("Quit"), self._window.close, "Ctrl+Q")
        self._files.fill_edit_menu(self._add(tr("&Edit")))
        self._files.fill_samples_menu(self._add(tr("&Samples")))
        lessons = self._add(tr("&Lessons"))
        lessons.aboutToShow.connect(lambda: self._course.fill_menu(lessons))
        lessons.addSeparator()  # macOS leaves out a menu that is empty
        self._fill_view_menu(self._add(tr("&View")))
        self._exports.fill_menu(self._add(tr("E&xport")))
        self._help.fill_menu(self._add(tr("&Help")))

    def _add(self, title: str) -> QMenu:
        self._menus.append(self._window.menuBar().addMenu(title))
        return self._menus[-1]

    def _fill_view_menu(self, menu: QMenu) -> None:
        appearance = self._window.appearance
        menu.addActions([self._modes.practise, self._modes.present])
        menu.addSeparator()
        self._add_choices(
            menu.addMenu(tr("Theme")), "theme", {"light": tr("Light"), "dark": tr("Dark")}
        )
        self._add_choices(menu.addMenu("Language · 언어"), "language", LANGUAGES)
        sizes = {scale: percent(scale, 0) for scale in TEXT_SCALES}
        self._add_choices(menu.addMenu(tr("Text size")), "text_scale", sizes)
        motion = menu.addAction(tr("Reduce motion"))
        motion.setCheckable(True)
        motion.setChecked(appearance.look.reduced_motion)
        motion.toggled.connect(lambda reduced: appearance.change(reduced_motion=reduced))

    def _add_choices(self, menu: QMenu, name: str, choices: Mapping[Any, str]) -> None:
        appearance, group = self._window.appearance, QActionGroup(menu)
        for value, words in choices.items():
            action = menu_entry(menu, words, partial(appearance.change, **{name: value}))
            action.setCheckable(True)
            action.setChecked(value == getattr(appearance.look, name))
            group.addAction(action)
