"""A drop-down for ticking several names."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeySequence, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
)

from gui.explain.numbers import count
from gui.i18n import tr
from gui.widgets.basics import column, push_button, row


class Picker(QComboBox):
    picked = Signal(object)  # a tuple of at least one name

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._options: tuple[str, ...] = ()
        self._picks: tuple[str, ...] = ()
        self.list = QListWidget()
        self.list.itemChanged.connect(self._announce)
        self.list.itemClicked.connect(self._toggle)
        self._all = push_button("pick_all", lambda: self.picked.emit(self._options))
        self._none = push_button("pick_none", lambda: self._tick(()))
        self._popup = QFrame(self, Qt.WindowType.Popup)
        self._popup.setFrameShape(QFrame.Shape.StyledPanel)
        self._popup.setLayout(column(row(self._all, self._none), self.list, margins=(6, 6, 6, 6)))
        space = QShortcut(QKeySequence(Qt.Key.Key_Space), self.list)
        space.activated.connect(lambda: self._toggle(self.list.currentItem()))

    def show_picks(self, options: tuple[str, ...], picks: tuple[str, ...]) -> None:
        if options != self._options:
            self.list.clear()
            self.list.addItems(options)
        self._options, self._picks = options, picks
        self._tick(picks)
        self.update()

    def summary(self) -> str:
        if len(self._picks) <= 2:
            return ", ".join(self._picks)
        if self._picks == self._options:
            return tr("All {count}", count=count(len(self._picks)))
        return tr("{count} of {all}", count=count(len(self._picks)), all=count(len(self._options)))

    def showPopup(self) -> None:
        self._all.setText(tr("All"))
        self._none.setText(tr("Clear"))
        self.list.setAccessibleName(self.accessibleName())
        self._tick(self._picks)
        height = self.list.sizeHintForRow(0) * min(16, len(self._options)) + 52
        self._popup.resize(max(220, self.width()), height)
        self._popup.move(self.mapToGlobal(self.rect().bottomLeft()))
        self._popup.show()
        self.list.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        room = self.width() - 30
        option.currentText = self.fontMetrics().elidedText(
            self.summary(), Qt.TextElideMode.ElideRight, room
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def _items(self) -> list[QListWidgetItem]:
        return [self.list.item(index) for index in range(self.list.count())]

    def _tick(self, picks: tuple[str, ...]) -> None:
        ticked = set(picks)
        with QSignalBlocker(self.list):
            for item in self._items():
                # The whole line toggles, so Qt must not also toggle for a click on the box.
                item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
                item.setCheckState(_state(item.text() in ticked))

    def _toggle(self, item: QListWidgetItem | None) -> None:
        if item:
            item.setCheckState(_state(item.checkState() != Qt.CheckState.Checked))

    def _announce(self) -> None:
        picks = tuple(i.text() for i in self._items() if i.checkState() == Qt.CheckState.Checked)
        if picks:
            self.picked.emit(picks)


def _state(ticked: bool) -> Qt.CheckState:
    return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
