"""Keys that belong to no menu, and who gets the player's keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QScrollArea,
    QSlider,
    QTabBar,
    QTextBrowser,
    QWidget,
)

from gui.window.workspace import Workspace

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right)
_PAGING = (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Home, Qt.Key.Key_End)
_OWN_KEYS = (
    (QAbstractButton | QComboBox, (Qt.Key.Key_Space,)),
    (QSlider | QTabBar, _ARROWS),
    (QTextBrowser | QScrollArea, _PAGING),
)


class Keys(QObject):
    """A control that was reached with Tab keeps the keys that work it from the player."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._own: tuple[Qt.Key, ...] = ()
        for index in range(workspace.tabs.count()):
            self._bind(f"Ctrl+{index + 1}", partial(workspace.tabs.setCurrentIndex, index))
        for index in range(4):
            self._bind(f"Alt+{index + 1}", partial(self._show_view, index))
        self._bind("F6", lambda: workspace.page.canvas.setFocus())
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_offered = event.type() == QEvent.Type.ShortcutOverride
        if is_offered and isinstance(event, QKeyEvent) and event.key() in self._own:
            event.accept()
            return True
        return False

    def _bind(self, keys: str, act: Callable[[], object]) -> None:
        QShortcut(QKeySequence(keys), self._workspace).activated.connect(act)

    def _show_view(self, index: int) -> None:
        self._workspace.page.views.setCurrentIndex(index)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        self._own = next((keys for kinds, keys in _OWN_KEYS if isinstance(new, kinds)), ())
        if new and self._own:
            new.installEventFilter(self)
