"""The data that one tab works on, with its edits and their undoing."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from algorithms.data.options import ReadOptions
from algorithms.data.reading import read_table
from algorithms.data.table import Table
from algorithms.problems import Notice
from gui.jobs import Runner

Edit = Callable[[Table], Table]
Reader = Callable[[ReadOptions], Table]

_CELLS_KEPT_FOR_UNDO = 50_000_000


@dataclass(frozen=True)
class _State:
    table: Table
    content: object  # a token, shared by states that would be saved as the same file


class _Step(QUndoCommand):
    def __init__(
        self, words: str, show: Callable[[_State], None], before: _State, after: _State
    ) -> None:
        super().__init__(words)
        self._show, self._before, self._after = show, before, after

    def redo(self) -> None:
        self._show(self._after)

    def undo(self) -> None:
        self._show(self._before)


class Document(QObject):
    """Edits run off the GUI thread, one after the other, since the table may be huge."""

    opened = Signal(object)  # the tab's settings to start from
    edited = Signal()
    settled = Signal()  # no edit is waiting any more

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table: Table | None = None
        self.source = ""  # a path, `sample:NAME`, or nothing for generated data
        self.reader: Reader | None = None  # reads the source again, with other options
        # Whether the data may be replaced or closed. The window makes it ask the user.
        self.may_discard: Callable[[], bool] = lambda: not self.modified
        self.history = QUndoStack(self)
        self.runner = Runner(self)
        self.runner.refused.connect(self._drop_waiting)
        self._waiting: deque[tuple[str, Edit, bool]] = deque()
        self._content = self._saved = object()
        self._name = ""

    @property
    def modified(self) -> bool:
        return self._content is not self._saved

    def open(
        self, table: Table, source: str, settings: Mapping[str, Any], reader: Reader | None = None
    ) -> None:
        self.cancel()
        self.history.clear()
        cells = len(table) * len(table.columns)
        self.history.setUndoLimit(max(3, _CELLS_KEPT_FOR_UNDO // max(1, cells)))
        self.table, self._name, self._saved = table, table.name, self._content
        self._set_source(source, reader)
        self.opened.emit(settings)

    def edit(self, words: str, change: Edit, alters_cells: bool = True) -> None:
        """`words` name the edit in the Undo entry, and are marked with `later`."""
        if self.table is not None:
            self._waiting.append((words, change, alters_cells))
            if not self.runner.busy:
                self._start_next()

    def undo(self) -> None:
        if self.runner.busy:
            self.cancel()
        else:
            self.history.undo()

    def redo(self) -> None:
        if not self.runner.busy:
            self.history.redo()

    def cancel(self) -> None:
        self.runner.cancel()
        self._drop_waiting()

    def saver(self) -> Callable[[str, str], None]:
        """What to call, with its path and name, once the table as it is now has been written."""
        content, reader = self._content, self.reader

        def note_saved(path: str, name: str) -> None:
            if self.table is not None and (self.reader, self._content) == (reader, content):
                self._saved, self._name = content, name
                self._set_source(path, None)
                self._show(_State(self.table, content))

        return note_saved

    def _set_source(self, source: str, reader: Reader | None) -> None:
        self.source = source
        self.reader = reader or (partial(read_table, source) if source else None)

    def _start_next(self) -> None:
        if self._waiting and self.table is not None:
            words, change, alters_cells = self._waiting.popleft()
            record = partial(self._record, words, alters_cells)
            self.runner.submit(partial(change, self.table), record)
        else:
            self.settled.emit()

    def _record(self, words: str, alters_cells: bool, table: Table) -> None:
        assert self.table is not None
        after = _State(table, object() if alters_cells else self._content)
        self.history.push(_Step(words, self._show, _State(self.table, self._content), after))
        self._start_next()

    def _drop_waiting(self, _why: Notice | None = None) -> None:
        self._waiting.clear()
        self.settled.emit()

    def _show(self, state: _State) -> None:
        table = state.table
        self.table = table if table.name == self._name else replace(table, name=self._name)
        self._content = state.content
        self.edited.emit()
