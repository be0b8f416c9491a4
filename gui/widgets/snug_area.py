"""A scroll area that is as tall as its content, up to a share of its parent."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget


class SnugArea(QScrollArea):
    def __init__(self, content: QWidget, share: float = 0.55) -> None:
        self._content, self._share = content, share
        super().__init__()
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        content, parent = self._content, self.parentWidget()
        wraps, width = content.hasHeightForWidth(), self.viewport().width()
        height = content.heightForWidth(width) if wraps else content.sizeHint().height()
        return QSize(200, min(height, round(parent.height() * self._share) if parent else height))

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().eventFilter(watched, event)
