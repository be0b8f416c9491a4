"""What a click, a drag or a control asks for. Tabs describe it, and the window carries it out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from algorithms.data.table import Table


@dataclass(frozen=True)
class Change:
    """New values for fields of the tab's settings (which refit) or its focus (which redraw)."""

    fields: Mapping[str, Any] = field(default_factory=dict)
    step: int | str | None = None  # a number, -1 for the last, or a place (see Timeline.step_at)
    view: str | None = None


@dataclass(frozen=True)
class AskFile:
    """Let the user pick a data file, and put its path into a field of the settings."""

    field: str


@dataclass(frozen=True)
class SaveTable:
    """Let the user save a table as CSV. `make` runs off the GUI thread."""

    name: str
    make: Callable[[], Table]


@dataclass(frozen=True)
class CopyText:
    make: Callable[[], str]


@dataclass(frozen=True)
class OpenTable:
    """Show a table in a tab: another tab's data, or generated data."""

    table: Table
    tab: str
    fields: Mapping[str, Any] = field(default_factory=dict)


Action = Change | AskFile | SaveTable | CopyText | OpenTable


def sets(name: str) -> Callable[[Any], Change]:
    """For a control that simply sets one field."""
    return lambda value: Change({name: value})
