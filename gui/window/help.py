"""The Help menu, whose pages show in the left panel."""

from collections.abc import Callable, Iterable
from functools import partial
from html import escape

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMenu

from algorithms.data.samples import samples
from gui.i18n import later, tr
from gui.teaching.glossary import glossary
from gui.widgets.basics import column, label, menu_entry
from gui.widgets.guide import Guide
from gui.window.workspace import Workspace

Entries = Callable[[], Iterable[tuple[str, str]]]


class Help(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._shown: tuple[str, Entries] | None = None
        self.text = label(wrap=True)
        self.text.setTextFormat(Qt.TextFormat.RichText)
        self._guide = Guide(workspace, workspace.appearance, column(self.text, None))
        self._guide.closed.connect(self._close)
        workspace.appearance.changed.connect(self._write)

    def fill_menu(self, menu: QMenu) -> None:
        for title, entries, keys in (
            (later("Glossary"), lambda: glossary().values(), "F1"),
            (later("Keys"), _keys, ""),
            (later("About Chalkstep"), _credits, ""),
        ):
            menu_entry(menu, tr(title), partial(self._show, title, entries), keys)

    def _show(self, title: str, entries: Entries) -> None:
        self._close()
        self._shown = (title, entries)
        self._write()
        self._workspace.page.show_guide(self._guide)

    def _close(self) -> None:
        for page in self._workspace.pages.values():
            page.hide_guide(self._guide)

    def _write(self) -> None:
        if self._shown:
            title, entries = self._shown
            self._guide.set_title(tr(title))
            parts = (
                f"<p><b>{escape(name)}</b><br>{escape(words)}</p>" for name, words in entries()
            )
            self.text.setText("".join(parts))


def _keys() -> list[tuple[str, str]]:
    return [
        ("Space", tr("Play or pause.")),
        ("← →, PageUp, PageDown", tr("One step back or forward.")),
        ("Home, End", tr("The first or the last step.")),
        ("Ctrl+1, Ctrl+2, Ctrl+3", tr("Go to a tab.")),
        ("Alt+1 … Alt+4", tr("Go to a view.")),
        ("Ctrl+R", tr("Start or leave practice.")),
        ("F5, Esc", tr("Start or leave the presentation.")),
        ("Ctrl+Shift+C", tr("Copy the figure.")),
        ("Ctrl+P", tr("Save the worked solution as a PDF.")),
        ("Tab, F6", tr("Go to the next control, or straight to the figure.")),
        ("↑ ↓, Enter", tr("In the figure: pick a part, and click it.")),
        ("Shift+Enter", tr("In the figure: double-click the picked part.")),
        ("Shift+← → ↑ ↓", tr("In the figure: drag the picked part, or pan.")),
        ("+, −, 0", tr("In the figure: zoom in, zoom out, fit.")),
    ]


def _credits() -> list[tuple[str, str]]:
    about = tr(
        "Follows chapter 2 of KAIST's open course “Introduction to Artificial Intelligence and "
        "Machine Learning 1”. It uses no network, and your data stays on this computer."
    )
    return [
        ("Chalkstep", about),
        *((sample.title, sample.credit) for sample in samples().values()),
        (tr("Fonts and icons"), "Pretendard (OFL), STIX (OFL), DejaVu, Lucide (ISC)"),
        (tr("Libraries"), "Qt for Python (LGPL 3), NumPy, Matplotlib, Apache Arrow"),
    ]
