"""Over the settings: the data's name, what was read, and where a sample comes from."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from algorithms.data.samples import sample_at
from gui.explain.data.summaries import table_summary
from gui.i18n import localised, tr
from gui.theme import Appearance
from gui.widgets.basics import ElidedLabel, column, describe, icon, label, row, tool_button
from gui.widgets.data.document import Document


class Heading(QWidget):
    adjust_asked = Signal()

    def __init__(self, document: Document, appearance: Appearance) -> None:
        super().__init__()
        self._document, self._appearance = document, appearance
        self._name = ElidedLabel("title")
        self._summary, self._about = label(wrap=True), label(role="muted", wrap=True)
        self._credit = ElidedLabel("muted")
        for widget, name in ((self._summary, "summary"), (self._about, "about")):
            widget.setObjectName(f"data_{name}")
        self._more = tool_button("about_data", self.refresh)
        self.pencil = tool_button("edit_data")
        for button in (self._more, self.pencil):
            button.setCheckable(True)
        self._adjust = tool_button("adjust", self.adjust_asked.emit)
        self._send = tool_button("send_data")
        self.send_menu = QMenu(self._send)
        self._send.setMenu(self.send_menu)
        self._send.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        top = row((self._name, 1), self._more, self.pencil, self._send, self._adjust, gap=0)
        parts = (top, self._summary, self._about, self._credit)
        self.setLayout(column(*parts, margins=(10, 5, 6, 0), gap=1))
        for signal in (document.opened, document.edited, appearance.changed):
            signal.connect(self.refresh)

    def refresh(self) -> None:
        document, colour = self._document, self._appearance.palette.muted
        describe(self._more, tr("About this data"), icon("info", colour))
        describe(self.pencil, tr("Edit the table"), icon("pencil", colour))
        describe(self._send, tr("Send to another tab"), icon("send", colour))
        self._adjust.setText(tr("Adjust…"))
        self._adjust.setToolTip(tr("Adjust how the data is read"))
        if document.table is None:
            return
        name = document.table.name
        self._name.setText(tr("{name} (edited)", name=name) if document.modified else name)
        self._summary.setText(table_summary(document.table))
        sample, in_full = sample_at(document.source), self._more.isChecked()
        for widget in (self._more, self._about):
            widget.setVisible(sample is not None)
        self._credit.setVisible(sample is not None and not in_full)
        if sample:
            about = localised(sample.description)
            first_sentence = about.partition(". ")[0].removesuffix(".") + "."
            self._about.setText(f"{about}\n{sample.credit}" if in_full else first_sentence)
            self._credit.setText(sample.credit)
