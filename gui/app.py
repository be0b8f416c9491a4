"""Starts the window."""

import sys

from gui import quick_start


def run_window(source: str | None, tab: str | None, language: str | None) -> int:
    with quick_start.without_collecting():
        from PySide6.QtWidgets import QApplication

        quick_start.skip_qt_feature_scan()
        from gui.window.crash_log import report_crashes
        from gui.window.main_window import MainWindow

        app = QApplication.instance() or QApplication(sys.argv[:1])
        QApplication.setApplicationName("chalkstep")
        QApplication.setDesktopFileName("chalkstep")
        window = MainWindow(language)
        window.show()
        app.processEvents()

        # Only now, because numpy and matplotlib take longer to load than the window to appear.
        quick_start.skip_matplotlib_help()
        from gui.window.desk import Desk

        desk = Desk(window, source, tab)
    # A worker that is busy in Python hands the interpreter back to the window this often.
    sys.setswitchinterval(0.001)
    report_crashes(lambda notice: desk.workspace.page.tell(notice))
    return app.exec()
