"""The two data parts of the left panel: what is open, and its table."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from PySide6.QtCore import QModelIndex, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from algorithms.arrays import Ints
from algorithms.data.roles import choose_roles
from algorithms.data.table import Table
from algorithms.problems import Notice, Refusal
from gui.actions import Change
from gui.explain.messages import sentence
from gui.i18n import tr
from gui.theme import Appearance
from gui.widgets.data.commands import Commands
from gui.widgets.data.document import Document
from gui.widgets.data.editor import TableEditor
from gui.widgets.data.heading import Heading
from gui.widgets.data.remedies import remedy_for
from gui.widgets.message_bar import Message

_MOST_NOTICES = 40  # a thousand columns can each have one


class DataPanel(QObject):
    row_clicked = Signal(object)
    acted = Signal(object)
    reopen_asked = Signal(object)  # with these changes to the ReadOptions

    def __init__(self, document: Document, appearance: Appearance) -> None:
        super().__init__(document)
        self._document = document
        self._roles: tuple[Table | None, str | None, Collection[str] | None] = (None, None, None)
        # Why another file would not open, and what shows "Adjust…" for that file.
        self.refused_file: tuple[Notice, Callable[[], object]] | None = None
        self.header = Heading(document, appearance)
        self.grid = TableEditor(appearance)
        self.model = self.grid.cells
        self.commands = Commands(document, self.grid)
        self.commands.acted.connect(self.acted)
        self.grid.clicked.connect(self._click)
        self.grid.typing_changed.connect(self.header.pencil.setChecked)
        self.header.pencil.clicked.connect(self.grid.set_typing)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self.grid.follow_focus)
        document.opened.connect(self._show_opened)
        document.edited.connect(self._show_edited)
        document.settled.connect(self.model.forget_pending)
        document.settled.connect(self.grid.redraw)
        appearance.changed.connect(self._restyle)
        self._restyle()

    def show_roles(self, target: str | None, features: Collection[str] | None) -> None:
        """Mark the target's column, and grey those that are not used. None is all that suit."""
        table = self._document.table
        if table is None or (table, target, features) == self._roles:
            return
        self._roles = (table, target, features)
        try:
            used = choose_roles(table, target, None if features is None else [*features]).features
        except Refusal:
            used = ()
        self.grid.show_roles(target, {*table.names} - {target, *(column.name for column in used)})

    def light(self, rows: Ints, altered: Mapping[tuple[int, str], str]) -> None:
        """Light the step's rows, and show what an experiment has altered."""
        self.grid.light(rows, altered)

    def messages(self) -> list[Message]:
        """The table's notices, each with its way to undo it."""
        notices = () if self._document.table is None else self._document.table.notices
        messages = [self.message(notice) for notice in notices[:_MOST_NOTICES]]
        if len(notices) > _MOST_NOTICES:
            more = Notice("data.more_notices", count=len(notices) - _MOST_NOTICES)
            messages.append(self.message(more))
        return messages

    def message(self, notice: Notice, is_problem: bool = False) -> Message:
        """Any notice, with a remedy if it is about the data."""
        ways = (
            self._document,
            self.commands,
            self.reopen_asked.emit,
            self.header.adjust_asked.emit,
        )
        remedy = remedy_for(notice, *ways) or ("", None)
        if self.refused_file and notice is self.refused_file[0]:
            remedy = tr("Adjust…"), self.refused_file[1]
        return Message(sentence(notice), is_problem, *remedy)

    def _click(self, index: QModelIndex) -> None:
        if not self.grid.typing and index.row() < self.model.rows:
            self.row_clicked.emit(index.row())

    def _show_opened(self) -> None:
        self.grid.set_typing(False)
        self.grid.reset()  # closes an editor, and clears the selection
        self.grid.show_table(self._document.table)
        self.grid.scrollToTop()
        self.grid.horizontalScrollBar().setValue(0)

    def _show_edited(self) -> None:
        before, after = self.model.table, self._document.table
        self.grid.show_table(after)
        if before is not None and after is not None:
            self._follow_renaming(before, after)

    def _follow_renaming(self, before: Table, after: Table) -> None:
        """A renamed column keeps its role."""
        _, target, features = self._roles
        if len(before.names) != len(after.names) or before.names == after.names:
            return
        new = dict(zip(before.names, after.names, strict=True))
        roles: dict[str, Any] = {"target": new.get(target or "", target)}
        roles["features"] = features and tuple(new.get(name, name) for name in features)
        # Only after the page has heard of the edit too.
        QTimer.singleShot(0, self, lambda: self.acted.emit(Change(roles)))

    def _restyle(self) -> None:
        self.grid.setAccessibleName(tr("Data"))
