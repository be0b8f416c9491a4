"""The tab's views. So far it only walks through the rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from algorithms.arrays import Ints
from algorithms.data.reading import read_table
from algorithms.data.table import Table
from gui.actions import Change, sets
from gui.explain.explanation import Candidate, Explanation, Grid, Pseudocode, Ranking, Working
from gui.explain.formula import formula, fraction, joined
from gui.figures.parts import Key, legend, table
from gui.figures.plot import Axis, Plot
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.tabs.controls import Button, Control, Number, Toggle
from gui.tabs.tab import Focus, Settings, Tab, View
from gui.tabs.timeline import Moment, Timeline


@dataclass(frozen=True)
class RowSettings(Settings):
    max_depth: int = 0
    detailed: bool = False


class Rows(Timeline[Focus]):
    def __init__(self, data: Table, settings: RowSettings) -> None:
        self.data = data

    def __len__(self) -> int:
        return len(self.data)

    def explain(self, at: Moment[Focus]) -> Explanation:
        p = fraction(at.step + 1, len(self))
        terms = joined(" − ", [formula("{p} log_2 {p}", p=p)] * 4)
        working = Working(
            formula("θ̂ = (X^T X)^[−1] X^T Y\nH(Y) = −Σ_y P(y) log_2 P(y)"),
            formula("= −{terms}", terms=terms),
            formula("f̂(x) = {x}", x="0.94 맑음 <=5"),
        )
        ranking = Ranking("Gain", (Candidate("Outlook", 3, "0.24", True), Candidate("W", 1, "0.1")))
        code = Pseudocode(("for each row:", "  show it"), 1)
        return Explanation(f"Row {at.step + 1}.", (working, ranking), code, ("entropy",))

    def draw(self, scene: Scene, at: Moment[Focus]) -> None:
        upper, lower = scene.box.rows(2, 1)
        xs = np.arange(len(self))
        upper = upper.trimmed(top=legend(scene, upper, [Key("θ̂ 맑음 ⟨∅⟩ XᵀX", scene.palette.blue)]))
        plot = Plot(scene, upper, Axis.spanning(xs, "x"), Axis(-1.1, 1.1, "y"))
        plot.dots(xs, np.sin(xs + at.step), scene.palette.blue, key="rows")
        plot.line(xs, np.cos(xs / 9 + at.step), scene.palette.orange, key="curve")
        plot.spots(xs, np.sin(xs + at.step), lambda row: Spot(click=Change(step=row)))
        rows = range(min(20, len(self)))
        cells = tuple(tuple(column.text(row) for column in self.data.columns) for row in rows)
        table(scene, lower, Grid(self.data.names, cells, at.step))

    def lit_rows(self, at: Moment[Focus]) -> Ints:
        return np.array([at.step])


def _controls(data: Table, settings: RowSettings) -> Sequence[Control]:
    return [
        Number("max_depth", "Depth", settings.max_depth, 0, 99, sets("max_depth")),
        Toggle("detailed", "Detailed", settings.detailed, sets("detailed"), over_figure=True),
        Button("reset", "Reset", Change(step=0), "rotate-ccw", over_figure=True),
    ]


def _exercise(seed: int) -> tuple[Table, Mapping[str, Any]]:
    return read_table(TAB.sample), {}


TAB: Tab[RowSettings, Focus] = Tab(
    "sample:play_tennis",
    RowSettings(),
    Focus(),
    (View("rows", "Rows", Rows, _controls), View("more", "More rows", Rows, _controls)),
    _exercise,
)
