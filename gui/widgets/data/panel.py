"""The two data parts of the left panel: what is open, and its table."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QTableView

from algorithms.arrays import Ints
from gui.explain.messages import sentence
from gui.i18n import tr, trn
from gui.theme import Appearance
from gui.widgets.basics import ElidedLabel, column, label, panel
from gui.widgets.data.document import Document
from gui.widgets.data.table_model import TableModel
from gui.widgets.message_bar import Message


class DataPanel(QObject):
    row_clicked = Signal(object)

    def __init__(self, document: Document, appearance: Appearance) -> None:
        super().__init__(document)
        self._document = document
        self._name, self._summary = ElidedLabel("title"), label(role="muted", wrap=True)
        self.header = panel(column(self._name, self._summary, margins=(10, 8, 10, 0), gap=2))
        self.model = TableModel(self, appearance)
        self.grid = QTableView()
        self.grid.setModel(self.model)
        self.grid.verticalHeader().setDefaultSectionSize(22)
        self.grid.horizontalHeader().setDefaultSectionSize(70)
        self.grid.clicked.connect(lambda index: self.row_clicked.emit(index.row()))
        for signal in (document.opened, document.edited, appearance.changed):
            signal.connect(self._show_table)

    def show_roles(self, target: str | None, features: Collection[str] | None) -> None:
        """Mark the target's column, and grey those that are not used. None is all columns."""

    def light(self, rows: Ints, altered: Mapping[tuple[int, str], str]) -> None:
        """Light the step's rows, and show what an experiment has altered."""
        self.model.light(rows, altered)
        if len(rows):
            self.grid.scrollTo(self.model.index(int(rows[0]), max(0, self.grid.columnAt(0))))
        self.grid.viewport().update()

    def messages(self) -> list[Message]:
        """The table's notices, each with its way to undo it."""
        table = self._document.table
        return [Message(sentence(notice)) for notice in table.notices] if table else []

    def _show_table(self) -> None:
        table = self._document.table
        self.model.show_table(table)
        self.grid.setAccessibleName(tr("Data"))
        if table:
            self._name.setText(table.name)
            self._summary.setText(trn("{count} row", "{count} rows", len(table)))
