"""Labels, icons, buttons and layouts, made the same way everywhere."""

from collections.abc import Callable
from functools import cache
from html import escape
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QIcon, QKeySequence, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from resources import resource

W = TypeVar("W", bound=QWidget)
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
_ICON_PIXELS = 72


def tooltip(text: str) -> str:
    """Qt reads a tooltip as HTML if it looks like some, so it always is."""
    return f"<qt>{escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def literal(text: str) -> str:
    """For buttons, menus and tabs, which read `&` as a shortcut."""
    return text.replace("&", "&&")


@cache
def icon(name: str, colour: str) -> QIcon:
    drawing = (
        resource("icons", f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    )
    pixmap = QPixmap(_ICON_PIXELS, _ICON_PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(drawing).render(painter)
    return QIcon(pixmap)


def with_role(widget: W, role: str) -> W:
    """Pick a variant of gui/style_sheet.py."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        if widget.isVisible():
            widget.style().polish(widget)
    return widget


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    return with_role(made, role)


def push_button(name: str, on_click: Callable[[], object], role: str = "") -> QPushButton:
    made = with_role(QPushButton(), role)
    made.setObjectName(name)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a click leaves Space to the player
    made.clicked.connect(lambda: on_click())
    return made


def tool_button(name: str, on_click: Callable[[], object] | None = None) -> QToolButton:
    made = QToolButton()
    made.setObjectName(name)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def menu_entry(menu: QMenu, words: str, on_click: Callable[[], object], keys: str = "") -> QAction:
    action = menu.addAction(literal(words))
    action.setShortcut(QKeySequence(keys))
    action.triggered.connect(lambda: on_click())
    return action


def describe(button: QToolButton, words: str, picture: QIcon) -> None:
    """Give an icon-only button its look, tooltip and accessible name."""
    button.setIcon(picture)
    button.setToolTip(tooltip(words))
    button.setAccessibleName(words)


def row(
    *parts: Part, margins: tuple[int, int, int, int] = (0, 0, 0, 0), gap: int = 6
) -> QBoxLayout:
    """A part may be (part, stretch), and None is empty space that stretches."""
    return _fill(QHBoxLayout(), parts, margins, gap)


def column(
    *parts: Part, margins: tuple[int, int, int, int] = (0, 0, 0, 0), gap: int = 6
) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, margins, gap)


def panel(layout: QLayout, role: str = "") -> QWidget:
    made = with_role(QWidget(), role)
    made.setLayout(layout)
    return made


def _fill(
    layout: QBoxLayout, parts: tuple[Part, ...], margins: tuple[int, int, int, int], gap: int
) -> QBoxLayout:
    layout.setContentsMargins(*margins)
    layout.setSpacing(gap)
    for entry in parts:
        part, stretch = entry if isinstance(entry, tuple) else (entry, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)
    return layout


class ElidedLabel(QLabel):
    """One line that ends in an ellipsis when it doesn't fit, with the whole in its tooltip."""

    def __init__(self, role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        with_role(self, role)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(tooltip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(24, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width() + 1
        )
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, shown)
