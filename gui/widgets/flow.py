"""A layout that fills lines as text does, so that tools wrap instead of being cut off."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem

_ACROSS, _DOWN = 10, 4


class FlowLayout(QLayout):
    def __init__(self) -> None:
        super().__init__()
        self.setContentsMargins(0, 0, 0, 0)
        self._items: list[QLayoutItem] = []

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((cell.bottom() + 1 for _, cell in self._cells(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(10_000))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, cell in self._cells(area.width()):
            item.setGeometry(cell.translated(area.topLeft()))

    def _cells(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        shown = [item for item in self._items if not item.isEmpty()]
        height = max((item.sizeHint().height() for item in shown), default=0)
        cells, x, y = [], 0, 0
        for item in shown:
            length = min(width, item.sizeHint().width())
            if x and x + length > width:
                x, y = 0, y + height + _DOWN
            cells.append((item, QRect(x, y, length, height)))
            x += length + _ACROSS
        return cells
