"""Fills every tab with its lecture sample, so that there is never an empty screen."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Qt, QTimer

from algorithms.data.reading import read_table
from algorithms.data.samples import sample_at
from algorithms.data.table import Table
from gui.jobs import Runner
from gui.tabs.tab import tab_named
from gui.window.workspace import Workspace


class LectureSamples(QObject):
    """The tab on screen comes first. The others load once its figure is up."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._pages = workspace.pages
        self._runner = Runner(self)
        self._open(_read([workspace.page.tab]))
        workspace.page.session.changed.connect(
            lambda _: QTimer.singleShot(0, self, self._fill_others),
            Qt.ConnectionType.SingleShotConnection,
        )

    def _fill_others(self) -> None:
        empty = [tab for tab, page in self._pages.items() if page.document.table is None]
        self._runner.submit(lambda: _read(empty), self._open)

    def _open(self, tables: dict[str, Table]) -> None:
        for tab, table in tables.items():
            document, source = self._pages[tab].document, tab_named(tab).sample
            if document.table is None and (sample := sample_at(source)):
                document.open(table, source, sample.opening.get(tab, {}))


def _read(tabs: Iterable[str]) -> dict[str, Table]:
    return {tab: read_table(tab_named(tab).sample) for tab in tabs}
