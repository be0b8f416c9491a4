"""Everything that one tab shows, as a value that can be changed, compared and pickled."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from algorithms.data.roles import choose_roles
from algorithms.data.table import Table
from algorithms.problems import Refusal
from gui.actions import Change, sets
from gui.i18n import tr
from gui.tabs.controls import Choice, Control, Picks
from gui.tabs.tab import Focus, Settings, View, tab_named
from gui.tabs.timeline import Moment, Timeline


@dataclass(frozen=True)
class TabState:
    tab: str
    table: Table
    settings: Settings
    focus: Focus
    view: str

    @staticmethod
    def opening(tab: str, table: Table, values: Mapping[str, Any] | None = None) -> "TabState":
        """The tab's defaults, but for `values`, on its first view."""
        described = tab_named(tab)
        state = TabState(tab, table, described.settings, described.focus, described.views[0].key)
        return state.changed(Change(values or {})).on(table)

    def changed(self, change: Change) -> "TabState":
        focus_names = {field.name for field in fields(self.focus)}
        values = {name: _hashable(value) for name, value in change.fields.items()}
        of_settings = {name: value for name, value in values.items() if name not in focus_names}
        state = replace(self, view=change.view or self.view)
        if state.view not in (view.key for view in tab_named(self.tab).views):
            raise KeyError(state.view)
        if (settings := replace(self.settings, **of_settings)) != self.settings:
            state = replace(state, settings=settings).on(self.table)
        of_focus = {name: value for name, value in values.items() if name in focus_names}
        return replace(state, focus=replace(state.focus, **of_focus))

    def on(self, table: Table) -> "TabState":
        """The same, as far as it still applies, for an edited table."""
        focus = self.focus.cleared(self.focus.CLEARED_BY_REFIT)
        return replace(self, table=table, settings=self.settings.suited_to(table), focus=focus)

    def stepped(self) -> "TabState":
        return replace(self, focus=self.focus.cleared(self.focus.CLEARED_BY_STEP))

    def has_result_of(self, other: "TabState") -> bool:
        return (self.table, self.settings, self.view) == (other.table, other.settings, other.view)

    def build(self) -> Timeline[Any]:
        return self._view.build(self.table, self.settings)

    def at(self, step: int, practising: bool = False) -> Moment[Any]:
        return Moment(step, self.focus, practising)

    def controls(self) -> list[Control]:
        """The target and the features, then the view's own."""
        names, target = self.table.names, self.settings.target
        try:
            roles = choose_roles(self.table, target, self.settings.features)
            features = tuple(column.name for column in roles.features)
        except Refusal:
            features = ()
        others = tuple(name for name in names if name != target)
        return [
            Choice("target", tr("Target"), target, tuple((n, n) for n in names), sets("target")),
            Picks("features", tr("Features"), features, others, sets("features")),
            *self._view.controls(self.table, self.settings),
        ]

    @property
    def _view(self) -> View[Any, Any]:
        return {view.key: view for view in tab_named(self.tab).views}[self.view]


def resolve_step(timeline: Timeline[Any], wanted: int | str) -> int:
    """The step for a number (negative ones count from the end) or a place, held in range."""
    step = timeline.step_at(wanted) if isinstance(wanted, str) else wanted
    if step is None:
        step = timeline.opening_step
    return max(0, len(timeline) + step) if step < 0 else min(step, len(timeline) - 1)


def _hashable(value: Any) -> Any:
    """Samples and lessons give lists, where settings hold tuples."""
    return tuple(map(_hashable, value)) if isinstance(value, list) else value
