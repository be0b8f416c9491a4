"""The controls of "Adjust…": one for each of the `ReadOptions`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from algorithms.data.options import ALIGNED, NO_SEPARATOR, SPACED, ReadOptions
from algorithms.data.table import Origin
from gui.explain.data.file_notices import ENCODINGS, encoding_name
from gui.i18n import tr


class AdjustForm(QWidget):
    changed = Signal()

    def __init__(self, options: ReadOptions, has_file: bool) -> None:
        """Without a file to read again, only the options for the cells' meaning are shown."""
        super().__init__()
        self.options, self._has_file = options, has_file
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._boxes: dict[str, QComboBox] = {}
        self._add_choice("sheet", tr("Sheet"), {})
        self._add_choice(
            "encoding", tr("Encoding"), {code: encoding_name(code) for code in ENCODINGS}
        )
        separators = {",": tr("Comma"), ";": tr("Semicolon"), "\t": tr("Tab"), "|": tr("Pipe (|)")}
        separators |= {SPACED: tr("Spaces"), ALIGNED: tr("Two or more spaces")}
        separators[NO_SEPARATOR] = tr("None (one column)")
        self._add_choice("separator", tr("Separator"), separators)
        self._add_header()
        self._add_choice("decimal", tr("Number format"), {".": "1,234.5", ",": "1.234,5"})
        orders = {"ymd": tr("Year, month, day"), "dmy": tr("Day, month, year")}
        self._add_choice("dates", tr("Dates"), {**orders, "mdy": tr("Month, day, year")})
        self._add_missing()
        self._add_tick("exact_labels", tr("Keep Yes and yes apart"))
        keep_rows = self._add_tick("keep_rows", tr("Keep totals and units rows"))
        for widget in (self._header, keep_rows):
            self._form.setRowVisible(widget, has_file)
        self.show_found(None)

    def set(self, **changes: Any) -> None:
        self.options = replace(self.options, **changes)
        self.changed.emit()

    def show_found(self, origin: Origin | None) -> None:
        """Say what "Automatic" came to. None is a file that could not be read."""
        sheets = self._boxes["sheet"]
        if origin and sheets.count() == 1:
            with QSignalBlocker(sheets):
                for name in origin.sheets:
                    sheets.addItem(name, name)
                sheets.setCurrentIndex(max(0, sheets.findData(self.options.sheet)))
        is_workbook = sheets.count() > 1
        self._form.setRowVisible(sheets, self._has_file and is_workbook)
        for name in ("encoding", "separator"):
            self._form.setRowVisible(self._boxes[name], self._has_file and not is_workbook)
        for name in ("sheet", "encoding", "separator"):
            box, found = self._boxes[name], getattr(origin, name, None)
            if found and getattr(self.options, name) is None:
                box.setItemText(0, _automatic(box.itemText(box.findData(found)) or found.upper()))
        if origin and self.options.header is None:
            line = tr("line {line}", line=origin.header) if origin.header else tr("none")
            self._header.setSpecialValueText(_automatic(line))

    def _add(self, name: str, words: str, widget: QWidget) -> None:
        widget.setObjectName(name)
        widget.setAccessibleName(words)
        self._form.addRow(words, widget)

    def _add_choice(self, name: str, words: str, choices: Mapping[str, str]) -> None:
        box = self._boxes[name] = QComboBox()
        box.setMinimumContentsLength(20)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.addItem(tr("Automatic"))
        for value, text in choices.items():
            box.addItem(text, value)
        box.setCurrentIndex(max(0, box.findData(getattr(self.options, name))))
        box.currentIndexChanged.connect(lambda: self.set(**{name: box.currentData()}))
        self._add(name, words, box)

    def _add_header(self) -> None:
        self._header = QSpinBox(minimum=-1, maximum=9999)
        self._header.setSpecialValueText(tr("Automatic"))
        self._header.setValue(-1 if self.options.header is None else self.options.header)
        self._header.valueChanged.connect(lambda line: self.set(header=None if line < 0 else line))
        self._add("header", tr("Header line (0: none)"), self._header)

    def _add_missing(self) -> None:
        def read(text: str) -> None:
            self.set(missing=tuple(filter(None, (word.strip() for word in text.split(",")))))

        markers = QLineEdit(", ".join(self.options.missing))
        markers.setToolTip(tr("Separate them with commas. An empty cell is always missing."))
        markers.textChanged.connect(read)
        self._add("missing", tr("Missing markers"), markers)

    def _add_tick(self, name: str, words: str) -> QCheckBox:
        tick = QCheckBox(words)
        tick.setObjectName(name)
        tick.setChecked(getattr(self.options, name))
        tick.toggled.connect(lambda ticked: self.set(**{name: ticked}))
        self._form.addRow(tick)
        return tick


def _automatic(found: str) -> str:
    return tr("Automatic: {found}", found=found)
