"""Opening and saving data, and the menu entries for it."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QMenu

from algorithms.data.reading import read_table
from algorithms.data.samples import sample_at, samples
from algorithms.data.table import Table
from algorithms.data.writing import write_table
from gui.actions import SaveTable
from gui.i18n import later, localised, tr
from gui.jobs import Runner
from gui.preferences import recall_list, remember
from gui.tabs.tab import tab_named
from gui.widgets.basics import menu_entry, tooltip
from gui.window.workspace import Workspace

_MOST_RECENT = 8


class Files(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._reader, self._writer = Runner(self), Runner(self)
        for runner, words in ((self._reader, later("Reading…")), (self._writer, later("Saving…"))):
            runner.refused.connect(lambda notice: workspace.page.tell(notice))
            for page in workspace.pages.values():
                page.busy.watch(runner, words)

    def open_lecture_samples(self) -> None:
        """Fill every tab, so that there is never an empty screen."""
        for name, page in self._workspace.pages.items():
            source = tab_named(name).sample
            page.document.open(read_table(source), source, _opening_settings(source, name))

    def open(
        self, source: str, tab: str | None = None, then: Callable[[], object] | None = None
    ) -> None:
        """Read a path or `sample:NAME` into `tab`, or into one that suits it."""

        def show(table: Table) -> None:
            sample = sample_at(source)
            name = tab or (sample.tab if sample else self._workspace.page.tab)
            if self.show(table, name, _opening_settings(source, name), source) and then:
                then()
            if not sample:
                path = str(Path(source).absolute())
                others = [each for each in recall_list("recent", str) if each != path]
                remember("recent", [path, *others][:_MOST_RECENT])

        self._reader.submit(lambda: read_table(source), show)

    def show(self, table: Table, tab: str, settings: Mapping[str, Any], source: str = "") -> bool:
        """Put a table into a tab, unless the user would rather keep their unsaved edits."""
        document = self._workspace.show_tab(tab).document
        if not document.may_discard():
            return False
        document.open(table, source, settings)
        return True

    def ask_path(self) -> str:
        return QFileDialog.getOpenFileName(self._workspace, tr("Open data"))[0]

    def save(self, action: SaveTable) -> None:
        path = QFileDialog.getSaveFileName(self._workspace, tr("Save as CSV"), action.name)[0]
        if path:
            self._writer.submit(lambda: write_table(action.make(), Path(path)), lambda _: None)

    def may_close(self) -> bool:
        return all(page.document.may_discard() for page in self._workspace.pages.values())

    def fill_file_menu(self, menu: QMenu) -> None:
        menu_entry(menu, tr("Open…"), self._ask_and_open, "Ctrl+O")
        recent = menu.addMenu(tr("Recent files"))
        recent.aboutToShow.connect(lambda: self._fill_recent(recent))

    def fill_edit_menu(self, menu: QMenu) -> None:
        pass

    def fill_samples_menu(self, menu: QMenu) -> None:
        menu.setToolTipsVisible(True)
        for sample in samples().values():
            action = menu_entry(menu, sample.title, partial(self.open, sample.source))
            action.setToolTip(tooltip(f"{localised(sample.description)}\n{sample.credit}"))

    def _ask_and_open(self) -> None:
        if path := self.ask_path():
            self.open(path)

    def _fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in recall_list("recent", str):
            menu_entry(menu, Path(path).name, partial(self.open, path))


def _opening_settings(source: str, tab: str) -> Mapping[str, Any]:
    sample = sample_at(source)
    return sample.opening.get(tab, {}) if sample else {}
