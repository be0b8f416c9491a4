"""The dialog "Adjust…": how to read the data, with a live preview."""

from dataclasses import fields
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QListWidget,
    QWidget,
)

from algorithms.data.editing import reread
from algorithms.data.options import ReadOptions
from algorithms.data.table import Table
from algorithms.problems import Notice
from gui.explain.data.summaries import KIND_WORDS, read_as, table_summary
from gui.explain.messages import sentence
from gui.i18n import later, tr, trn
from gui.jobs import Runner
from gui.theme import Appearance
from gui.widgets.basics import column, label, row, with_role
from gui.widgets.busy_bar import BusyBar
from gui.widgets.data.adjust_form import AdjustForm
from gui.widgets.data.document import Reader
from gui.widgets.data.table_view import TableView

_NEED_THE_FILE = ("sheet", "encoding", "separator", "header", "keep_rows")
_MOST_NOTICES = 4


class AdjustDialog(QDialog):
    """`table` is the data as it is open now, edits included, or None if it would not open."""

    def __init__(
        self,
        parent: QWidget,
        appearance: Appearance,
        table: Table | None,
        reader: Reader | None,
        options: ReadOptions,
    ) -> None:
        super().__init__(parent)
        self._table, self._reader, self._start = table, reader, options
        self.outcome: Table | None = None
        self.setObjectName("adjust_dialog")
        self.setWindowTitle(tr("Adjust how the data is read"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._form = AdjustForm(options, has_file=reader is not None)
        self._preview = TableView(appearance)
        self._preview.setAccessibleName(tr("Preview"))
        self._summary, self._notices = label(role="heading"), label(wrap=True)
        self._notices.setObjectName("preview_notices")
        self._columns, self._kind = QListWidget(), QComboBox()
        self._columns.setObjectName("columns")
        self._columns.setAccessibleName(tr("Columns"))
        self._kind.setObjectName("kind")
        self._kind.setAccessibleName(tr("Read as"))
        self._kind.addItem(tr("Automatic"))
        for kind, words in KIND_WORDS.items():
            self._kind.addItem(tr(words), kind)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self._ok = with_role(buttons.button(standard.Ok), "primary")
        self._ok.setObjectName("apply")
        self._runner = Runner(self)
        BusyBar(self._preview).watch(self._runner, later("Reading…"), self.reject)
        self._lay_out(buttons, appearance.scale)
        self._connect(buttons)
        self._read()

    @property
    def needs_file(self) -> bool:
        """Whether the options can only be met by reading the file again, without the edits."""
        now = self._form.options
        changed = any(getattr(now, name) != getattr(self._start, name) for name in _NEED_THE_FILE)
        return changed or self._table is None

    def _lay_out(self, buttons: QWidget, scale: float) -> None:
        kind = row(label(tr("Read as")), (self._kind, 1))
        left = column(self._form, label(tr("Columns"), "heading"), (self._columns, 1), kind, gap=8)
        right = column(self._summary, (self._preview, 1), self._notices, buttons, gap=8)
        self.setLayout(row(left, (right, 1), margins=(14, 14, 14, 12), gap=16))
        self.resize(self.screen().availableSize().boundedTo(QSize(1000, 580) * scale))

    def _connect(self, buttons: QDialogButtonBox) -> None:
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self._runner.close)
        self._form.changed.connect(self._read)
        self._runner.refused.connect(self._show_refusal)
        self._columns.currentRowChanged.connect(self._show_kind)
        self._preview.header.sectionClicked.connect(self._columns.setCurrentRow)
        self._kind.currentIndexChanged.connect(self._set_kind)

    def _read(self) -> None:
        options = self._form.options
        self._ok.setEnabled(False)
        if self.needs_file and self._reader:
            self._runner.submit(partial(self._reader, options), self._show)
        elif self._table is not None:
            chosen = {field.name: getattr(options, field.name) for field in fields(options)}
            self._runner.submit(partial(reread, self._table, **chosen), self._show)

    def _show(self, table: Table) -> None:
        self.outcome = table
        self._ok.setEnabled(True)
        self._form.show_found(table.origin)
        self._preview.show_table(table)
        self._summary.setText(table_summary(table))
        notices = [sentence(notice) for notice in table.notices[:_MOST_NOTICES]]
        if others := len(table.notices) - len(notices):
            notices.append(trn("… and {count} more notice", "… and {count} more notices", others))
        with_role(self._notices, "muted").setText("\n".join(notices))
        current = min(max(0, self._columns.currentRow()), len(table.columns) - 1)
        self._columns.clear()
        self._columns.addItems([f"{c.name} · {tr(KIND_WORDS[read_as(c)])}" for c in table.columns])
        self._columns.setCurrentRow(current)

    def _show_refusal(self, notice: Notice) -> None:
        self.outcome = None
        self._preview.show_table(None)
        self._columns.clear()
        self._summary.clear()
        with_role(self._notices, "wrong").setText(sentence(notice))

    def _chosen_column(self) -> str | None:
        at, names = self._columns.currentRow(), () if self.outcome is None else self.outcome.names
        return names[at] if 0 <= at < len(names) else None

    def _show_kind(self) -> None:
        name = self._chosen_column()
        self._kind.setEnabled(name is not None)
        with QSignalBlocker(self._kind):
            kind = self._form.options.kinds.get(name or "")
            self._kind.setCurrentIndex(max(0, self._kind.findData(kind)))

    def _set_kind(self) -> None:
        if chosen := self._chosen_column():
            kinds = {**self._form.options.kinds, chosen: self._kind.currentData()}
            self._form.set(kinds={name: kind for name, kind in kinds.items() if kind})
