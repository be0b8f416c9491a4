"""Starts the window."""

import sys

from PySide6.QtWidgets import QApplication

from gui.window.crash_log import report_crashes
from gui.window.main_window import MainWindow


def run_window(source: str | None, tab: str | None, language: str | None) -> int:
    app = QApplication.instance() or QApplication(sys.argv[:1])
    QApplication.setApplicationName("chalkstep")
    QApplication.setDesktopFileName("chalkstep")
    window = MainWindow(language)
    window.show()
    app.processEvents()

    # Imported only now: numpy and matplotlib take longer to load than the window does to appear.
    from gui.window.desk import Desk

    # A worker that is busy in Python hands the interpreter back to the window this often.
    sys.setswitchinterval(0.001)
    desk = Desk(window, source, tab)
    report_crashes(lambda notice: desk.workspace.page.tell(notice))
    return app.exec()
