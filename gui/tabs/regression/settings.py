"""What the regression tab's result depends on, and what the user is looking at."""

from dataclasses import dataclass, replace
from typing import Self

from algorithms.data.roles import choose_roles
from algorithms.data.table import Table
from algorithms.problems import Refusal
from algorithms.regression.experiments import Experiment, Point
from algorithms.regression.validation import Folds
from gui.tabs.tab import Focus, Settings


@dataclass(frozen=True)
class RegressionSettings(Settings):
    degree: int = 1
    intercept: bool = True
    fan: bool = False
    # The experiment, and the (attribute, target) among which its points were placed.
    placed: tuple[Point, ...] = ()
    left_out: tuple[int, ...] = ()
    removed: tuple[int, ...] = ()
    placed_on: tuple[str, ...] = ()
    # Degree
    highest: int = 9
    folds: Folds = "loo"
    # Descent. A start is θ's offset from the bottom of the bowl, as a share of the map's reach.
    rate: float = 0.2
    start: tuple[float, ...] = ()
    descend_on: str = ""
    # Diagnostics
    predict_file: str = ""
    # How the table was generated, if it was.
    truth: str = ""
    noise: float = 1.0
    size: int = 20
    seed: int = 1

    @property
    def experiment(self) -> Experiment:
        return Experiment(self.placed, self.left_out, self.removed)

    def suited_to(self, table: Table) -> Self:
        suited = super().suited_to(table)
        if not self.placed or self.placed_on == _columns_in_use(table, suited):
            return suited
        left_out, removed = (
            tuple(i for i in ids if i >= 0) for ids in (self.left_out, self.removed)
        )
        return replace(suited, placed=(), left_out=left_out, removed=removed)


@dataclass(frozen=True)
class RegressionFocus(Focus):
    CLEARED_BY_STEP = ("cell", "degree_seen", "page")

    row: int | None = None
    cell: tuple[int, ...] = ()
    own_line: tuple[float, ...] = ()  # the heights of its two handles, as shares of the y axis
    degree_seen: int = 0
    along: str = ""
    residuals_along: str = ""
    typed: tuple[tuple[str, str], ...] = ()  # (attribute, text)
    page: int = 0


def _columns_in_use(table: Table, settings: Settings) -> tuple[str, ...]:
    try:
        roles = choose_roles(table, settings.target, settings.features)
    except Refusal:
        return ()
    return tuple(column.name for column in (*roles.features, roles.target))
