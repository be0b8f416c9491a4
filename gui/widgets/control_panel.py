"""Widgets kept in step with a list of controls. One that stays in the list keeps its widget."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from gui.tabs.controls import Control
from gui.theme import Appearance
from gui.widgets.basics import panel, row
from gui.widgets.fields import Field
from gui.widgets.flow import FlowLayout

_LABEL_EMS = 9


class ControlPanel(QWidget):
    """A form, or with `in_a_row` a toolbar that wraps."""

    acted = Signal(object)

    def __init__(self, appearance: Appearance, in_a_row: bool = False) -> None:
        super().__init__()
        self._appearance = appearance
        self._fields: dict[tuple[str, type], tuple[Field, list[QWidget]]] = {}
        self._layout = FlowLayout() if in_a_row else QGridLayout()
        self.setLayout(self._layout)
        if isinstance(self._layout, QGridLayout):
            self._layout.setContentsMargins(10, 6, 10, 8)
            self._layout.setVerticalSpacing(4)
            self._layout.setColumnStretch(1, 1)

    def show_controls(self, controls: Sequence[Control]) -> None:
        wanted = {(control.key, type(control)): control for control in controls}
        if list(wanted) != list(self._fields):
            self._rearrange(wanted)
        for key, control in wanted.items():
            field = self._fields[key][0]
            field.show(control, self._appearance.palette)
            if field.label and isinstance(self._layout, QGridLayout):
                field.label.setMaximumWidth(_LABEL_EMS * self._appearance.text_pixels)

    def _rearrange(self, wanted: dict[tuple[str, type], Control]) -> None:
        for key, (_, widgets) in self._fields.items():
            for widget in widgets:
                self._layout.removeWidget(widget)
                if key not in wanted:
                    widget.hide()
                    widget.deleteLater()
        self._fields = {key: self._fields.get(key) or self._make(c) for key, c in wanted.items()}
        previous: QWidget = self
        for line, (field, widgets) in enumerate(self._fields.values()):
            for place, widget in enumerate(widgets):
                if isinstance(self._layout, QGridLayout):
                    self._layout.addWidget(widget, line, place, 1, 3 - len(widgets))
                else:
                    self._layout.addWidget(widget)
                widget.show()
            self.setTabOrder(previous, field.input)
            previous = field.input

    def _make(self, control: Control) -> tuple[Field, list[QWidget]]:
        field = Field(control, self.acted.emit)
        if field.label is None:
            return field, [field.widget]
        if isinstance(self._layout, QGridLayout):
            return field, [field.label, field.widget]
        return field, [panel(row(field.label, field.widget))]
