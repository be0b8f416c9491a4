"""A titled sheet that takes the place of the settings in the left panel: a lesson, or help."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from gui.i18n import tr
from gui.theme import Appearance
from gui.widgets.basics import column, describe, icon, label, panel, row, tool_button, with_role


class Guide(QWidget):
    closed = Signal()

    def __init__(self, parent: QWidget, appearance: Appearance, body: QLayout) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self.title = label(role="title", wrap=True)
        self.footer = row(margins=(12, 0, 10, 8))
        self._close = tool_button("close_guide", self.closed.emit)
        body.setContentsMargins(12, 0, 12, 6)
        self.area = QScrollArea(widgetResizable=True)
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.area.setWidget(panel(body, "paper"))
        heading = row((self.title, 1), self._close, margins=(12, 6, 6, 0))
        self.setLayout(column(heading, (self.area, 1), self.footer))
        with_role(self, "guide").hide()

    def set_title(self, title: str) -> None:
        self.title.setText(title)
        self.area.setAccessibleName(title)
        describe(self._close, tr("Close"), icon("x", self._appearance.palette.muted))
