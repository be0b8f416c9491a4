"""Controls as data. A view lists the ones that it needs, and the window keeps widgets to match.

`act` turns the control's new value into an action; `gui.actions.sets` makes the usual one.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from gui.actions import Action


@dataclass(frozen=True)
class Control:
    key: str  # unique in its view; the widget's object name
    label: str
    tip: str = field(default="", kw_only=True)
    enabled: bool = field(default=True, kw_only=True)
    over_figure: bool = field(default=False, kw_only=True)  # rather than in the left panel


@dataclass(frozen=True)
class Choice(Control):
    value: Any
    options: tuple[tuple[Any, str], ...]  # (value, words)
    act: Callable[[Any], Action]


@dataclass(frozen=True)
class Picks(Control):
    """Any number of the options."""

    value: tuple[str, ...]
    options: tuple[str, ...]
    act: Callable[[tuple[str, ...]], Action]


@dataclass(frozen=True)
class Number(Control):
    """`act` gets an int when there are no decimals."""

    value: float
    low: float
    high: float
    act: Callable[[Any], Action]
    step: float = 1
    decimals: int = 0
    suffix: str = ""
    lowest_means: str = ""  # shown instead of `low`, such as "No limit"


@dataclass(frozen=True)
class Slider(Control):
    value: int
    low: int
    high: int
    act: Callable[[int], Action]
    shown: str = ""  # the value in words


@dataclass(frozen=True)
class Toggle(Control):
    value: bool
    act: Callable[[bool], Action]


@dataclass(frozen=True)
class Entry(Control):
    """Typed text, which acts on Enter or on leaving the box."""

    value: str
    act: Callable[[str], Action]
    placeholder: str = ""


@dataclass(frozen=True)
class Button(Control):
    action: Action
    icon: str = ""  # a file of resources/icons


@dataclass(frozen=True)
class Heading(Control):
    pass


@dataclass(frozen=True)
class Note(Control):
    pass
