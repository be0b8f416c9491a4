"""The entries of the File, Edit and Samples menus."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from algorithms.data.samples import samples
from gui.i18n import localised, tr
from gui.tabs.tab import TABS
from gui.widgets.basics import literal, menu_entry, tooltip
from gui.widgets.data.commands import Commands, fill_column_menu, fill_row_menu
from gui.window.files.recent import recent_files

if TYPE_CHECKING:
    from gui.window.files.opening import Files


def fill_file_menu(menu: QMenu, files: "Files") -> None:
    def ask_and_open() -> None:
        if path := files.ask_path():
            files.open(path)

    def list_recent(recent: QMenu) -> None:
        recent.setToolTipsVisible(True)
        for path in recent_files():
            menu_entry(recent, Path(path).name, partial(files.open, path)).setToolTip(tooltip(path))
        if recent.isEmpty():
            recent.addAction(tr("No files yet")).setEnabled(False)

    menu_entry(menu, tr("New table"), files.new, "Ctrl+N")
    menu_entry(menu, tr("Open…"), ask_and_open, "Ctrl+O")
    _fill_when_shown(menu.addMenu(tr("Recent files")), list_recent)
    menu.addSeparator()
    menu_entry(menu, tr("Adjust…"), files.adjust)
    offer_other_tabs(menu.addMenu(tr("Send to another tab")), files)
    menu_entry(menu, tr("Save as CSV…"), lambda: files.saving.save(files.workspace.page), "Ctrl+S")


def fill_edit_menu(menu: QMenu, files: "Files") -> None:
    workspace = files.workspace
    undo = menu_entry(menu, tr("Undo"), lambda: workspace.page.document.undo(), "Ctrl+Z")
    redo = menu_entry(menu, tr("Redo"), lambda: workspace.page.document.redo())
    redo.setShortcuts([QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")])

    def name_steps() -> None:
        history = workspace.page.document.history
        for action, step in ((undo, history.undoText()), (redo, history.redoText())):
            action.setToolTip(step and tr(step))

    def commands() -> Commands:
        return workspace.page.data.commands

    menu.setToolTipsVisible(True)
    menu.aboutToShow.connect(name_steps)
    menu.addSeparator()
    menu_entry(menu, tr("Edit the table"), lambda: workspace.page.data.grid.set_typing(True))
    menu_entry(menu, tr("Copy"), lambda: commands().copy())
    menu_entry(menu, tr("Paste"), files.paste, "Ctrl+V")
    menu_entry(menu, tr("Paste as a new table"), files.paste_as_table, "Ctrl+Shift+V")
    menu.addSeparator()
    fill_row_menu(menu, commands)
    fill_column_menu(menu.addMenu(tr("Column")), commands)


def fill_samples_menu(menu: QMenu, files: "Files") -> None:
    menu.setToolTipsVisible(True)
    for tab, (_, title) in TABS.items():
        menu.addSeparator()
        menu.addAction(literal(tr(title))).setEnabled(False)
        for sample in samples().values():
            if sample.tab == tab:
                action = menu_entry(menu, sample.title, partial(files.open, sample.source))
                action.setToolTip(tooltip(f"{localised(sample.description)}\n{sample.credit}"))


def offer_other_tabs(menu: QMenu, files: "Files") -> None:
    def list_tabs(tabs: QMenu) -> None:
        for tab, (_, title) in TABS.items():
            if tab != files.workspace.page.tab:
                menu_entry(tabs, tr(title), partial(files.send, tab))

    _fill_when_shown(menu, list_tabs)


def _fill_when_shown(menu: QMenu, fill: Callable[[QMenu], None]) -> None:
    def refill() -> None:
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
