"""Saving tables as CSV, and asking before unsaved edits are lost."""

import os
import re
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QEventLoop, QObject, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from algorithms.data.samples import PREFIX
from algorithms.data.table import Table
from algorithms.data.writing import read_differently, write_table
from algorithms.problems import Notice
from algorithms.progress import stage
from gui.actions import SaveTable
from gui.i18n import later, tr
from gui.jobs import Runner
from gui.window.files.recent import last_folder, note_recent
from gui.window.page import Page
from gui.window.workspace import Workspace

_Button = QMessageBox.StandardButton


class Saving(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._runner = workspace.runner_for(self, later("Saving…"))
        for page in workspace.pages.values():
            page.document.may_discard = partial(self._may_discard, page)

    def save(self, page: Page) -> None:
        document = page.document
        self._finish_edits(page)
        if (table := document.table) is None:
            return
        is_file = document.source and not document.source.startswith(PREFIX)
        near = Path(document.source) if is_file else Path(last_folder(), _file_name(table.name))
        self._write(near, lambda: table, document.saver())

    def save_result(self, action: SaveTable) -> None:
        self._write(Path(last_folder(), _file_name(action.name)), action.make, lambda *_: None)

    def _write(
        self, near: Path, make: Callable[[], Table], note_saved: Callable[[str, str], None]
    ) -> None:
        _wait_for(self._runner)  # a new job would cancel the one before
        proposal, kinds = str(_new_path(near)), tr("CSV files") + " (*.csv)"
        chosen = QFileDialog.getSaveFileName(self._workspace, tr("Save as CSV"), proposal, kinds)[0]
        if not chosen:
            return
        # The dialog has only asked about replacing the name as it was typed.
        path = Path(chosen) if Path(chosen).suffix else _new_path(Path(chosen + ".csv"))

        def write() -> list[str]:
            table = make()
            with stage(0, 0.7):
                write_table(table, path)
            with stage(0.7, 1):
                return read_differently(table, path)

        def tell(lost: list[str]) -> None:
            note_saved(str(path), path.name)
            note_recent(str(path))
            self._workspace.page.tell(Notice("data.saved", path=str(path), lost=lost), False)

        self._runner.submit(write, tell)

    def _may_discard(self, page: Page) -> bool:
        document = page.document
        self._finish_edits(page)
        _wait_for(self._runner)
        if document.table is None or not document.modified:
            return True
        self._workspace.show_tab(page.tab)
        words = tr("Save your edits to “{name}”?", name=document.table.name)
        buttons = _Button.Save | _Button.Discard | _Button.Cancel
        box = QMessageBox(QMessageBox.Icon.Question, "Chalkstep", words, buttons, self._workspace)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setDefaultButton(_Button.Save)
        answer = box.exec()
        box.deleteLater()
        if answer == _Button.Save:
            self.save(page)
            _wait_for(self._runner)
        return answer == _Button.Discard or not document.modified

    @staticmethod
    def _finish_edits(page: Page) -> None:
        page.data.grid.commit()
        _wait_for(page.document.runner)


def _wait_for(runner: Runner) -> None:
    """The window goes on painting, but takes no input."""
    while runner.busy:
        loop = QEventLoop()
        runner.busy_changed.connect(loop.quit)
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        runner.busy_changed.disconnect(loop.quit)


def _file_name(name: str) -> str:
    return re.sub(r'[\\/:*?"<>|]', "_", name).removesuffix(".csv") + ".csv"


def _new_path(near: Path) -> Path:
    """A name that no file has, so that the user's original is not overwritten by habit."""
    stem = re.sub(r" \(\d+\)$", "", near.stem)
    names = (f"{stem} ({copy}).csv" if copy > 1 else f"{near.stem}.csv" for copy in count(1))
    return next(path for path in map(near.with_name, names) if not os.path.lexists(path))
