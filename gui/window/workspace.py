"""The three tabs and the one player that drives the tab on screen."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from gui.i18n import tr
from gui.jobs import Runner
from gui.player import Player
from gui.preferences import recall_list, remember
from gui.tabs.tab import TABS
from gui.theme import Appearance
from gui.widgets.basics import column
from gui.widgets.transport import Transport
from gui.window.page import Page


class Workspace(QWidget):
    shown = Signal()  # another tab, or a change in the one on screen

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.appearance = appearance
        self.player = Player(self)
        self.tabs = QTabWidget()
        self.tabs.setObjectName("tabs")
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.transport = Transport(self.player, appearance)
        self.pages = {name: Page(name, appearance) for name in TABS}
        for name, page in self.pages.items():
            self.tabs.addTab(page, "")
            page.shown.connect(self._follow_page)
            sizes = recall_list(f"panels/{name}", int)
            if (
                len(sizes) == page.count()
                and all(0 <= size < 100_000 for size in sizes)
                and sizes[1]
            ):
                page.setSizes(sizes)
            page.splitterMoved.connect(lambda *_, page=page: self._remember_panels(page))
        self.setLayout(column((self.tabs, 1), self.transport, gap=0))
        self.tabs.currentChanged.connect(self._change_tab)
        self.player.moved.connect(self._go_to)
        appearance.changed.connect(self._restyle)
        self._restyle()

    @property
    def page(self) -> Page:
        return list(self.pages.values())[self.tabs.currentIndex()]

    def show_tab(self, name: str) -> Page:
        self.tabs.setCurrentWidget(self.pages[name])
        return self.pages[name]

    def runner_for(self, owner: QObject, words: str) -> Runner:
        """For work that belongs to no tab: its progress and refusals show in the one on screen."""
        runner = Runner(owner)
        runner.refused.connect(lambda notice: self.page.tell(notice))
        for page in self.pages.values():
            page.busy.watch(runner, words)
        return runner

    def runners(self) -> list[Runner]:
        return list(self.window().findChildren(Runner))

    def stop(self) -> None:
        self.player.pause()
        for runner in self.runners():
            runner.cancel()
        for runner in self.runners():
            runner.close()

    def _go_to(self, step: int) -> None:
        self.page.canvas.cameras.clear()  # the view follows the step again
        self.page.session.go_to(step, ease=not self.transport.position.isSliderDown())

    def _change_tab(self) -> None:
        self.player.pause()
        remember("tab", self.page.tab)
        self._follow_page()
        if not self.tabs.tabBar().hasFocus():
            self.page.canvas.setFocus()

    def _follow_page(self) -> None:
        session = self.page.session
        length = 1 if session.timeline is None else len(session.timeline)
        self.player.follow(length, session.step, session.stop_at)
        self.transport.show_caption(self.page.caption)
        self.shown.emit()

    def _remember_panels(self, page: Page) -> None:
        if not self.appearance.presenting:
            remember(f"panels/{page.tab}", page.sizes())

    def _restyle(self) -> None:
        self.tabs.tabBar().setAccessibleName(tr("Topics"))
        for index, (_, title) in enumerate(TABS.values()):
            self.tabs.setTabText(index, tr(title))
