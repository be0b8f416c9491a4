"""One tab's state, its result and its step, and the refits that keep them together."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QObject, Signal

from algorithms.data.table import Table
from algorithms.problems import Notice
from gui.actions import Change
from gui.jobs import Runner
from gui.tabs.state import TabState, resolve_step
from gui.tabs.timeline import Moment, Timeline


class Session(QObject):
    """While a refit runs, `state` is what was asked for and `shown` is what is still on screen."""

    changed = Signal(bool)  # whether to ease the change in
    refitted = Signal()

    def __init__(self, parent: QObject, tab: str) -> None:
        super().__init__(parent)
        self.tab = tab
        self.state: TabState | None = None
        self.shown: TabState | None = None
        self.timeline: Timeline[Any] | None = None
        self.refusal: Notice | None = None
        self.step = 0
        self.stop_at: int | None = None  # in practice, the last step that may be seen
        self.runner = Runner(self)
        self.runner.refused.connect(self._show_refusal)
        self._wanted_step: int | str | None = None
        self._left_at: dict[str, int | str] = {}  # by view

    @property
    def practising(self) -> bool:
        return self.stop_at is not None

    @property
    def moment(self) -> Moment[Any]:
        return self.at(self.step)

    def at(self, step: int) -> Moment[Any]:
        assert self.shown is not None
        return self.shown.at(step, self.practising)

    def open(self, table: Table, settings: Mapping[str, Any]) -> None:
        self._left_at.clear()
        self.state, self.shown, self.timeline = (
            TabState.opening(self.tab, table, settings),
            None,
            None,
        )
        self._wanted_step = None
        self.refit()

    def start_over(self, change: Change) -> None:
        """The tab's defaults, but for `change`, on the same table."""
        assert self.state is not None
        self.state = TabState.opening(self.tab, self.state.table).changed(change)
        self._wanted_step = change.step
        self.refit()

    def edit(self, table: Table) -> None:
        assert self.state is not None
        self.state = self.state.on(table)
        self.refit()

    def apply(self, change: Change, ease: bool = True) -> None:
        if self.state is None:
            return
        before, self.state = self.state, self.state.changed(change)
        if change.step is not None:
            self._wanted_step = change.step
        if not self.state.has_result_of(before):
            self.refit(ease)
        elif self.timeline is not None and not self.runner.busy:
            self._show(self.timeline, ease)

    def go_to(self, step: int, ease: bool = True) -> None:
        if self.state and self.shown and self.timeline is not None:
            self.state, self.shown, self.step = self.state.stepped(), self.shown.stepped(), step
            self.changed.emit(ease)

    def refit(self, ease: bool = True) -> None:
        if self.state:
            self.runner.submit(self.state.build, lambda timeline: self._show(timeline, ease))

    def cancel(self) -> None:
        """Go back to the settings on screen, if they belong to the same table."""
        self.runner.cancel()
        self._wanted_step = None
        if self.state and self.shown and self.shown.table is self.state.table:
            self.state = self.shown
            self.changed.emit(False)
        else:
            self._show_refusal(Notice("window.cancelled"))

    def _show(self, timeline: Timeline[Any], ease: bool) -> None:
        assert self.state is not None
        is_new, wanted = timeline is not self.timeline, self._wanted_step
        if is_new:
            self._note_place()
            if wanted is None:
                wanted = self._left_at.get(self.state.view, timeline.opening_step)
        if wanted is not None:
            self.step = resolve_step(timeline, wanted)
        self.shown, self.timeline, self.refusal, self._wanted_step = (
            self.state,
            timeline,
            None,
            None,
        )
        if is_new:
            self.refitted.emit()
        if self.stop_at is not None:
            self.step = min(self.step, self.stop_at)
        self.changed.emit(ease)

    def _show_refusal(self, notice: Notice) -> None:
        self._note_place()
        self.shown, self.timeline, self.refusal, self.step = None, None, notice, 0
        self.refitted.emit()
        self.changed.emit(False)

    def _note_place(self) -> None:
        """A refit stays where the view was: at the end, at a named place, or at the same step."""
        if self.shown and self.timeline is not None:
            at_end = self.step == len(self.timeline) - 1 and (
                self.step or self.timeline.opening_step
            )
            self._left_at[self.shown.view] = (
                -1 if at_end else self.timeline.place(self.step) or self.step
            )
