"""The Export menu. What it writes is what the tab on screen shows."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileInfo, QObject, QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from algorithms.problems import Notice
from gui.export.snapshot import Snapshot
from gui.i18n import later, tr
from gui.preferences import recall, remember
from gui.widgets.basics import menu_entry
from gui.window.workspace import Workspace

_ENTRIES = {
    "png": later("Figure as PNG…"),
    "svg": later("Figure as SVG…"),
    "gif": later("Animation as GIF…"),
    "html": later("Worked solution as a web page…"),
    "pdf": later("Worked solution as PDF…"),
}


class Exports(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._runner = workspace.runner_for(self, later("Exporting…"))

    def fill_menu(self, menu: QMenu) -> None:
        menu_entry(menu, tr("Copy the figure"), self._copy_figure, "Ctrl+Shift+C")
        for extension, words in _ENTRIES.items():
            if extension in ("gif", "html"):
                menu.addSeparator()
            keys = "Ctrl+P" if extension == "pdf" else ""
            menu_entry(menu, tr(words), partial(self._export, extension), keys)

    def _copy_figure(self) -> None:
        from gui.export.pictures import SHARP, qt_image, raster

        page = self._workspace.page
        if page.session.timeline is None:
            page.tell(Notice("export.nothing_shown"))
            return
        QApplication.clipboard().setImage(qt_image(raster(page.canvas.scene, SHARP)))
        page.tell(Notice("export.copied"), False)

    def _export(self, extension: str) -> None:
        from gui.export.child import export_in_child

        self._workspace.player.pause()
        snapshot = self._snapshot()
        if snapshot is None:
            self._workspace.page.tell(Notice("export.nothing_shown"))
        elif self._runner.busy:
            self._workspace.page.tell(Notice("export.still_busy"))
        elif path := self._ask_path(_folder() / _file_name(snapshot, extension)):
            self._runner.submit(partial(export_in_child, snapshot, path), partial(self._tell, path))

    def _snapshot(self) -> Snapshot | None:
        page = self._workspace.page
        session, scene = page.session, page.canvas.scene
        if session.shown is None:
            return None
        size, cameras = (scene.width, scene.height), dict(page.canvas.cameras)
        return Snapshot(
            session.shown, session.step, session.practising, scene.palette, size, cameras
        )

    def _ask_path(self, proposed: Path) -> Path | None:
        kinds = f"{proposed.suffix[1:].upper()} (*{proposed.suffix})"
        chosen = QFileDialog.getSaveFileName(self._workspace, tr("Export"), str(proposed), kinds)[0]
        if not chosen:
            return None
        remember("export_folder", str(Path(chosen).parent))
        if Path(chosen).suffix[1:].lower() in _ENTRIES:
            return Path(chosen)
        # The dialog has not asked about replacing the file with the completed name.
        completed = chosen + proposed.suffix
        return self._ask_path(Path(completed)) if QFileInfo(completed).exists() else Path(completed)

    def _tell(self, path: Path, omissions: list[Notice]) -> None:
        notice = Notice("export.written", path=str(path), omissions=omissions)
        self._workspace.page.tell(notice, False)


def _folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (recall("export_folder", ""), documents)
    return next((Path(each) for each in folders if QFileInfo(each).isDir()), Path.home())


def _file_name(snapshot: Snapshot, extension: str) -> str:
    """Such as `PlayTennis-grow-4.png`."""
    data = re.sub(r"\.\w{2,4}$", "", snapshot.state.table.name)
    step = f"-{snapshot.step + 1}" if extension in ("png", "svg") else ""
    return (
        re.sub(r"\W+", "-", f"{data[:60]}-{snapshot.state.view}{step}").strip("-") + f".{extension}"
    )
