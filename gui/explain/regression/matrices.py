"""The matrices of a fit, ready to be written out, and the sums behind their cells."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from algorithms.arrays import Floats
from algorithms.regression.fit import Fit
from algorithms.regression.normal_equation import normal_equation
from algorithms.regression.terms import design_matrix
from gui.explain.explanation import Block, Grid
from gui.explain.numbers import lowered
from gui.explain.regression.terms import DIGITS, added_up, entry, factor, function_text, term_name

WRITTEN_ROWS = 12

Cell = tuple[int, int]
Pointed = tuple[int, ...]  # a cell, or nothing
Told = tuple[str, list[Block]]  # a step's caption and blocks


@dataclass(frozen=True, eq=False)
class Matrix:
    """Along a side that is longer than `values`, these hold its first entries and its last."""

    name: str
    values: Floats
    shape: tuple[int, int]
    headers: tuple[str, ...] = ()
    role: Literal["plain", "true", "predicted"] = "plain"
    unknowns: tuple[str, ...] = ()  # written instead of a column's numbers

    @staticmethod
    def whole(name: str, values: Floats, headers: tuple[str, ...] = ()) -> "Matrix":
        values = values[:, None] if values.ndim == 1 else values
        return Matrix(name, values, (len(values), values.shape[1]), headers)

    def text(self, row: int, column: int, digits: int = DIGITS) -> str:
        return self.unknowns[row] if self.unknowns else entry(self.values[row, column], digits)

    def shown(self, side: int, most: int) -> list[int | None]:
        """At most so many of its rows (side 0) or columns (1), with None for the gap."""
        held = self.values.shape[side]
        if self.shape[side] <= min(most, held):
            return list(range(held))
        return [*range(min(most, held) - 1), None, held - 1] if most > 1 else [0, None]

    def grid(self, rows: int = 6) -> Grid:
        columns = self.shown(1, 3 if self.shape[1] < 4 else 2)
        names = self.headers or (self.name, *[""] * (self.values.shape[1] - 1))
        cells = tuple(
            tuple("…" if i is None or j is None else self.text(i, j) for j in columns)
            for i in self.shown(0, rows)
        )
        return Grid(tuple("…" if j is None else names[j] for j in columns), cells, text_columns=0)


@dataclass(frozen=True, eq=False)
class Product:
    left: Matrix
    right: Matrix
    result: Matrix
    usual: Cell = (0, 0)  # the cell that is worked out until another is pointed at

    def cell(self, pointed: Pointed) -> Cell | None:
        """The cell to work out, if there is any."""
        rows, columns = self.result.values.shape
        if pointed and pointed[0] < rows and pointed[1] < columns:
            return pointed[0], pointed[1]
        return self.usual if rows and columns else None

    def sum_behind(self, cell: Cell, most: int) -> str:
        """Such as "1·2 + 2·4 + 3·5"."""
        row, column = self.left.values[cell[0]], self.right.values[:, cell[1]]
        written = [*range(min(most, len(row)) - 1), -1][: len(row)]
        parts = [f"{factor(row[k])} · {factor(column[k])}" for k in written]
        return added_up(parts, most, cut=self.left.shape[1] > len(parts))


class Valley(NamedTuple):
    """The two coefficients that can best stand in for each other."""

    symbols: tuple[str, str]
    slant: float  # their correlation: at ±1 the bowl's contours are needles


class Worked:
    """Everything that the steps of a fit write out."""

    @np.errstate(all="ignore")
    def __init__(self, fit: Fit) -> None:
        self.fit, self.equation = fit, normal_equation(fit)
        equation, rows = self.equation, len(fit.data)
        self.head = fit.data.take(np.array([*range(min(rows, WRITTEN_ROWS) - 1), rows - 1]))
        self.names = tuple(term_name(fit.data, term) for term in equation.terms)
        first = 0 if fit.model.basis.intercept else 1
        self.symbols = tuple(f"θ{lowered(first + column)}" for column in equation.columns)

        y, predicted = self.head.y, fit.model.predict(self.head)
        dust = 1e-13 * np.abs(y).max()  # what is 0 on paper is shown as 0
        predicted[np.abs(predicted) < dust] = 0
        residuals = np.where(np.abs(y - predicted) < dust, 0.0, y - predicted)
        self.sse = 0.0 if fit.rmse < dust else fit.sse

        x = design_matrix(self.head, equation.terms)
        self.x = Matrix("X", x, (rows, fit.rank), self.names)
        self.y = Matrix("Y", y[:, None], (rows, 1), (fit.data.target,), "true")
        self.predicted = Matrix("Ŷ", predicted[:, None], (rows, 1), role="predicted")
        self.residuals = Matrix("e", residuals[:, None], (rows, 1))
        self.xtx = Matrix.whole("XᵀX", equation.xtx, self.names)
        self.xty = Matrix.whole("XᵀY", equation.xty)
        self.inverse = Matrix.whole("(XᵀX)⁻¹", equation.inverse)
        self.theta = Matrix.whole("θ̂", equation.theta)
        self.unknown_theta = replace(self.theta, name="θ", unknowns=self.symbols)
        numbers = [*range(1, len(y)), rows]
        self.errors = replace(self.residuals, unknowns=tuple(f"e{lowered(n)}" for n in numbers))

        transposed, second = Matrix("Xᵀ", x.T, (fit.rank, rows)), min(1, fit.rank - 1)
        in_view = second if fit.rank == 2 else 0  # the middle columns may be elided
        identity = Matrix.whole("I", np.eye(fit.rank))
        self.products = {
            "xtx": Product(transposed, self.x, self.xtx, (second, in_view)),
            "xty": Product(transposed, self.y, self.xty, (second, 0)),
            "inverse": Product(self.xtx, self.inverse, identity),
            "theta": Product(self.inverse, self.xty, self.theta),
            "predictions": Product(self.x, self.theta, self.predicted),
        }
        self.valley = _valley(equation.inverse, self.symbols)

    @property
    def by_hand(self) -> tuple[Matrix, float] | None:
        """The adjugate and the determinant, where that is how one would invert XᵀX on paper."""
        if self.fit.rank not in (2, 3) or self.equation.literal:
            return None
        with np.errstate(all="ignore"):
            determinant = float(np.linalg.det(self.equation.xtx))
            return Matrix.whole("adj", self.equation.inverse * determinant), determinant

    def summed(self, step: str, cell: Cell) -> str:
        """What each row adds to a cell of XᵀX or XᵀY, such as "CRIM · MEDV"."""
        other = self.names[cell[1]] if step == "xtx" else self.fit.data.target
        return f"{self.names[cell[0]]} · {other}"

    def function(self, most: int, digits: int = 5) -> str:
        equation = self.equation
        return function_text(self.fit.data, equation.terms, equation.theta.tolist(), most, digits)

    def form(self, most: int) -> str:
        """Such as "θ₀ + θ₁ CRIM"."""
        triples = zip(self.symbols, self.names, self.equation.terms, strict=True)
        parts = [s if term.attribute is None else f"{s} {name}" for s, name, term in triples]
        return added_up(parts, most)


def _valley(inverse: Floats, symbols: tuple[str, ...]) -> Valley | None:
    sizes = np.sqrt(np.diag(inverse))
    slants = np.clip(inverse / sizes / sizes[:, None], -1, 1)
    if len(symbols) < 2 or not np.isfinite(slants).all():
        return None
    pairs = np.triu_indices(len(symbols), 1)
    first, second = (side[np.abs(slants[pairs]).argmax()] for side in pairs)
    return Valley((symbols[first], symbols[second]), float(slants[first, second]))
