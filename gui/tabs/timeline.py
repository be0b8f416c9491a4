"""A view's result, told step by step. The window, lessons, practice and exports all read this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np

from algorithms.arrays import Ints
from algorithms.problems import Notice
from gui.actions import Action
from gui.explain.explanation import Explanation
from gui.figures.scene import Scene
from gui.tabs.controls import Control
from gui.teaching.questions import Question

F = TypeVar("F")


@dataclass(frozen=True)
class Moment(Generic[F]):
    """All that the screen depends on, besides the result."""

    step: int
    focus: F
    practising: bool = False  # show nothing that gives a later step away


class Timeline(ABC, Generic[F]):
    """Built off the GUI thread, which is where slow work belongs. Its methods must be instant."""

    notices: Sequence[Notice] = ()
    opening_step: int = 0  # -1 for the last

    @abstractmethod
    def __len__(self) -> int:
        """The number of steps: at least one."""

    @abstractmethod
    def explain(self, at: Moment[F]) -> Explanation: ...

    @abstractmethod
    def draw(self, scene: Scene, at: Moment[F]) -> None: ...

    def controls(self, at: Moment[F]) -> Sequence[Control]:
        """Controls that depend on the result or the focus. They follow the view's own."""
        return ()

    def lit_rows(self, at: Moment[F]) -> Ints:
        """The table's rows that this step is about, by position."""
        return np.empty(0, np.intp)

    def altered_cells(self) -> Mapping[tuple[int, str], str]:
        """What an experiment has put in place of the table's cells, by (row, column name)."""
        return {}

    def row_clicked(self, row: int, at: Moment[F]) -> Action | None:
        return None

    def place(self, step: int) -> str | None:
        """A name for a step that lasts through refits and levels of detail, such as "row 3"."""
        return None

    def step_at(self, place: str) -> int | None:
        return None

    def question(self, at: Moment[F]) -> Question | None:
        """What to ask, in practice, while the step before `at.step` is on screen."""
        return None

    def facts(self, at: Moment[F]) -> Mapping[str, Any]:
        """Named numbers and words of the result, for lessons to quote."""
        return {}
