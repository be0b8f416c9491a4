"""What a command hands back to be printed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from algorithms.problems import Notice


@dataclass(frozen=True)
class Report:
    data: Mapping[str, Any]  # for --json
    lines: Sequence[str]  # for people
    notices: Sequence[Notice] = ()  # besides the table's own
    # What --steps and --export show: the tab's settings and focus, and its view if not the first.
    settings: Mapping[str, Any] = field(default_factory=dict)
    view: str | None = None
