"""How a tab describes itself to the window."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Any, ClassVar, Generic, Self, TypeVar

from algorithms.data.table import Table
from gui.i18n import later
from gui.tabs.controls import Control
from gui.tabs.timeline import Timeline

# Each tab's name on the command line, its package, and its title.
TABS = {
    "concept": ("concept", later("Concept learning")),
    "tree": ("trees", later("Decision trees")),
    "regress": ("regression", later("Regression")),
}


@dataclass(frozen=True)
class Settings:
    """What the result depends on. A tab adds fields with defaults, all plain and hashable."""

    target: str | None = None
    features: tuple[str, ...] | None = None  # None: all that suit

    def suited_to(self, table: Table) -> Self:
        """Settle what depends on the table. Runs after every change of table or settings."""
        target = self.target if self.target in table.names else table.names[-1]
        kept = tuple(name for name in self.features or () if name in table.names and name != target)
        return replace(self, target=target, features=kept or None)


@dataclass(frozen=True)
class Focus:
    """What the user is looking at, such as a selected node. Changing it only redraws."""

    CLEARED_BY_STEP: ClassVar[tuple[str, ...]] = ()
    CLEARED_BY_REFIT: ClassVar[tuple[str, ...]] = ()

    def cleared(self, names: tuple[str, ...]) -> Self:
        blank = type(self)()
        return replace(self, **{name: getattr(blank, name) for name in names})


S = TypeVar("S", bound=Settings)
F = TypeVar("F", bound=Focus)


@dataclass(frozen=True)
class View(Generic[S, F]):
    key: str
    title: str  # marked with `later`
    build: Callable[[Table, S], Timeline[F]]  # runs off the GUI thread, and may raise Refusal
    controls: Callable[[Table, S], Sequence[Control]]  # shown even when `build` refuses


@dataclass(frozen=True)
class Tab(Generic[S, F]):
    """Each tab's package has one, as `TAB` in its `tab.py`."""

    sample: str  # what it opens on
    settings: S
    focus: F
    views: tuple[View[S, F], ...]
    exercise: Callable[[int], tuple[Table, Mapping[str, Any]]]  # a seed's table and settings


def tab_named(name: str) -> Tab[Any, Any]:
    tab: Tab[Any, Any] = import_module(f"gui.tabs.{TABS[name][0]}.tab").TAB
    return tab
