"""The boxes in which a question is answered."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QGridLayout,
    QLabel,
    QLineEdit,
    QRadioButton,
    QWidget,
)

from gui.i18n import tr
from gui.teaching.questions import Blank, Question
from gui.widgets.basics import ElidedLabel, column, row
from gui.widgets.fields import combo_box

_MOST_RADIO_BUTTONS = 6
_MOST_LISTS_ABREAST = 3


def blanks_for(question: Question) -> "Options | Boxes":
    first, *others = question.blanks
    is_one_choice = not (others or question.repeatable) and first.options
    if is_one_choice and len(first.options) <= _MOST_RADIO_BUTTONS:
        return Options(first.options)
    return Boxes(question.blanks, question.columns)


class Options(QWidget):
    """One choice among a few, all in view."""

    submitted = Signal()

    def __init__(self, options: Sequence[str]) -> None:
        super().__init__()
        self._options = options
        self.group = QButtonGroup(self)
        lines = column(gap=4)
        for index, option in enumerate(options):
            button = QRadioButton()
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setAccessibleName(option)
            self.group.addButton(button, index)
            lines.addLayout(row(button, (_OptionLabel(option, button), 1), gap=2))
        self.setLayout(lines)

    def answers(self) -> list[str]:
        chosen = self.group.checkedId()
        return [self._options[chosen] if chosen >= 0 else ""]


class Boxes(QWidget):
    """Typed answers and drop-downs, in a grid."""

    submitted = Signal()

    def __init__(self, blanks: Sequence[Blank], columns: int) -> None:
        super().__init__()
        self.inputs = [self._input(blank) for blank in blanks]
        if any(blank.options for blank in blanks):
            columns = min(len(blanks), _MOST_LISTS_ABREAST)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for index, (blank, box) in enumerate(zip(blanks, self.inputs, strict=True)):
            cell = row() if columns == 1 else column(gap=0)
            if blank.label:
                name = ElidedLabel("muted")
                name.setText(blank.label)
                cell.addWidget(name)
            cell.addWidget(box)
            grid.addLayout(cell, *divmod(index, columns))
            grid.setColumnStretch(index % columns, 1)

    def answers(self) -> list[str]:
        return [
            box.text() if isinstance(box, QLineEdit) else box.currentText() for box in self.inputs
        ]

    def _input(self, blank: Blank) -> QLineEdit | QComboBox:
        box: QLineEdit | QComboBox
        if blank.options:
            box = combo_box()
            box.addItems(list(blank.options))
        else:
            box = QLineEdit()
            box.returnPressed.connect(self.submitted)
        box.setAccessibleName(blank.label or tr("Your answer"))
        return box


class _OptionLabel(QLabel):
    """A radio button's own words cannot wrap."""

    def __init__(self, words: str, button: QRadioButton) -> None:
        super().__init__(words)
        self._button = button
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._button.click()
