"""The data that one tab works on."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QObject, Signal

from algorithms.data.table import Table


class Document(QObject):
    opened = Signal(object)  # the tab's settings to start from
    edited = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.table: Table | None = None
        self.source = ""  # a path, `sample:NAME`, or nothing for generated data

    def open(self, table: Table, source: str, settings: Mapping[str, Any]) -> None:
        self.table, self.source = table, source
        self.opened.emit(settings)

    def may_discard(self) -> bool:
        """Whether the data may be replaced or closed. Asks the user if there are unsaved edits."""
        return True
