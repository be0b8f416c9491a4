"""Clicks, drags, the wheel and keys on the canvas, turned into actions and camera moves."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QMenu, QRubberBand, QToolTip

from gui.actions import Action
from gui.figures.box import Box
from gui.figures.spots import Spot
from gui.widgets.basics import menu_entry, tooltip
from gui.widgets.canvas import Canvas
from gui.widgets.zoom import Zoom

_CLICK_SLACK = 4
_KEY_MOVES = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Pointer(QObject):
    """Up and Down pick a spot, Enter clicks it, and Shift with an arrow drags it or pans."""

    acted = Signal(object, bool)  # the action, and whether to ease its result in

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._zoom = Zoom(canvas)
        self._pressed_at: QPointF | None = None
        self._last = (0.0, 0.0)
        self._dragging = False
        self._drag: Callable[[float, float], Action] | None = None
        self._hovered: Action | None = None
        self._picked: int | None = None
        self._ring = QRubberBand(QRubberBand.Shape.Rectangle, canvas)
        self._handlers: dict[QEvent.Type, Callable[[Any], object]] = {
            QEvent.Type.MouseButtonPress: self._press,
            QEvent.Type.MouseMove: self._move,
            QEvent.Type.MouseButtonRelease: self._release,
            QEvent.Type.MouseButtonDblClick: self._double_click,
            QEvent.Type.Leave: lambda _: self._hover(None),
            QEvent.Type.Wheel: self._wheel,
            QEvent.Type.ToolTip: self._tip,
            QEvent.Type.ContextMenu: self._menu,
            QEvent.Type.KeyPress: self._key,
            QEvent.Type.FocusOut: lambda _: self._pick(None),
        }
        canvas.installEventFilter(self)
        canvas.redrawn.connect(lambda: self._pick(self._picked))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        handler = self._handlers.get(event.type())
        return bool(handler and handler(event))

    def _in_scene(self, position: QPointF | QPoint) -> tuple[float, float]:
        return position.x() / self._canvas.scale, position.y() / self._canvas.scale

    def _offered(self, what: str, point: tuple[float, float]) -> Any:
        """The uppermost spot's tip, click, drag or so on, if any spot there has one."""
        offers = (getattr(spot, what) for spot in self._canvas.scene.spots_at(*point))
        return next(filter(None, offers), None)

    def _press(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at, self._last = event.position(), self._in_scene(event.position())
            self._dragging, self._drag = False, self._offered("drag", self._last)
            self._pick(None)

    def _move(self, event: QMouseEvent) -> bool:
        point = self._in_scene(event.position())
        if self._pressed_at is None:
            self._hover(self._offered("hover", point))
            self._canvas.setCursor(self._cursor_at(point))
            return True
        self._dragging |= (event.position() - self._pressed_at).manhattanLength() > _CLICK_SLACK
        if self._dragging:
            if self._drag:
                self.acted.emit(self._drag(*point), False)
            else:
                moved = (point[0] - self._last[0], point[1] - self._last[1])
                self._zoom.pan(self._in_scene(self._pressed_at), *moved)
            self._last = point
        return True

    def _cursor_at(self, point: tuple[float, float]) -> Qt.CursorShape:
        if self._offered("drag", point):
            return Qt.CursorShape.SizeAllCursor
        if self._offered("click", point):
            return Qt.CursorShape.PointingHandCursor
        return Qt.CursorShape.ArrowCursor

    def _release(self, event: QMouseEvent) -> None:
        was_click = self._pressed_at is not None and not self._dragging
        self._pressed_at = None
        if was_click and (action := self._offered("click", self._last)):
            self.acted.emit(action, True)

    def _double_click(self, event: QMouseEvent) -> None:
        if action := self._offered("double_click", self._in_scene(event.position())):
            self.acted.emit(action, True)
        else:
            self._press(event)

    def _hover(self, action: Action | None) -> None:
        if action != self._hovered:
            self._hovered = action
            if wanted := action or self._canvas.scene.unhover:
                self.acted.emit(wanted, False)

    def _wheel(self, event: QWheelEvent) -> None:
        self._zoom.zoom(1.2 ** (event.angleDelta().y() / 120), self._in_scene(event.position()))

    def _tip(self, event: QHelpEvent) -> bool:
        words = self._offered("tip", self._in_scene(event.pos())) or ""
        QToolTip.showText(event.globalPos(), tooltip(words), self._canvas)
        return True

    def _menu(self, event: QContextMenuEvent) -> bool:
        picked = self._picked_box()
        by_key = picked and event.reason() == QContextMenuEvent.Reason.Keyboard
        point = (picked.x, picked.y) if picked and by_key else self._in_scene(event.pos())
        if entries := self._offered("menu", point):
            menu = QMenu(self._canvas)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for words, action in entries():
                menu_entry(menu, words, partial(self.acted.emit, action, True))
            menu.popup(event.globalPos())
        return True

    def _key(self, event: QKeyEvent) -> bool:
        key, box = Qt.Key(event.key()), self._picked_box()
        shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key in _KEY_MOVES and shifted:
            across, down = _KEY_MOVES[key]
            if box and (drag := self._offered("drag", (box.x, box.y))):
                self.acted.emit(drag(box.x + 6 * across, box.y + 6 * down), False)
            else:
                self._zoom.pan(None, -60 * across, -60 * down)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._pick(0 if self._picked is None else self._picked + _KEY_MOVES[key][1])
            if box := self._picked_box():
                self._hover(self._offered("hover", (box.x, box.y)))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and box:
            if action := self._offered("double_click" if shifted else "click", (box.x, box.y)):
                self.acted.emit(action, True)
        else:
            return False
        return True

    def _reachable(self) -> list[Box]:
        return [
            box
            for box, spot in self._canvas.scene.regions
            if isinstance(spot, Spot) and (spot.click or spot.drag or spot.hover or spot.menu)
        ]

    def _picked_box(self) -> Box | None:
        return None if self._picked is None else self._reachable()[self._picked]

    def _pick(self, index: int | None) -> None:
        choices = 0 if index is None else len(self._reachable())
        self._picked = index % choices if index is not None and choices else None
        if box := self._picked_box():
            self._ring.setGeometry(QRect(*(round(v * self._canvas.scale) for v in box.inset(-3))))
        self._ring.setVisible(box is not None)
