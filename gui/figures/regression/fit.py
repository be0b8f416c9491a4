"""The figure for each step of a fit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.regression.terms import design_matrix
from gui.explain.numbers import number
from gui.explain.regression.derivation import DERIVATION
from gui.explain.regression.matrices import Cell, Pointed, Worked
from gui.explain.regression.measuring import r2_text
from gui.explain.regression.solving import literal_grid
from gui.explain.regression.terms import DIGITS
from gui.figures.box import Box
from gui.figures.parts import ROW_HEIGHT, Key, table
from gui.figures.regression.cloud import FEW_POINTS, Cloud, Trace
from gui.figures.regression.derivation import draw_bowl, draw_lines
from gui.figures.regression.matrices import Part, equation, product
from gui.figures.regression.overlays import (
    draw_candidates,
    draw_own,
    overlay_keys,
    own_keys,
    true_key,
)
from gui.figures.regression.picture import Picture, headline, sample_note
from gui.figures.regression.sums import draw_products, draw_valley
from gui.figures.scene import Scene
from gui.figures.spots import Spot
from gui.i18n import tr

WHOLE_PLOT_STEPS = ("hypothesis", "sse")
_MATRIX_SHARE = 0.54
_SOLVED_STEPS = ("theta", "literal", "predictions", "residuals", "sse")


@dataclass(frozen=True)
class Showing:
    """What a figure of the fit depends on, besides the fit."""

    step: str
    pointed: Pointed
    secret: bool  # hint at no θ before its step
    own: Trace | None  # the learner's line
    own_sse: float
    spot_of: Callable[[Cell], Spot]


class FitFigure:
    def __init__(
        self, worked: Worked, cloud: Cloud, fan: Sequence[Floats], truth: Floats | None
    ) -> None:
        self.worked, self.cloud, self.fan, self.truth = worked, cloud, fan, truth
        self.best = cloud.trace(worked.fit.model)
        # The derivation's running guess is t·θ̂, with a t that misses visibly but stays in view.
        fit, y = worked.fit, cloud.data.y
        self.tried = 1 - min(0.45, fit.spread / (np.abs(y).mean() or 1) or 0.45)

    def draw(self, scene: Scene, showing: Showing) -> Picture:
        box, step = sample_note(scene, scene.box, self.cloud), showing.step
        if step in DERIVATION:
            return self._derivation(scene, box, showing)
        if step == "hypothesis":
            return self._hypothesis(scene, box, showing)
        if step == "sse":
            return self._result(scene, box, showing)
        used = self._matrices(scene, box._replace(height=box.height * _MATRIX_SHARE), showing)
        box = box.trimmed(top=used + 8)
        if step in _SOLVED_STEPS:
            return self._solved(scene, box, step)
        if step in self.worked.products:
            return self._with_meaning(scene, box, showing)
        picture = self._picture(scene, box, showing)
        if step == "model":
            self._guess(picture, showing, self.tried)
        picture.points()
        return picture

    def _picture(
        self, scene: Scene, box: Box, showing: Showing, *keys: Key, along: int = 0
    ) -> Picture:
        y_axis = self.cloud.frame.bare_y_axis if showing.secret else None
        return Picture(scene, box, self.cloud, along, keys=keys, y_axis=y_axis)

    def _hypothesis(self, scene: Scene, box: Box, showing: Showing) -> Picture:
        palette, own = scene.palette, showing.own
        aside = tr("Your SSE = {sse}", sse=number(showing.own_sse, 5)) if own else ""
        box = headline(scene, box, f"f̂ = {self.worked.form(4)}", aside)
        keys = [Key(tr("True values"), palette.blue)]
        if own:
            keys += own_keys(scene, self.cloud)
        elif self.cloud.data.is_plane:
            keys.append(Key(tr("A few of the hypotheses"), palette.orange, "--"))
        picture = self._picture(scene, box, showing, *keys)
        if own:
            draw_own(picture, own)
        elif self.cloud.data.is_plane:
            intercept = self.worked.fit.model.basis.intercept
            draw_candidates(picture, self.worked.fit.rank - intercept, intercept)
        picture.points()
        return picture

    def _guess(self, picture: Picture, showing: Showing, t: float, squares: bool = False) -> None:
        level = picture.plot.y_axis.value(0.4)

        def guessed(best: Floats) -> Floats:
            return np.full(len(best), level) if showing.secret else t * best

        curve = self.best.curve
        guess = Trace(guessed(self.best.at_points), None if curve is None else guessed(curve))
        if squares and len(self.cloud.data) <= FEW_POINTS:
            picture.squares(guess.at_points, picture.scene.palette.orange)
        picture.sticks(guess.at_points)
        picture.curve(guess.curve, dashed=t != 1 or showing.secret)
        if guess.curve is None:
            picture.predicted(guess)

    def _derivation(self, scene: Scene, box: Box, showing: Showing) -> Picture:
        left, right = box.trimmed(top=draw_lines(scene, box, showing.step) + 12).columns(1, 1)
        t = 1 if showing.step in ("zero", "solve") else self.tried
        unexplained = self.worked.sse / (self.worked.equation.yty or 1)
        draw_bowl(scene, right, showing.step, unexplained if 0 <= unexplained <= 1 else 0, t)
        is_best = t == 1 and not showing.secret
        words = tr("The best θ") if is_best else tr("Some θ, and its errors")
        key = Key(words, scene.palette.orange, "-" if is_best else "--")
        picture = self._picture(scene, left, showing, key)
        self._guess(picture, showing, t, squares=True)
        picture.points()
        return picture

    def _matrices(self, scene: Scene, box: Box, showing: Showing) -> float:
        worked, step = self.worked, showing.step
        if step == "literal":
            grid = literal_grid(worked, max(2, int(box.height / ROW_HEIGHT) - 3))
            return (
                table(scene, box.inset(max(0, box.width / 2 - 240), 0), grid)[-1].bottom - box.top
            )
        parts: dict[str, Sequence[Part]] = {
            "data": (worked.x, "    ", worked.y),
            "model": (worked.y, "=", worked.x, "×", worked.unknown_theta, "+", worked.errors),
            "residuals": (worked.y, "−", worked.predicted, "=", worked.residuals),
        }
        if by_hand := worked.by_hand:
            before = (worked.xtx, "⇒") if worked.fit.rank == 2 else ()
            dividing = f"÷ {number(by_hand[1], DIGITS)} ="
            parts["inverse"] = (*before, by_hand[0], dividing, worked.inverse)
        if step in parts:
            return equation(scene, box, parts[step])[1]
        shown = worked.products[step]
        return product(scene, box, shown, shown.cell(showing.pointed), showing.spot_of)

    def _with_meaning(self, scene: Scene, box: Box, showing: Showing) -> Picture:
        """The data, beside what the step's matrix makes of it."""
        worked, step, data = self.worked, showing.step, self.cloud.data
        cell = None if step == "inverse" else worked.products[step].cell(showing.pointed)
        valley = worked.valley if step == "inverse" else None
        terms = [worked.equation.terms[i] for i in (cell or ())[: 2 if step == "xtx" else 1]]
        left, right = box.columns(1, 1) if cell or valley else (box, box)
        along = max((term.attribute or 0 for term in terms), default=0)
        picture = self._picture(scene, left, showing, true_key(scene, True), along=along)
        picture.points()
        if cell:
            with np.errstate(all="ignore"):
                products = design_matrix(data, terms).prod(axis=1) * (
                    data.y if step == "xty" else 1
                )
            draw_products(right, picture, products, worked.summed(step, cell))
        elif valley:
            draw_valley(scene, right, valley)
        return picture

    def _solved(self, scene: Scene, box: Box, step: str) -> Picture:
        palette, is_plane = scene.palette, self.cloud.data.is_plane
        literal = self._literal_curve() if step == "literal" and is_plane else None
        along = 0 if is_plane or step in ("theta", "literal") else None
        has_dots = step in ("predictions", "residuals") or not is_plane
        fitted = Key(tr("Predicted"), palette.orange, "D" if has_dots else "-")
        keys = [true_key(scene, along == 0), fitted]
        if literal is not None:
            keys[1:] = (
                Key(tr("By QR"), palette.orange, "-"),
                Key(tr("Literal formula"), palette.bad, "--"),
            )
        picture = Picture(scene, box, self.cloud, along, keys=keys)
        if step == "residuals":
            picture.sticks(self.best.at_points)
        picture.fan(self.fan)
        picture.points()
        picture.curve(self.best.curve)
        picture.curve(literal, palette.bad, dashed=True, key="literal")
        if has_dots:
            picture.predicted(self.best)
        return picture

    @np.errstate(all="ignore")
    def _literal_curve(self) -> Floats:
        equation, grid = self.worked.equation, self.cloud.grid
        assert equation.literal is not None
        rows = replace(self.cloud.data.with_values(0, grid), y=grid)
        return design_matrix(rows, equation.terms) @ equation.literal.theta

    def _result(self, scene: Scene, box: Box, showing: Showing) -> Picture:
        worked, palette, own = self.worked, scene.palette, showing.own
        sse, is_plane = number(worked.sse, 5), self.cloud.data.is_plane
        aside = f"SSE = {sse}    R² = {r2_text(worked)}"
        if own:
            aside = tr("SSE = {sse}    yours = {yours}", sse=sse, yours=number(showing.own_sse, 5))
        few = 3 if worked.fit.rank <= 3 or box.width > 680 else 2
        box = headline(
            scene, box, f"f̂ = {worked.function(few, 5 if worked.fit.rank < 3 else 3)}", aside
        )
        keys = [
            true_key(scene, is_plane),
            Key(tr("Predicted"), palette.orange, "D"),
            *overlay_keys(scene, self.fan, self.truth),
            *(own_keys(scene, self.cloud) if own else ()),
        ]
        picture = Picture(scene, box, self.cloud, 0 if is_plane else None, keys=keys)
        picture.fan(self.fan)
        picture.curve(self.truth, palette.nth(2), dashed=True, key="truth")
        if own:
            draw_own(picture, own)
        elif not self.fan:
            if len(self.cloud.data) <= FEW_POINTS:
                picture.squares(self.best.at_points, palette.orange)
            picture.sticks(self.best.at_points)
        picture.points()
        picture.curve(self.best.curve)
        picture.predicted(self.best)
        return picture
