"""Opening data: from files, samples, the clipboard and other tabs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from algorithms.data.editing import new_table
from algorithms.data.options import ReadOptions
from algorithms.data.reading import read_pasted, read_table
from algorithms.data.roles import task_for
from algorithms.data.samples import PREFIX, sample_at
from algorithms.data.table import Table
from algorithms.problems import Notice
from gui.actions import SaveTable
from gui.i18n import language, later, tr
from gui.jobs import Runner
from gui.widgets.data.adjust import AdjustDialog
from gui.widgets.data.document import Reader
from gui.window.files import menus
from gui.window.files.recent import last_folder, note_recent
from gui.window.files.saving import Saving
from gui.window.page import Page
from gui.window.workspace import Workspace

_ADJUSTABLE = ("data.ragged", "data.no_rows", "data.wrong_encoding", "data.binary")


class Files(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.workspace = workspace
        self.saving = Saving(workspace)
        self._runner = Runner(self)
        self._adjust_refused: Callable[[], object] = lambda: None
        self._runner.refused.connect(self._tell_refusal)
        for page in workspace.pages.values():
            page.busy.watch(self._runner, later("Reading…"))
            page.busy.watch(page.document.runner, later("Editing…"), page.document.cancel)
            page.document.runner.refused.connect(page.tell)
            page.data.acted.connect(page.perform)
            page.data.reopen_asked.connect(partial(self._reopen, page))
            page.data.header.adjust_asked.connect(self.adjust)
            menus.offer_other_tabs(page.data.header.send_menu, self)

    def open(
        self, source: str, tab: str | None = None, then: Callable[[], object] | None = None
    ) -> None:
        """Read a path or `sample:NAME` into `tab`, or into one that suits it."""
        if not source.startswith(PREFIX):
            source = str(Path(source).absolute())
        self._read(partial(read_table, source), _first_options(), source, tab, then)

    def show(
        self,
        table: Table,
        tab: str,
        settings: Mapping[str, Any],
        source: str = "",
        reader: Reader | None = None,
    ) -> bool:
        """Put a table into a tab, unless the user would rather keep their unsaved edits."""
        document = self.workspace.show_tab(tab).document
        if not document.may_discard():
            return False
        document.open(table, source, settings, reader)
        return True

    def new(self) -> None:
        if self.show(new_table(tr("New table")), self.workspace.page.tab, {}):
            self.workspace.page.data.grid.set_typing(True)

    def paste(self) -> None:
        """Into the cells, while the user is typing in a table that holds something."""
        page = self.workspace.page
        table = page.document.table
        if page.data.grid.typing and table and not table.is_blank:
            page.data.commands.paste()
        else:
            self.paste_as_table(page.tab if page.data.grid.typing else None)

    def paste_as_table(self, tab: str | None = None) -> None:
        reader = partial(read_pasted, QApplication.clipboard().text(), tr("Pasted cells"))
        self._read(reader, _first_options(), "", tab)

    def send(self, tab: str) -> None:
        page = self.workspace.page
        document = page.document
        if document.table is not None:
            settings = {**_opening_settings(document.source, tab), "target": page.data.model.target}
            self.show(document.table, tab, settings, document.source, document.reader)

    def adjust(self) -> None:
        page = self.workspace.page
        if (table := page.document.table) is not None:
            document = page.document
            self._ask_options(
                table, document.reader, table.origin.options, document.source, page.tab
            )

    def ask_path(self) -> str:
        tables = tr("Tables") + " (*.csv *.tsv *.txt *.data *.dat *.xlsx *.xlsm *.xls *.ods)"
        kinds = f"{tables};;{tr('All files')} (*)"
        return QFileDialog.getOpenFileName(self.workspace, tr("Open data"), last_folder(), kinds)[0]

    def save(self, action: SaveTable) -> None:
        self.saving.save_result(action)

    def may_close(self) -> bool:
        return all(page.document.may_discard() for page in self.workspace.pages.values())

    def fill_file_menu(self, menu: QMenu) -> None:
        menus.fill_file_menu(menu, self)

    def fill_edit_menu(self, menu: QMenu) -> None:
        menus.fill_edit_menu(menu, self)

    def fill_samples_menu(self, menu: QMenu) -> None:
        menus.fill_samples_menu(menu, self)

    def _read(
        self,
        reader: Reader,
        options: ReadOptions,
        source: str,
        tab: str | None,
        then: Callable[[], object] | None = None,
    ) -> None:
        def arrive(table: Table) -> None:
            if self._show_read(table, reader, source, tab) and then:
                then()

        self._adjust_refused = partial(self._ask_options, None, reader, options, source, tab)
        self._runner.submit(partial(reader, options), arrive)

    def _show_read(self, table: Table, reader: Reader | None, source: str, tab: str | None) -> bool:
        sample = sample_at(source)
        tab = tab or (sample.tab if sample else _suited_tab(table, self.workspace.page.tab))
        if source and not sample:
            note_recent(source)
        return self.show(table, tab, _opening_settings(source, tab), source, reader)

    def _reopen(self, page: Page, changes: Mapping[str, Any]) -> None:
        document = page.document
        if document.table is not None and document.reader:
            options = replace(document.table.origin.options, **changes)
            self._read(document.reader, options, document.source, page.tab)

    def _ask_options(
        self,
        table: Table | None,
        reader: Reader | None,
        options: ReadOptions,
        source: str,
        tab: str | None,
    ) -> None:
        dialog = AdjustDialog(self.workspace, self.workspace.appearance, table, reader, options)

        def apply() -> None:
            if (outcome := dialog.outcome) is None:
                return
            if dialog.needs_file or tab is None:
                self._show_read(outcome, reader, source, tab)
            else:
                words = later("Change how cells are read")
                self.workspace.pages[tab].document.edit(words, lambda _: outcome, False)

        dialog.accepted.connect(apply)
        dialog.open()

    def _tell_refusal(self, notice: Notice) -> None:
        page = self.workspace.page
        if notice.kind in _ADJUSTABLE:
            page.data.refused_file = (notice, self._adjust_refused)
        page.tell(notice)


def _first_options() -> ReadOptions:
    return ReadOptions(korean_first=language() == "ko")


def _opening_settings(source: str, tab: str) -> Mapping[str, Any]:
    sample = sample_at(source)
    return sample.opening.get(tab, {}) if sample else {}


def _suited_tab(table: Table, current: str) -> str:
    """The tab on screen if it suits, or else the best one."""
    suited = {
        "amounts": ("regress",),
        "grades": ("tree", "regress"),
        "classes": ("tree",),
        "concept": ("tree", "concept"),
    }[task_for(table)]
    return current if current in suited else suited[0]
