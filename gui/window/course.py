"""Lessons in the live tabs: each page sets up the data, the settings and the step."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMenu

from algorithms.data.table import Table
from algorithms.problems import Notice, Refusal
from gui.actions import Change
from gui.i18n import localised, tr
from gui.preferences import recall, remember
from gui.tabs.tab import TABS
from gui.teaching.lessons import Facts, Lesson, bundled_lessons, read_lesson
from gui.widgets.basics import menu_entry
from gui.widgets.lesson_sheet import LessonSheet
from gui.window.files.opening import Files
from gui.window.page import Page
from gui.window.workspace import Workspace

# What a hand-written lesson raises when it names a setting, view or fact that doesn't exist.
_AUTHOR_SLIPS = (LookupError, TypeError, ValueError, AttributeError)


class Course(QObject):
    started = Signal()

    def __init__(self, workspace: Workspace, files: Files) -> None:
        super().__init__(workspace)
        self._workspace, self._files = workspace, files
        self.lesson: Lesson | None = None
        self.index = 0
        self._host: Page | None = None
        self._data: tuple[str, Table | None] = ("", None)  # what the last page opened
        self._facts: Callable[[], Facts] | None = None
        self.sheet = LessonSheet(workspace, workspace.appearance)
        self.sheet.turned.connect(self._turn)
        self.sheet.closed.connect(self.close)
        self.sheet.form.settled.connect(self._show_answer)
        workspace.appearance.changed.connect(self._write_page)
        for page in workspace.pages.values():
            page.session.changed.connect(partial(self._read_result, page))
            page.document.opened.connect(partial(self._leave_if_in, page))

    def start(self, lesson: Lesson) -> None:
        """Go on from where the learner stopped."""
        self.started.emit()
        reached = recall(f"lessons/{lesson.name}/page", 0)
        self._open_page(lesson, reached if 0 <= reached < len(lesson.pages) else 0)

    def close(self) -> None:
        if self._host:
            self._host.hide_guide(self.sheet)
        self.lesson, self._host, self._facts = None, None, None

    def fill_menu(self, menu: QMenu) -> None:
        menu.clear()
        for lesson in bundled_lessons():
            title = localised(lesson.title)
            if reached := recall(f"lessons/{lesson.name}/page", 0):
                title = tr("{lesson} (page {page})", lesson=title, page=reached + 1)
            elif recall(f"lessons/{lesson.name}/finished", False):
                title += "  ✓"
            menu_entry(menu, title, partial(self.start, lesson))
        menu.addSeparator()
        menu_entry(menu, tr("Open a lesson file…"), self._ask_for_lesson)

    def _ask_for_lesson(self) -> None:
        title = tr("Open a lesson")
        if path := QFileDialog.getOpenFileName(self._workspace, title, filter="*.toml")[0]:
            try:
                self.start(read_lesson(Path(path), TABS))
            except Refusal as refusal:
                self._workspace.page.tell(refusal.notice)

    def _open_page(self, lesson: Lesson, index: int) -> None:
        page = lesson.pages[index]
        source, host = lesson.source(page), self._workspace.pages[page.tab]
        set_up = partial(self._set_up, lesson, index)
        if self._data == (source, host.document.table):
            set_up()
        else:
            self._files.open(source, page.tab, set_up)

    def _set_up(self, lesson: Lesson, index: int) -> None:
        page = lesson.pages[index]
        host = self._workspace.show_tab(page.tab)
        if host is not self._host:
            self.close()
        self.lesson, self.index, self._host, self._facts = lesson, index, host, None
        self._data = (lesson.source(page), host.document.table)
        self._workspace.player.pause()
        remember(f"lessons/{lesson.name}/page", index)
        try:
            host.session.start_over(page.change())
        except _AUTHOR_SLIPS as slip:
            self._give_up(slip)

    def _read_result(self, page: Page, _: bool) -> None:
        """The page quotes the result that it set up, whatever the learner changes afterwards."""
        session = page.session
        if page is self._host and not self._facts and not session.runner.busy:
            if session.timeline is None:
                self.close()
            else:
                self._facts = partial(session.timeline.facts, session.moment)
                page.show_guide(self.sheet)
                self._write_page()

    def _write_page(self) -> None:
        if self.lesson and self._facts:
            try:
                self.sheet.show_page(self.lesson, self.index, self._facts(), bool(self._sequel()))
            except _AUTHOR_SLIPS as slip:
                self._give_up(slip)

    def _show_answer(self) -> None:
        if self.lesson and self._host and (step := self.lesson.pages[self.index].then) is not None:
            self._host.perform(Change(step=step))

    def _turn(self, pages: int) -> None:
        if self.lesson is None:
            return
        if self.index + pages < len(self.lesson.pages):
            self._open_page(self.lesson, max(0, self.index + pages))
            return
        remember(f"lessons/{self.lesson.name}/page", 0)
        remember(f"lessons/{self.lesson.name}/finished", True)
        if sequel := self._sequel():
            self.start(sequel)
        else:
            self.close()

    def _sequel(self) -> Lesson | None:
        return next((b for a, b in pairwise(bundled_lessons()) if a is self.lesson), None)

    def _leave_if_in(self, page: Page, _: object) -> None:
        """Other data has come into the lesson's tab, so its words no longer match the figure."""
        if page is self._host:
            self.close()

    def _give_up(self, slip: Exception) -> None:
        assert self.lesson is not None
        notice = Notice("teaching.bad_lesson", path=self.lesson.path.name, reason=str(slip))
        self.close()
        self._workspace.page.tell(notice)
