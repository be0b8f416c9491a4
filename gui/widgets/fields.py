"""The widget for each kind of control."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QLineEdit, QSlider, QWidget

from gui.actions import Action
from gui.palette import Palette
from gui.tabs.controls import (
    Button,
    Choice,
    Control,
    Entry,
    Heading,
    Note,
    Number,
    Picks,
    Slider,
    Toggle,
)
from gui.widgets.basics import ElidedLabel, icon, label, literal, panel, push_button, row, tooltip
from gui.widgets.picker import Picker


def combo_box() -> QComboBox:
    """A drop-down that a long option cannot widen."""
    box = QComboBox()
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMaxVisibleItems(20)
    return box


class Field:
    """A control's widget, and its label if the widget has no words of its own."""

    def __init__(self, control: Control, perform: Callable[[Action], None]) -> None:
        self._control: Any = control
        self._perform = perform
        self._looks: tuple[object, ...] = ()
        self.input: Any = self._make(control)
        self.input.setObjectName(control.key)
        self.widget: QWidget = self.input
        if isinstance(control, Slider):
            self._reading = label()
            self.widget = panel(row((self.input, 1), self._reading))
        has_own_words = isinstance(control, Toggle | Button | Heading | Note)
        self.label = None if has_own_words else ElidedLabel()

    def show(self, control: Control, palette: Palette) -> None:
        self._control = control
        looks = (palette, *(v for k, v in vars(control).items() if k not in ("act", "action")))
        if looks == self._looks:
            return
        self._looks = looks
        self.widget.setEnabled(control.enabled)
        self.input.setAccessibleName(control.label)
        self.input.setToolTip(tooltip(control.tip))
        if self.label:
            self.label.setText(control.label)
        with QSignalBlocker(self.input):
            self._show_value(control, palette)

    def _act(self, value: object) -> None:
        self._looks = ()  # the widget may now show a value that the tab doesn't take
        self._perform(self._control.act(value))

    def _make(self, control: Control) -> QWidget:
        made: Any
        match control:
            case Choice():
                made = combo_box()
                made.currentIndexChanged.connect(lambda i: self._act(self._control.options[i][0]))
            case Picks():
                made = Picker()
                made.picked.connect(self._act)
            case Number():
                made = QDoubleSpinBox()
                made.setKeyboardTracking(False)
                made.valueChanged.connect(lambda v: self._act(v if made.decimals() else round(v)))
            case Slider():
                made = QSlider(Qt.Orientation.Horizontal)
                made.setPageStep(1)
                made.setMinimumWidth(90)
                made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                made.valueChanged.connect(self._act)
            case Toggle():
                made = QCheckBox()
                made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                made.toggled.connect(self._act)
            case Entry():
                made = QLineEdit()
                made.editingFinished.connect(lambda: self._act(made.text()))
            case Button():
                made = push_button(control.key, lambda: self._perform(self._control.action))
            case _:
                is_heading = isinstance(control, Heading)
                made = label(
                    role="heading" if is_heading else "muted", wrap=not control.over_figure
                )
        widget: QWidget = made
        return widget

    def _show_value(self, control: Control, palette: Palette) -> None:
        match control:
            case Choice():
                _show_choice(self.input, control)
            case Picks():
                self.input.show_picks(control.options, control.value)
            case Number():
                self.input.setDecimals(control.decimals)
                self.input.setRange(control.low, control.high)
                self.input.setSingleStep(control.step)
                self.input.setSuffix(control.suffix)
                self.input.setSpecialValueText(control.lowest_means)
                self.input.setValue(control.value)
            case Slider():
                self.input.setRange(control.low, control.high)
                self.input.setValue(control.value)
                self._reading.setText(control.shown or str(control.value))
                # Never narrower again, or the slider would shift under the pointer.
                widest = max(self._reading.minimumWidth(), self._reading.sizeHint().width(), 20)
                self._reading.setMinimumWidth(widest)
            case Toggle():
                self.input.setText(literal(control.label))
                self.input.setChecked(control.value)
            case Entry():
                self.input.setText(control.value)
                self.input.setPlaceholderText(control.placeholder)
            case Button():
                self.input.setText(literal(control.label))
                self.input.setIcon(icon(control.icon, palette.ink) if control.icon else QIcon())
            case _:
                self.input.setText(control.label)


def _show_choice(box: QComboBox, control: Choice) -> None:
    words = [text for _, text in control.options]
    if words != [box.itemText(index) for index in range(box.count())]:
        box.clear()
        box.addItems(words)
        widest = max(map(box.fontMetrics().horizontalAdvance, words), default=0)
        box.view().setMinimumWidth(min(600, widest + 40))
        if control.over_figure:
            box.setMinimumWidth(min(240, widest + 36))
    values = [value for value, _ in control.options]
    box.setCurrentIndex(values.index(control.value) if control.value in values else -1)
    box.setToolTip(tooltip(control.tip or box.currentText()))
