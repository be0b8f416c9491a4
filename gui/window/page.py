"""One tab on screen: data and settings, the figure, and the explanation."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSplitter, QTabBar, QWidget

from algorithms.problems import Notice
from gui.actions import Action, Change
from gui.explain.explanation import Explanation
from gui.explain.messages import sentence
from gui.figures.parts import message
from gui.figures.scene import Scene
from gui.i18n import later, tr
from gui.tabs.tab import tab_named
from gui.theme import Appearance
from gui.widgets.basics import column, panel, row, with_role
from gui.widgets.busy_bar import BusyBar
from gui.widgets.canvas import Canvas
from gui.widgets.control_panel import ControlPanel
from gui.widgets.data.document import Document
from gui.widgets.data.panel import DataPanel
from gui.widgets.explanation_panel import ExplanationPanel
from gui.widgets.message_bar import Message, MessageBar
from gui.widgets.pointer import Pointer
from gui.widgets.snug_area import SnugArea
from gui.window.session import Session

_NO_ROWS = np.empty(0, np.intp)
_SHARES = [3260, 7020, 3380]  # of whatever width there is


class Page(QSplitter):
    shown = Signal()  # the step, its caption or the number of steps may have changed
    requested = Signal(object)  # an action that reaches beyond this tab

    def __init__(self, tab: str, appearance: Appearance) -> None:
        super().__init__(Qt.Orientation.Horizontal, handleWidth=1)
        self.tab, self.caption = tab, ""
        self._appearance = appearance
        self._extra: list[tuple[Notice, bool]] = []
        self.document = Document(self)
        self.session = Session(self, tab)
        self.data = DataPanel(self.document, appearance)
        self.canvas = Canvas(appearance)
        self.explanation = ExplanationPanel(appearance)
        self.messages = MessageBar(appearance)
        self.busy = BusyBar(self.canvas)
        self.views = with_role(QTabBar(drawBase=False, expanding=False), "views")
        self._form = ControlPanel(appearance)
        self._tools = ControlPanel(appearance, in_a_row=True)
        self._guides: list[QWidget] = []
        self.right = column(self.explanation, gap=0)  # practice goes above the explanation
        self._lay_out()
        self._connect()
        self._restyle()

    def perform(self, action: Action, ease: bool = True) -> None:
        if isinstance(action, Change):
            self.session.apply(action, ease)
        else:
            self.requested.emit(action)

    def tell(self, notice: Notice, is_problem: bool = True) -> None:
        """Show something that is no part of the result, such as a file that would not open."""
        self._extra = []
        self._show_messages()  # so that the same problem shows again after it was closed
        self._extra = [(notice, is_problem)]
        self._show_messages()

    def show_guide(self, guide: QWidget) -> None:
        """Put a lesson or help in the place of the settings, above the table."""
        if guide not in self._guides:
            self._guides.append(guide)
            self._left.insertWidget(0, guide, 3)
        self._arrange_left()
        if not self.sizes()[0]:
            self.setSizes(_SHARES)

    def hide_guide(self, guide: QWidget) -> None:
        if guide in self._guides:
            self._guides.remove(guide)
            self._left.removeWidget(guide)
            guide.hide()
            self._arrange_left()

    def _arrange_left(self) -> None:
        for part in self._settings:
            part.setVisible(not self._guides)
        for guide in self._guides:
            guide.setVisible(guide is self._guides[-1])

    def _lay_out(self) -> None:
        self._settings = (self.data.header, SnugArea(self._form))
        self._left = column(*self._settings, (self.data.grid, 1), gap=0)
        self._left_panel = panel(self._left)
        self.views.setObjectName("views")
        self.views.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.views.setUsesScrollButtons(False)
        self._top = panel(column(row(self.views, None), self._tools, margins=(10, 6, 10, 2), gap=5))
        middle = panel(column(self.messages, self._top, (self.canvas, 1), gap=0), "paper")
        for part in (self._left_panel, middle, panel(self.right, "paper")):
            self.addWidget(part)
        self.setCollapsible(1, False)
        self.setSizes(_SHARES)

    def _connect(self) -> None:
        self.views.currentChanged.connect(self._change_view)
        self._form.acted.connect(self.perform)
        self._tools.acted.connect(self.perform)
        Pointer(self.canvas).acted.connect(self.perform)
        self.data.row_clicked.connect(self._click_row)
        self.document.opened.connect(self._open)
        self.document.edited.connect(self._edit)
        self.session.changed.connect(self._show)
        self.session.refitted.connect(self._show_messages)
        self.busy.watch(self.session.runner, later("Fitting…"), self.session.cancel)
        self._appearance.changed.connect(self._restyle)

    def _open(self, settings: Mapping[str, Any]) -> None:
        assert self.document.table is not None
        self._extra = []
        self.canvas.cameras.clear()
        self.session.open(self.document.table, settings)
        self._restyle()

    def _edit(self) -> None:
        assert self.document.table is not None
        self.session.edit(self.document.table)

    def _change_view(self, index: int) -> None:
        self.perform(Change(view=tab_named(self.tab).views[index].key))

    def _click_row(self, row: int) -> None:
        session = self.session
        if session.timeline is None or session.runner.busy:
            return
        if action := session.timeline.row_clicked(row, session.moment):
            self.perform(action)

    def _restyle(self) -> None:
        for part in (self._left_panel, self._top):
            part.setVisible(not self._appearance.presenting)
        self.views.setAccessibleName(tr("Views"))
        if self.session.state:  # until then, the tab's code is not even loaded
            self._name_views()
            self._show_messages()
            self._show(ease=False)

    def _name_views(self) -> None:
        with QSignalBlocker(self.views):
            for index, view in enumerate(tab_named(self.tab).views):
                if index == self.views.count():
                    self.views.addTab("")
                self.views.setTabText(index, tr(view.title))

    def _show(self, ease: bool) -> None:
        session, timeline = self.session, self.session.timeline
        self._show_controls()
        if timeline is None:
            explanation = Explanation("")
            self.canvas.show_scene(self._draw_refusal, ease=False)
            self.data.light(_NO_ROWS, {})
        else:
            at = session.moment
            explanation = timeline.explain(at)
            self.canvas.show_scene(lambda scene: timeline.draw(scene, at), ease)
            if session.shown and session.shown.table is self.document.table:
                self.data.light(timeline.lit_rows(at), timeline.altered_cells())
        self.caption = explanation.caption
        self.canvas.setAccessibleDescription(explanation.caption)
        self.explanation.show_explanation(explanation)
        self.shown.emit()

    def _awaits_typing(self) -> bool:
        """A new table is no mistake, so it gets an invitation and not the learner's refusal."""
        return self.document.table is not None and self.document.table.is_blank

    def _draw_refusal(self, scene: Scene) -> None:
        if self._awaits_typing():
            words = tr("Type your examples into the table, one in each row, with the target last.")
            message(scene, scene.box, words)
        elif self.session.refusal:
            message(scene, scene.box, sentence(self.session.refusal))

    def _show_controls(self) -> None:
        session, state = self.session, self.session.state
        if state is None:
            return
        controls = state.controls()
        if session.timeline is not None and session.shown and session.shown.view == state.view:
            controls += session.timeline.controls(session.moment)
        self._form.show_controls([control for control in controls if not control.over_figure])
        self._tools.show_controls([control for control in controls if control.over_figure])
        self.data.show_roles(state.settings.target, state.settings.features)
        with QSignalBlocker(self.views):
            self.views.setCurrentIndex([v.key for v in tab_named(self.tab).views].index(state.view))

    def _show_messages(self) -> None:
        session = self.session
        messages = [Message(sentence(notice), is_problem) for notice, is_problem in self._extra]
        if session.refusal and not self._awaits_typing():
            retry = session.refit if session.refusal.kind == "window.cancelled" else None
            messages.append(Message(sentence(session.refusal), True, tr("Try again"), retry))
        messages += self.data.messages()
        if session.timeline is not None:
            said = {message.text for message in messages}
            of_result = map(self.data.message, session.timeline.notices)
            messages += [message for message in of_result if message.text not in said]
        quiet = self._appearance.presenting
        self.messages.show_messages([m for m in messages if m.is_problem or not quiet])
